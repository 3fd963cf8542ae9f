/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A play-test: one run of a target's machine, with its history.
 *
 * Keys are taken once a tick and logged, and the machine's state is kept every so often, so any
 * recent tick can be reached again by restoring a state and replaying the log. Ticks count from 1;
 * position 0 is before the first. */

#pragma once

#include "model/script.h"
#include "playtest/profiler.h"
#include "target/target.h"

/* Twenty minutes of the built-in game, or ten of a program that ticks on every frame. */
#define KARST_HISTORY_TICKS 30500

typedef enum
{
  KARST_MARK_HIT = 1 << 0,
  KARST_MARK_DEATH = 1 << 1,
  KARST_MARK_REFILL = 1 << 2,
  KARST_MARK_FROZEN = 1 << 3,
  KARST_MARK_NO_PLAY = 1 << 4, /* it begins a level or a life, or the game has ended */
} KarstMarks;

/* A tick, and how things stood after it. What the profile does not watch is 0. */
typedef struct
{
  KarstSwitches switches;
  uint32_t tstates; /* its work, without idle time */
  uint16_t x;       /* the player's centre, in pixels round the ring */
  uint8_t y;
  uint8_t level; /* an index */
  uint8_t scroll;
  uint8_t fuel;
  uint8_t shield;
  uint8_t shield_accumulator;
  uint8_t lives;
  uint8_t marks; /* KarstMarks */
} KarstTick;

typedef struct KarstSession KarstSession;

/* Boots @target, which may take seconds, with a copy of @project. */
KarstSession *karst_session_new (KarstTarget *target, const KarstProject *project,
                                 const KarstStart *start, GCancellable *cancellable,
                                 GError **error);
void karst_session_free (KarstSession *session);

const KarstTarget *karst_session_get_target (const KarstSession *session);
const KarstProfile *karst_session_get_profile (const KarstSession *session);
const KarstStart *karst_session_get_start (const KarstSession *session);
const KarstMachine *karst_session_get_machine (const KarstSession *session);
const KarstMachineState *karst_session_get_state (const KarstSession *session);
/* As karst_profile_range() gives it for the present state. */
int karst_session_get_range (const KarstSession *session);
/* The T-states of the heaviest tick of play among the last @n_ticks. */
uint32_t karst_session_find_peak (const KarstSession *session, int n_ticks);
/* Those of play, from the start to the present. */
uint32_t karst_session_count_frames (const KarstSession *session);

/* Picture and sound are made only once this has been called. */
void karst_session_enable_output (KarstSession *session);

/* The earliest position that can be sought, the present one, and the latest. */
int karst_session_get_first (const KarstSession *session);
int karst_session_get_position (const KarstSession *session);
int karst_session_get_last (const KarstSession *session);

/* For any position from the first to the last. */
const KarstTick *karst_session_get_tick (const KarstSession *session, int position);

/* Runs to the end of a tick, giving true, or of a frame, whichever is first. A tick that begins
 * takes @switches, and the history beyond it is dropped. */
bool karst_session_run (KarstSession *session, KarstSwitches switches);

/* Runs to the end of a tick. */
void karst_session_step (KarstSession *session, KarstSwitches switches);

/* Whether the machine is between two ticks. */
bool karst_session_is_settled (const KarstSession *session);

/* Goes to a position, or the nearest that there is. Edits made since then are kept. */
void karst_session_seek (KarstSession *session, int position);

/* Takes a copy of @project, and puts it into the game before the next tick. At the title screen it
 * waits for play to begin. */
void karst_session_edit (KarstSession *session, const KarstProject *project);

/* Why the latest edit is not in the game, or NULL. */
const GError *karst_session_get_edit_error (const KarstSession *session);

/* Changes a variable between two ticks, and drops the history beyond. */
void karst_session_poke (KarstSession *session, const KarstWatch *watch, int value);

/* Starts afresh, or stops, counting where the T-states go: in each tick that begins from now on,
 * and in each that a seek ends on. */
void karst_session_set_profiling (KarstSession *session, bool is_profiling);
/* NULL unless it is profiling. */
const KarstProfiler *karst_session_get_profiler (const KarstSession *session);

/* The keys from the start to the present position. */
KarstScript *karst_session_get_script (const KarstSession *session);

/* The bytes that the history takes. */
size_t karst_session_get_history_size (const KarstSession *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSession, karst_session_free)
