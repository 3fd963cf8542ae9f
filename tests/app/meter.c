/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/meter.h"

#include <time.h>

#include "app/hands.h"
#include "support/figure.h"

#define PERCENTILE 99

static struct
{
  GdkFrameClock *clock;
  gulong paint_handler;
  gulong render_hook;
  gboolean has_drawn;

  GArray *work, *cpu; /* double, for each frame */
  gint64 awake_since; /* moved on by each sleep */
  double cpu_before;

  gint64 start;
  guint32 first_frame, shown_frame;
  int n_shown;
} meter;

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static guint32
get_machine_frame (void)
{
  const KarstSession *session =
      karst_player_get_session (karst_window_get_player (hands_window ()));

  return session != NULL ? karst_session_get_state (session)->frame : 0;
}

static int
sleep_unmetered (GPollFD *fds, guint n_fds, int timeout)
{
  const gint64 before = g_get_monotonic_time ();
  const int n_ready = g_poll (fds, n_fds, timeout);

  meter.awake_since += g_get_monotonic_time () - before;
  return n_ready;
}

/* GTK's own handler ends this signal's emission, so only a hook hears it. */
static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  meter.has_drawn = TRUE;
  return TRUE;
}

static void
on_after_paint (void)
{
  if (!meter.has_drawn)
    return;

  const double work = figure_ms_since (meter.awake_since), cpu = get_cpu_ms () - meter.cpu_before;

  g_array_append_val (meter.work, work);
  g_array_append_val (meter.cpu, cpu);
  meter.n_shown += get_machine_frame () != meter.shown_frame;
  meter.shown_frame = get_machine_frame ();
  meter.has_drawn = FALSE;
  meter.awake_since = g_get_monotonic_time ();
  meter.cpu_before = get_cpu_ms ();
}

static guint
get_render_signal (void)
{
  return g_signal_lookup ("render", GDK_TYPE_SURFACE);
}

void
meter_start (void)
{
  meter.clock = gtk_widget_get_frame_clock (GTK_WIDGET (hands_window ()));
  meter.paint_handler = g_signal_connect_after (meter.clock, "after-paint", on_after_paint, NULL);
  meter.render_hook = g_signal_add_emission_hook (get_render_signal (), 0, on_render, NULL, NULL);
  meter.has_drawn = FALSE;
  meter.work = g_array_new (FALSE, FALSE, sizeof (double));
  meter.cpu = g_array_new (FALSE, FALSE, sizeof (double));
  meter.first_frame = meter.shown_frame = get_machine_frame ();
  meter.n_shown = 0;
  meter.start = meter.awake_since = g_get_monotonic_time ();
  meter.cpu_before = get_cpu_ms ();
  g_main_context_set_poll_func (NULL, sleep_unmetered);
}

MeterReading
meter_stop (void)
{
  g_autoptr (GArray) work = meter.work, cpu = meter.cpu;
  const double seconds = figure_ms_since (meter.start) / 1000;
  const int count = (int) work->len;

  g_main_context_set_poll_func (NULL, NULL);
  g_signal_handler_disconnect (meter.clock, meter.paint_handler);
  g_signal_remove_emission_hook (get_render_signal (), meter.render_hook);
  g_assert_cmpint (count, >, 0);
  return (MeterReading){
    .n_frames = count,
    .median_ms = figure_median ((double *) work->data, count),
    .p99_ms = figure_percentile ((double *) work->data, count, PERCENTILE),
    .p99_cpu_ms = figure_percentile ((double *) cpu->data, count, PERCENTILE),
    .run_rate = (get_machine_frame () - meter.first_frame) / seconds,
    .shown_rate = meter.n_shown / seconds,
  };
}
