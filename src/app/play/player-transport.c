/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/player-private.h"

#include <glib/gi18n.h>

#include "app/play/pacer.h"

#define REPORT_TIME          (G_TIME_SPAN_SECOND / 20)
#define PAINTING_REPORT_TIME (G_TIME_SPAN_SECOND / 5)
#define REPORT_TURNS         16
#define HEAVY_TIME           G_TIME_SPAN_MILLISECOND
#define LOADING_SLICE        (G_TIME_SPAN_SECOND / 80)

static void
report_edit (KarstPlayer *self)
{
  const GError *error = karst_session_get_edit_error (self->session);

  if (error != NULL && !self->edit_failed)
    karst_editor_toast (self->editor, _ ("The game does not show this edit: %s"), error->message);
  self->edit_failed = error != NULL;
}

static void
pass_on_edit (KarstPlayer *self)
{
  if (self->edit_due)
    karst_session_edit (self->session, karst_editor_get_project (self->editor));
  self->edit_due = false;
}

/* After a change to the machine that the clock did not bring. */
static void
announce (KarstPlayer *self, KarstPhase phase)
{
  pass_on_edit (self);
  report_edit (self);
  karst_condition_update (&self->condition, self->session);
  karst_player_set_phase (self, phase);
  karst_player_emit_all (self);
}

static void
on_edit_idle (gpointer data)
{
  KarstPlayer *self = data;

  self->edit_idle = 0;
  announce (self, self->phase);
}

/* A running game takes an edit at its next frame. A paused one takes it when there is time. */
void
karst_player_queue_edit (KarstPlayer *self)
{
  self->edit_due = true;
  if (!karst_player_is_running (self) && self->edit_idle == 0)
    self->edit_idle = g_idle_add_once (on_edit_idle, self);
}

/* True at the end of a tick, and false at the end of a frame. */
static bool
run_session (KarstPlayer *self)
{
  const bool begins_tick = karst_session_is_settled (self->session);

  return karst_session_run (self->session,
                            begins_tick ? karst_controls_take (self->controls, self->session) : 0);
}

static bool
should_pause (KarstPlayer *self)
{
  if (!karst_condition_update (&self->condition, self->session))
    return karst_controls_is_script_over (self->controls, self->session);
  karst_editor_toast (self->editor, _ ("Paused on “%s”"), self->condition_text);
  return true;
}

/* False if it has to pause. */
static bool
run_frame (KarstPlayer *self)
{
  while (run_session (self))
    {
      if (should_pause (self))
        return false;
      if (!karst_session_get_state (self->session)->cpu.stopped)
        break;
    }
  return true;
}

static void
play_sound (KarstPlayer *self)
{
  if (self->speed != 1 || g_settings_get_boolean (self->preferences, "muted"))
    return;
  if (self->speaker == NULL)
    self->speaker = karst_speaker_new ();
  karst_speaker_play (self->speaker,
                      karst_machine_get_sound (karst_session_get_machine (self->session)),
                      karst_player_get_hardware (self)->sample_rate);
}

/* Likewise. A tape that is playing goes on at top speed for a while. */
static bool
run_frames (KarstPlayer *self, int n_frames)
{
  const gint64 slice_end = g_get_monotonic_time () + LOADING_SLICE;

  for (int i = 0; i < n_frames; i++)
    {
      if (!run_frame (self))
        return false;
      play_sound (self);
    }
  while (karst_session_get_state (self->session)->deck.playing
         && g_get_monotonic_time () < slice_end)
    if (!run_frame (self))
      return false;
  return true;
}

/* It waits a while for a frame that has been light, and not one with a live edit in it. A designer
 * who is painting has little time for reports. */
static bool
is_report_due (const KarstPlayer *self, gint64 frame_start)
{
  const bool is_heavy = g_get_monotonic_time () - frame_start > HEAVY_TIME;
  const bool is_painting =
      karst_document_get_draft (karst_editor_get_document (self->editor)) != NULL;
  const gint64 rest = is_painting ? PAINTING_REPORT_TIME : REPORT_TIME;

  return frame_start >= self->report_time + (is_heavy ? 2 * rest : rest);
}

/* Those who follow a running game take turns, so that no frame has to draw them all. */
static void
report (KarstPlayer *self)
{
  const guint turn = self->n_reports++ % REPORT_TURNS;

  report_edit (self);
  if (turn == 1)
    karst_player_notify_position (self);
  else if (turn % 2 == 1)
    karst_player_notify_seconds (self);
  else
    karst_player_emit_readings (self);
}

static gboolean
on_frames_due (int n_frames, gpointer data)
{
  KarstPlayer *self = data;
  const gint64 now = g_get_monotonic_time ();

  pass_on_edit (self);
  if (!run_frames (self, n_frames))
    {
      karst_player_set_running (self, false);
      return G_SOURCE_REMOVE;
    }
  karst_player_emit_frame (self);
  if (is_report_due (self, now))
    {
      self->report_time = now;
      report (self);
    }
  return G_SOURCE_CONTINUE;
}

void
karst_player_stop_pacer (KarstPlayer *self)
{
  if (self->pacer != NULL)
    g_source_destroy (self->pacer);
  g_clear_pointer (&self->pacer, g_source_unref);
}

void
karst_player_start_pacer (KarstPlayer *self)
{
  karst_player_stop_pacer (self);
  self->pacer = karst_pacer_new (karst_player_get_frame_rate (self) * self->speed);
  g_source_set_callback (self->pacer, G_SOURCE_FUNC (on_frames_due), self, NULL);
  g_source_attach (self->pacer, NULL);
}

/* Stops between two ticks. */
static void
halt (KarstPlayer *self)
{
  karst_player_stop_pacer (self);
  if (!karst_session_is_settled (self->session))
    karst_session_step (self->session, 0);
}

void
karst_player_resume (KarstPlayer *self)
{
  karst_player_start_pacer (self);
  announce (self, KARST_PHASE_RUNNING);
}

void
karst_player_set_running (KarstPlayer *self, bool running)
{
  if (self->session == NULL || running == karst_player_is_running (self))
    return;
  if (running)
    {
      karst_player_resume (self);
      karst_player_emit_started (self);
    }
  else
    {
      halt (self);
      /* A tick may end in mid-frame, with more drawn than the beam has shown. */
      if (karst_session_get_state (self->session)->cpu.stopped)
        karst_session_enable_output (self->session);
      announce (self, KARST_PHASE_PAUSED);
    }
}

void
karst_player_seek (KarstPlayer *self, int position)
{
  if (self->session == NULL)
    return;
  halt (self);
  karst_session_seek (self->session, position);
  announce (self, KARST_PHASE_PAUSED);
}

void
karst_player_step (KarstPlayer *self)
{
  if (self->session == NULL)
    return;
  halt (self);

  const int position = karst_session_get_position (self->session);

  if (position < karst_session_get_last (self->session))
    karst_session_seek (self->session, position + 1);
  else
    karst_session_step (self->session, karst_controls_take (self->controls, self->session));
  karst_session_enable_output (self->session);
  announce (self, KARST_PHASE_PAUSED);
}

void
karst_player_poke (KarstPlayer *self, const KarstWatch *watch, int value)
{
  if (self->session == NULL)
    return;
  halt (self);
  karst_session_poke (self->session, watch, value);
  announce (self, KARST_PHASE_PAUSED);
}

void
karst_player_set_profiling (KarstPlayer *self, bool is_profiling)
{
  self->is_profiling = is_profiling;
  if (self->session == NULL)
    return;
  karst_session_set_profiling (self->session, is_profiling);
  if (is_profiling && !karst_player_is_running (self))
    karst_player_seek (self, karst_session_get_position (self->session));
}

gboolean
karst_player_set_condition (KarstPlayer *self, const char *text, GError **error)
{
  const KarstProfile *profile = karst_player_get_profile (self);
  const gboolean valid =
      profile != NULL && karst_condition_parse (&self->condition, profile, text, error);
  char *copy = g_strdup (text);

  g_free (self->condition_text);
  self->condition_text = copy;
  if (!valid)
    self->condition = (KarstCondition){ 0 };
  else if (self->session != NULL)
    karst_condition_update (&self->condition, self->session);
  return valid;
}
