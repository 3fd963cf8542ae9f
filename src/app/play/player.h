/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A window's play-test: its session, run by the clock and kept up to date with edits.
 *
 * Properties:
 *   "editor"
 *   "active"                     it is loading, or has a session
 *   "loading", "has-session", "running"
 *   "first", "position", "last"  the session's, or 0; seldom notified while running
 *   "seconds"                    of play since the session began
 *   "wants-128k"                 the program has paged memory on a 48K
 *   "machine"                    writable; "auto", "48" or "128". A change restarts the play-test
 *   "speed"                      writable; 1 is a real Spectrum's
 *   "shows-probes"               writable; whether screens draw hit boxes over the game
 *
 * Signals:
 *   "frame"     there is a new picture
 *   "readings"  a few times a second while running, and after anything else changes the machine
 *   "started"   it wants the keyboard */

#pragma once

#include "app/editor.h"
#include "app/play/controls.h"

#define KARST_TYPE_PLAYER (karst_player_get_type ())
G_DECLARE_FINAL_TYPE (KarstPlayer, karst_player, KARST, PLAYER, GObject)

KarstPlayer *karst_player_new (KarstEditor *editor);
KarstEditor *karst_player_get_editor (KarstPlayer *self);
KarstControls *karst_player_get_controls (KarstPlayer *self);

/* NULL until something has started. */
const KarstSession *karst_player_get_session (KarstPlayer *self);

/* Of the session's machine, or NULL. */
const KarstHardware *karst_player_get_hardware (KarstPlayer *self);

/* The session's latest tick, or NULL. */
const KarstTick *karst_player_get_tick (KarstPlayer *self);

/* The same, if it is known to be somewhere on the level that is being edited. */
const KarstTick *karst_player_get_tick_on_map (KarstPlayer *self);

/* The session's profile, or else the project's, or NULL. */
const KarstProfile *karst_player_get_profile (KarstPlayer *self);

/* Whether the session's machine has @location: a 48K lacks five of the banks. */
bool karst_player_has_location (KarstPlayer *self, KarstLocation location);

bool karst_player_is_active (KarstPlayer *self);
bool karst_player_is_loading (KarstPlayer *self);
bool karst_player_is_running (KarstPlayer *self);
bool karst_player_shows_probes (KarstPlayer *self);

/* Each of these plays the current level: from its start, from near a cell, or as a script says. */
void karst_player_play (KarstPlayer *self);
void karst_player_play_from (KarstPlayer *self, KarstCell cell);
void karst_player_watch (KarstPlayer *self, const KarstScript *script);

/* Shows only the last @ticks of @script. The rest is in the history. */
void karst_player_watch_end (KarstPlayer *self, const KarstScript *script, int ticks);

/* Plays the whole game, as it goes once its tape has loaded. */
void karst_player_play_from_title (KarstPlayer *self);

void karst_player_run_program (KarstPlayer *self, const char *path);

/* Begins again as it last began. */
void karst_player_restart (KarstPlayer *self);
void karst_player_stop (KarstPlayer *self);

void karst_player_set_running (KarstPlayer *self, bool running);

/* Each of these pauses first. A step goes on through the history, if there is any ahead. */
void karst_player_step (KarstPlayer *self);
void karst_player_seek (KarstPlayer *self, int position);
void karst_player_poke (KarstPlayer *self, const KarstWatch *watch, int value);

/* Starts afresh, or stops, counting where the T-states go. It holds for later sessions. */
void karst_player_set_profiling (KarstPlayer *self, bool is_profiling);

/* See playtest/condition.h. It stays for later sessions. */
gboolean karst_player_set_condition (KarstPlayer *self, const char *text, GError **error);
