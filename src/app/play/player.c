/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/play/player.h"

#include <glib/gi18n.h>

#include "analysis/replay.h"
#include "app/play/gamepad.h"
#include "app/play/speaker.h"
#include "app/widgets.h"
#include "playtest/condition.h"
#include "target/start.h"

#define FRAME_TIME    ((double) G_USEC_PER_SEC * KARST_FRAME_TSTATES / KARST_CLOCK_HZ)
#define READINGS_TIME (G_USEC_PER_SEC / 10)
#define MOST_BEHIND   (G_USEC_PER_SEC / 4.0) /* time lost beyond this is not made up */
#define LOADING_SLICE (G_USEC_PER_SEC / 80)

/* What to start. A thread may boot from a copy. */
typedef struct
{
  KarstTarget *target;
  KarstStart start;
  KarstProject *project;
} Launch;

struct _KarstPlayer
{
  GObject parent_instance;
  KarstEditor *editor;
  GSettings *preferences;
  KarstSpeaker *speaker;
  KarstGamepad *gamepad;

  KarstTarget *program; /* NULL when the project is played */
  KarstStart start;
  GByteArray *script; /* keys to play before the user's */
  GCancellable *loading;
  KarstSession *session;

  guint timer; /* while running */
  double speed;
  double due; /* when the next frame is, on the monotonic clock */
  gint64 readings_due;
  KarstSwitches held, tapped;
  char *condition_text;
  KarstCondition condition;
  guint edit_idle;
  bool edit_failed;
};

G_DEFINE_FINAL_TYPE (KarstPlayer, karst_player, G_TYPE_OBJECT)

enum
{
  FRAME,
  READINGS,
  CHANGED,
  STARTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

KarstEditor *
karst_player_get_editor (KarstPlayer *self)
{
  return self->editor;
}

const KarstSession *
karst_player_get_session (KarstPlayer *self)
{
  return self->session;
}

const KarstTick *
karst_player_get_tick (KarstPlayer *self)
{
  return self->session != NULL
             ? karst_session_get_tick (self->session, karst_session_get_position (self->session))
             : NULL;
}

const KarstProfile *
karst_player_get_profile (KarstPlayer *self)
{
  const KarstTarget *target =
      self->session != NULL
          ? karst_session_get_target (self->session)
          : karst_engine_get_target (karst_editor_get_engine (self->editor), NULL);

  return target != NULL ? karst_target_get_profile (target) : NULL;
}

bool
karst_player_is_running (KarstPlayer *self)
{
  return self->timer != 0;
}

bool
karst_player_is_loading (KarstPlayer *self)
{
  return self->loading != NULL;
}

static void
report_edit (KarstPlayer *self)
{
  const GError *error = self->session != NULL ? karst_session_get_edit_error (self->session) : NULL;

  if (error != NULL && !self->edit_failed)
    karst_editor_toast (self->editor, _ ("The game does not show this edit: %s"), error->message);
  self->edit_failed = error != NULL;
}

static void
announce (KarstPlayer *self)
{
  if (self->session != NULL)
    karst_condition_update (&self->condition, self->session);
  report_edit (self);
  for (int signal = CHANGED; signal >= FRAME; signal--)
    g_signal_emit (self, signals[signal], 0);
}

static KarstSwitches
take_switches (KarstPlayer *self)
{
  const KarstProfile *profile = karst_session_get_profile (self->session);
  const guint position = karst_session_get_position (self->session);
  const uint8_t pad = self->gamepad != NULL ? karst_gamepad_get_keys (self->gamepad) : 0;
  const KarstSwitches switches = self->held | self->tapped | karst_profile_switches (profile, pad);

  if (!karst_session_is_settled (self->session))
    return 0;
  self->tapped = 0;
  if (switches != 0)
    g_byte_array_set_size (self->script, 0);
  return position < self->script->len
             ? karst_profile_switches (profile, self->script->data[position])
             : switches;
}

/* False if it has to pause. */
static bool
run_frame (KarstPlayer *self)
{
  while (karst_session_run (self->session, take_switches (self)))
    {
      if (karst_condition_update (&self->condition, self->session))
        {
          karst_editor_toast (self->editor, _ ("Paused on “%s”"), self->condition_text);
          return false;
        }
      if ((guint) karst_session_get_position (self->session) == self->script->len)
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
                      karst_machine_get_sound (karst_session_get_machine (self->session)));
}

static void schedule (KarstPlayer *self);

/* The clock says how many frames are due, so the pace owes nothing to the display's. */
static gboolean
on_timer (gpointer data)
{
  KarstPlayer *self = data;
  const gint64 now = g_get_monotonic_time ();
  bool goes_on = true;

  for (self->due = MAX (self->due, (double) now - MOST_BEHIND);
       goes_on && self->due <= (double) now; self->due += FRAME_TIME / self->speed)
    if ((goes_on = run_frame (self)))
      play_sound (self);
  while (goes_on && karst_session_get_state (self->session)->deck.playing
         && g_get_monotonic_time () < now + LOADING_SLICE)
    goes_on = run_frame (self);

  self->timer = 0;
  if (!goes_on)
    {
      announce (self);
      return G_SOURCE_REMOVE;
    }
  schedule (self);
  g_signal_emit (self, signals[FRAME], 0);
  if (now >= self->readings_due)
    {
      self->readings_due = now + READINGS_TIME;
      report_edit (self);
      g_signal_emit (self, signals[READINGS], 0);
    }
  return G_SOURCE_REMOVE;
}

/* At high speeds it wakes no more often than at the usual one. */
static void
schedule (KarstPlayer *self)
{
  const double wait =
      self->due - (double) g_get_monotonic_time () + (self->speed > 1 ? FRAME_TIME / 2 : 0);

  self->timer = g_timeout_add ((guint) MAX (wait / 1000, 0) + 1, on_timer, self);
}

static void
halt (KarstPlayer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->session != NULL && !karst_session_is_settled (self->session))
    karst_session_step (self->session, 0);
}

void
karst_player_set_running (KarstPlayer *self, bool running)
{
  if (self->session == NULL || running == karst_player_is_running (self))
    return;
  halt (self);
  self->due = (double) g_get_monotonic_time ();
  if (running)
    schedule (self);
  announce (self);
  if (running)
    g_signal_emit (self, signals[STARTED], 0);
}

void
karst_player_set_speed (KarstPlayer *self, double speed)
{
  self->speed = speed;
}

void
karst_player_seek (KarstPlayer *self, int position)
{
  if (self->session == NULL)
    return;
  halt (self);
  karst_session_seek (self->session, position);
  announce (self);
}

void
karst_player_step (KarstPlayer *self)
{
  if (self->session == NULL)
    return;
  halt (self);
  if (karst_session_get_position (self->session) < karst_session_get_last (self->session))
    karst_session_seek (self->session, karst_session_get_position (self->session) + 1);
  else
    karst_session_step (self->session, take_switches (self));
  karst_session_enable_output (self->session);
  announce (self);
}

void
karst_player_poke (KarstPlayer *self, const KarstWatch *watch, int value)
{
  if (self->session == NULL)
    return;
  halt (self);
  karst_session_poke (self->session, watch, value);
  announce (self);
}

void
karst_player_set_switches (KarstPlayer *self, KarstSwitches switches)
{
  self->tapped |= switches & ~self->held;
  self->held = switches;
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

static void
end_session (KarstPlayer *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->edit_idle, g_source_remove);
  g_clear_pointer (&self->session, karst_session_free);
}

void
karst_player_stop (KarstPlayer *self)
{
  end_session (self);
  announce (self);
}

static void
free_launch (gpointer launch)
{
  karst_target_unref (((Launch *) launch)->target);
  karst_project_free (((Launch *) launch)->project);
  g_free (launch);
}

static void
boot (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Launch *launch = data;
  GError *error = NULL;
  KarstSession *session =
      karst_session_new (launch->target, launch->project, &launch->start, cancellable, &error);

  if (session != NULL)
    g_task_return_pointer (task, session, (GDestroyNotify) karst_session_free);
  else
    g_task_return_error (task, error);
}

/* Finding gamepads takes a while, so it waits until the game is on show. */
static void
find_gamepads (gpointer data)
{
  g_autoptr (KarstPlayer) self = data;

  if (self->gamepad == NULL)
    self->gamepad = karst_gamepad_new ();
}

static void
on_booted (GObject *object, GAsyncResult *result, gpointer data)
{
  KarstPlayer *self = KARST_PLAYER (object);
  g_autoptr (GError) error = NULL;
  KarstSession *session = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->loading);
  if (session == NULL)
    {
      karst_editor_fail (self->editor, _ ("Could Not Play"), error);
      announce (self);
      return;
    }
  self->session = session;
  self->tapped = 0;
  karst_session_enable_output (session);
  karst_session_edit (session, karst_editor_get_project (self->editor));
  karst_player_set_condition (self, self->condition_text, NULL);
  karst_player_set_running (self, true);
  g_timeout_add_once (READINGS_TIME / 1000, find_gamepads, g_object_ref (self));
}

void
karst_player_restart (KarstPlayer *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  g_autoptr (GError) error = NULL;
  KarstTarget *target =
      self->program != NULL
          ? self->program
          : karst_engine_get_target (karst_editor_get_engine (self->editor), &error);

  end_session (self);
  if (target == NULL)
    karst_editor_fail (self->editor, _ ("Could Not Play"), error);
  else
    {
      g_autoptr (GTask) task =
          g_task_new (self, self->loading = g_cancellable_new (), on_booted, NULL);
      Launch *launch = g_new (Launch, 1);

      self->start.level = MIN (self->start.level, project->n_levels - 1);
      launch->target = karst_target_ref (target);
      launch->start = self->start;
      launch->project = karst_project_copy (project);
      g_task_set_task_data (task, launch, free_launch);
      g_task_run_in_thread (task, boot);
      g_signal_emit (self, signals[STARTED], 0);
    }
  announce (self);
}

static void
launch (KarstPlayer *self, KarstTarget *program, KarstStart start, const GByteArray *keys)
{
  g_clear_pointer (&self->program, karst_target_unref);
  self->program = program;
  self->start = start;
  self->start.level = karst_editor_get_level_index (self->editor);
  g_byte_array_set_size (self->script, 0);
  if (keys != NULL)
    g_byte_array_append (self->script, keys->data, keys->len);
  karst_player_restart (self);
}

void
karst_player_play (KarstPlayer *self)
{
  launch (self, NULL, (KarstStart){ 0 }, NULL);
}

void
karst_player_play_from (KarstPlayer *self, KarstCell cell)
{
  launch (self, NULL,
          karst_start_near (karst_editor_get_level (self->editor),
                            karst_editor_get_tile_set (self->editor), cell),
          NULL);
}

void
karst_player_watch (KarstPlayer *self, const KarstScript *script)
{
  launch (self, NULL,
          (KarstStart){
              .placed = script->has_start, .scroll = script->scroll, .altitude = script->altitude },
          script->keys);
}

void
karst_player_run_program (KarstPlayer *self, const char *path)
{
  g_autofree char *rom = g_settings_get_string (self->preferences, "rom");

  launch (self, karst_target_new_for_program (path, *rom != '\0' ? rom : NULL), (KarstStart){ 0 },
          NULL);
}

void
karst_player_keep (KarstPlayer *self, const char *name, int index, const KarstScript *script)
{
  KarstProject *project =
      karst_document_begin (karst_editor_get_document (self->editor), _ ("Save Replay"));

  if (karst_replay_record (project, MIN (index, project->n_levels - 1), name, script))
    karst_editor_toast (self->editor, _ ("Saved the replay “%s”"), name);
  else
    karst_editor_toast (self->editor, _ ("A level holds at most %d replays"), KARST_MAX_REPLAYS);
  karst_editor_commit (self->editor);
}

static void
pass_on_edit (gpointer data)
{
  KarstPlayer *self = data;

  self->edit_idle = 0;
  karst_session_edit (self->session, karst_editor_get_project (self->editor));
  announce (self);
}

/* A running game takes an edit at its next tick. A paused one takes it when there is time. */
static void
on_edited (KarstPlayer *self, guint changes)
{
  if ((changes & KARST_CHANGED_LEVEL_ORDER) && self->program == NULL)
    karst_player_stop (self);
  if (self->session == NULL)
    return;
  if (!karst_session_is_settled (self->session))
    karst_session_edit (self->session, karst_editor_get_project (self->editor));
  else if (self->edit_idle == 0)
    self->edit_idle = g_idle_add_once (pass_on_edit, self);
}

static void
karst_player_finalize (GObject *object)
{
  KarstPlayer *self = KARST_PLAYER (object);

  end_session (self);
  g_clear_pointer (&self->speaker, karst_speaker_free);
  g_clear_pointer (&self->program, karst_target_unref);
  g_clear_object (&self->gamepad);
  g_byte_array_unref (self->script);
  g_free (self->condition_text);
  g_object_unref (self->preferences);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (karst_player_parent_class)->finalize (object);
}

static void
karst_player_class_init (KarstPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_player_finalize;
  signals[FRAME] = karst_signal_new (klass, "frame");
  signals[READINGS] = karst_signal_new (klass, "readings");
  signals[CHANGED] = karst_signal_new (klass, "changed");
  signals[STARTED] = karst_signal_new (klass, "started");
}

static void
karst_player_init (KarstPlayer *self)
{
  self->preferences = g_settings_new (KARST_APP_ID);
  self->script = g_byte_array_new ();
  self->condition_text = g_strdup ("");
  self->speed = 1;
}

KarstPlayer *
karst_player_new (KarstEditor *editor)
{
  KarstPlayer *self = g_object_new (KARST_TYPE_PLAYER, NULL);

  self->editor = g_object_ref (editor);
  karst_follow (editor, "changed", on_edited, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", karst_player_stop, self);
  return self;
}
