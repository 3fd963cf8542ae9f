/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A window's play-test: its session, run by the clock and kept up to date with edits.
 *
 * Signals: "frame" for each new picture; "readings" a few times a second while running, and after
 * anything else that changes the machine; "changed" when it starts, pauses, resumes or ends;
 * "started" when it wants the keyboard. */

#pragma once

#include "app/editor.h"
#include "playtest/session.h"

#define KARST_TYPE_PLAYER (karst_player_get_type ())
G_DECLARE_FINAL_TYPE (KarstPlayer, karst_player, KARST, PLAYER, GObject)

KarstPlayer *karst_player_new (KarstEditor *editor);
KarstEditor *karst_player_get_editor (KarstPlayer *self);

/* NULL until something has started. */
const KarstSession *karst_player_get_session (KarstPlayer *self);

/* The session's latest tick, or NULL. */
const KarstTick *karst_player_get_tick (KarstPlayer *self);
bool karst_player_is_running (KarstPlayer *self);
bool karst_player_is_loading (KarstPlayer *self);

/* Each of these plays the current level: from its start, from near a cell, or as a script says. */
void karst_player_play (KarstPlayer *self);
void karst_player_play_from (KarstPlayer *self, KarstCell cell);
void karst_player_watch (KarstPlayer *self, const KarstScript *script);

void karst_player_run_program (KarstPlayer *self, const char *path);

/* Begins again as it last began. */
void karst_player_restart (KarstPlayer *self);
void karst_player_stop (KarstPlayer *self);

void karst_player_set_running (KarstPlayer *self, bool running);
void karst_player_set_speed (KarstPlayer *self, double speed);

/* Each of these pauses first. A step goes on through the history, if there is any ahead. */
void karst_player_step (KarstPlayer *self);
void karst_player_seek (KarstPlayer *self, int position);
void karst_player_poke (KarstPlayer *self, const KarstWatch *watch, int value);

/* Those that are held now. One that is let go before the next tick still counts for that tick. */
void karst_player_set_switches (KarstPlayer *self, KarstSwitches switches);

/* See playtest/condition.h. It stays for later sessions. */
gboolean karst_player_set_condition (KarstPlayer *self, const char *text, GError **error);

/* The running session's profile, or else the project's, or NULL. */
const KarstProfile *karst_player_get_profile (KarstPlayer *self);

/* Saves @script as a replay of the level at @index. */
void karst_player_keep (KarstPlayer *self, const char *name, int index, const KarstScript *script);
