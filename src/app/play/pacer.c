/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/pacer.h"

#include <glib-object.h>

/* Time lost beyond this is not made up. */
#define MOST_BEHIND (250 * G_TIME_SPAN_MILLISECOND)

/* Fast frames come in batches, since no display would show them all. */
#define LEAST_PERIOD (10 * G_TIME_SPAN_MILLISECOND)

/* However far behind the game is, the window gets a turn to draw. */
#define LEAST_REST G_TIME_SPAN_MILLISECOND

typedef struct
{
  GSource source;
  double frame_time; /* in microseconds */
  double due;        /* of the next frame, on the monotonic clock */
} Pacer;

static int
take_due_frames (Pacer *pacer, gint64 now)
{
  pacer->due = MAX (pacer->due, (double) (now - MOST_BEHIND));

  const int n_frames = (int) (((double) now - pacer->due) / pacer->frame_time) + 1;

  pacer->due += n_frames * pacer->frame_time;
  return n_frames;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  const KarstPacerFunc run_frames = (KarstPacerFunc) G_CALLBACK (callback);
  Pacer *pacer = (Pacer *) source;
  const gint64 start = g_get_monotonic_time ();

  if (!run_frames (take_due_frames (pacer, start), data))
    return G_SOURCE_REMOVE;

  const gint64 earliest = MAX (start + LEAST_PERIOD, g_get_monotonic_time () + LEAST_REST);

  g_source_set_ready_time (source, MAX ((gint64) pacer->due, earliest));
  return G_SOURCE_CONTINUE;
}

GSource *
karst_pacer_new (double frames_a_second)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  Pacer *pacer = (Pacer *) g_source_new (&functions, sizeof (Pacer));

  pacer->frame_time = G_USEC_PER_SEC / frames_a_second;
  pacer->due = (double) g_get_monotonic_time ();
  g_source_set_static_name (&pacer->source, "[karst] pacer");
  g_source_set_ready_time (&pacer->source, 0);
  return &pacer->source;
}
