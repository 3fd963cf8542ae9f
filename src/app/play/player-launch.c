/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/player-private.h"

#include <glib/gi18n.h>

#include "app/play/boot.h"

/* The built-in engine boots within a frame, and so shows without a flash of "Loading…". */
#define PATIENCE (G_TIME_SPAN_SECOND / 50)

void
karst_player_end_session (KarstPlayer *self)
{
  g_cancellable_cancel (self->boot);
  g_clear_object (&self->boot);
  karst_player_stop_pacer (self);
  g_clear_handle_id (&self->edit_idle, g_source_remove);
  g_clear_pointer (&self->session, karst_session_free);
  self->edit_failed = false;
}

static void
drop_session (KarstPlayer *self, KarstPhase next)
{
  karst_player_end_session (self);
  karst_player_set_phase (self, next);
  karst_player_emit_all (self);
}

void
karst_player_stop (KarstPlayer *self)
{
  drop_session (self, KARST_PHASE_IDLE);
}

static void
fail (KarstPlayer *self, const GError *error)
{
  karst_player_stop (self);
  karst_editor_fail (self->editor, _ ("Could Not Play"), error);
}

static void
begin_session (KarstPlayer *self, KarstSession *session)
{
  g_clear_object (&self->boot);
  self->session = session;
  self->edit_due = true; /* the project may have changed during the boot */
  karst_controls_find_gamepads (self->controls);
  karst_session_enable_output (session);
  karst_session_set_profiling (session, self->is_profiling);
  karst_controls_reset (self->controls, self->script);
  karst_player_set_condition (self, self->condition_text, NULL);
}

static void
on_booted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KarstPlayer) self = data;
  g_autoptr (GError) error = NULL;
  KarstSession *session = karst_boot_finish (result, &error);

  if (session != NULL)
    {
      begin_session (self, session);
      karst_player_set_running (self, true);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail (self, error);
}

void
karst_player_restart (KarstPlayer *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  KarstEngine *engine = karst_editor_get_engine (self->editor);

  if (self->program == NULL && karst_engine_get_refusal (engine) != NULL)
    {
      fail (self, karst_engine_get_refusal (engine));
      return;
    }

  KarstTarget *target =
      self->program != NULL ? self->program : karst_engine_get_target (engine, NULL);

  drop_session (self, KARST_PHASE_LOADING);
  self->start.level = MIN (self->start.level, project->n_levels - 1);
  self->start.machine = self->machine;
  self->boot = g_cancellable_new ();

  g_autoptr (GBytes) unseen =
      self->n_unseen > 0 ? g_bytes_new_from_bytes (self->script, 0, self->n_unseen) : NULL;

  karst_boot_async (target, project, &self->start, unseen, PATIENCE, self->boot, on_booted,
                    g_object_ref (self));
  karst_player_emit_started (self);
}

static void
on_build_booted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KarstPlayer) self = data;
  g_autoptr (GError) error = NULL;
  KarstSession *session = karst_boot_finish (result, &error);

  if (session == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        karst_editor_toast (self->editor, _ ("The new build is not used: %s"), error->message);
      return;
    }
  karst_player_end_session (self);
  begin_session (self, session);
  /* A paused game still takes one tick, to draw itself. */
  if (karst_player_is_running (self))
    karst_player_resume (self);
  else
    karst_player_step (self);
}

/* A script, and a game from its title, make sense only from their beginnings. */
static KarstStart
get_present_place (KarstPlayer *self, const KarstProfile *profile)
{
  const KarstProfile *playing = karst_player_get_profile (self);
  const KarstMachineState *state = karst_session_get_state (self->session);
  const int level = karst_player_get_tick (self)->level;
  KarstStart start = self->start;

  if (self->script != NULL || start.at_title)
    return start;
  if (profile->level_stop != 0 && level < karst_editor_get_project (self->editor)->n_levels)
    start.level = level;
  start.placed = true;
  start.scroll = karst_profile_read (playing, "scroll", state, 0);
  start.altitude = karst_profile_read (playing, "altitude", state, 0);
  return start;
}

void
karst_player_follow_build (KarstPlayer *self)
{
  if (self->session == NULL)
    {
      karst_player_restart (self);
      return;
    }

  KarstTarget *target = karst_engine_get_target (karst_editor_get_engine (self->editor), NULL);
  const KarstStart start = get_present_place (self, karst_target_get_profile (target));

  g_cancellable_cancel (self->boot);
  g_clear_object (&self->boot);
  self->boot = g_cancellable_new ();
  karst_boot_async (target, karst_editor_get_project (self->editor), &start, NULL, 0, self->boot,
                    on_build_booted, g_object_ref (self));
}

/* Takes @program and @script, each of which may be NULL. */
static void
launch (KarstPlayer *self, KarstTarget *program, KarstStart start, GBytes *script, int n_unseen)
{
  g_clear_pointer (&self->program, karst_target_unref);
  g_clear_pointer (&self->script, g_bytes_unref);
  self->program = program;
  self->script = script;
  self->n_unseen = n_unseen;
  self->start = start;
  self->start.level = karst_editor_get_level_index (self->editor);
  karst_player_restart (self);
}

void
karst_player_play (KarstPlayer *self)
{
  launch (self, NULL, (KarstStart){ 0 }, NULL, 0);
}

void
karst_player_play_from (KarstPlayer *self, KarstCell cell)
{
  const KarstStart start = karst_start_near (karst_editor_get_level (self->editor),
                                             karst_editor_get_tile_set (self->editor), cell);

  launch (self, NULL, start, NULL, 0);
}

void
karst_player_watch (KarstPlayer *self, const KarstScript *script)
{
  karst_player_watch_end (self, script, (int) script->keys->len);
}

void
karst_player_watch_end (KarstPlayer *self, const KarstScript *script, int ticks)
{
  const KarstStart start = { .placed = script->has_start,
                             .scroll = script->scroll,
                             .altitude = script->altitude };

  launch (self, NULL, start, g_bytes_new (script->keys->data, script->keys->len),
          MAX ((int) script->keys->len - ticks, 0));
}

void
karst_player_play_from_title (KarstPlayer *self)
{
  karst_editor_set_level_index (self->editor, 0);
  launch (self, NULL, (KarstStart){ .at_title = true }, NULL, 0);
}

void
karst_player_run_program (KarstPlayer *self, const char *path)
{
  g_autofree char *rom = g_settings_get_string (self->preferences, "rom");

  launch (self, karst_target_new_for_program (path, *rom != '\0' ? rom : NULL), (KarstStart){ 0 },
          NULL, 0);
}
