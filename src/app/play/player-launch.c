/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/player-private.h"

#include <glib/gi18n.h>

#include "app/play/boot.h"

/* Long enough for the game to be on show first. */
#define GAMEPAD_DELAY_MS 100

void
karst_player_end_session (KarstPlayer *self)
{
  g_cancellable_cancel (self->boot);
  g_clear_object (&self->boot);
  karst_player_stop_pacer (self);
  g_clear_handle_id (&self->gamepad_timeout, g_source_remove);
  g_clear_handle_id (&self->edit_idle, g_source_remove);
  g_clear_pointer (&self->session, karst_session_free);
  self->edit_failed = false;
}

static void
drop_session (KarstPlayer *self, KarstPhase next)
{
  karst_player_end_session (self);
  karst_player_set_phase (self, next);
  karst_player_emit_readings (self);
  karst_player_emit_frame (self);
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
find_gamepads (gpointer data)
{
  KarstPlayer *self = data;

  self->gamepad_timeout = 0;
  karst_controls_find_gamepads (self->controls);
}

static void
begin_session (KarstPlayer *self, KarstSession *session)
{
  g_clear_object (&self->boot);
  self->session = session;
  self->first_frame = karst_session_get_state (session)->frame;
  self->edit_due = true; /* the project may have changed during the boot */
  self->gamepad_timeout = g_timeout_add_once (GAMEPAD_DELAY_MS, find_gamepads, self);
  karst_session_enable_output (session);
  karst_controls_reset (self->controls, self->script);
  karst_player_set_condition (self, self->condition_text, NULL);
  karst_player_set_running (self, true);
}

static void
on_booted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (KarstPlayer) self = data;
  g_autoptr (GError) error = NULL;
  KarstSession *session = karst_boot_finish (result, &error);

  if (session != NULL)
    begin_session (self, session);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail (self, error);
}

void
karst_player_restart (KarstPlayer *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  g_autoptr (GError) error = NULL;
  KarstTarget *target = self->program;

  if (target == NULL)
    target = karst_engine_get_target (karst_editor_get_engine (self->editor), &error);
  if (target == NULL)
    {
      fail (self, error);
      return;
    }
  drop_session (self, KARST_PHASE_LOADING);
  self->start.level = MIN (self->start.level, project->n_levels - 1);
  self->start.machine = self->machine;
  self->boot = g_cancellable_new ();
  karst_boot_async (target, project, &self->start, self->boot, on_booted, g_object_ref (self));
  karst_player_emit_started (self);
}

/* Takes @program and @script, each of which may be NULL. */
static void
launch (KarstPlayer *self, KarstTarget *program, KarstStart start, GBytes *script)
{
  g_clear_pointer (&self->program, karst_target_unref);
  g_clear_pointer (&self->script, g_bytes_unref);
  self->program = program;
  self->script = script;
  self->start = start;
  self->start.level = karst_editor_get_level_index (self->editor);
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
  const KarstStart start = karst_start_near (karst_editor_get_level (self->editor),
                                             karst_editor_get_tile_set (self->editor), cell);

  launch (self, NULL, start, NULL);
}

void
karst_player_watch (KarstPlayer *self, const KarstScript *script)
{
  const KarstStart start = { .placed = script->has_start,
                             .scroll = script->scroll,
                             .altitude = script->altitude };

  launch (self, NULL, start, g_bytes_new (script->keys->data, script->keys->len));
}

void
karst_player_play_from_title (KarstPlayer *self)
{
  karst_editor_set_level_index (self->editor, 0);
  launch (self, NULL, (KarstStart){ .at_title = true }, NULL);
}

void
karst_player_run_program (KarstPlayer *self, const char *path)
{
  g_autofree char *rom = g_settings_get_string (self->preferences, "rom");

  launch (self, karst_target_new_for_program (path, *rom != '\0' ? rom : NULL), (KarstStart){ 0 },
          NULL);
}
