/* SPDX-License-Identifier: MIT */

/* The calls of rules/game.h for the host: on any Game and Cave, from any number of threads. */

#pragma once

#include "rules/game.h"

void host_start (Game *state, const Cave *level, uint8_t index, uint8_t scroll, uint8_t altitude);
void host_enter_level (Game *state, const Cave *level);
void host_tick (Game *state, const Cave *level, uint8_t keys);

/* Brings @state into line with an edit of its level. What the edit leaves alone keeps its state. */
void host_follow_edit (Game *state, const Cave *before, const Cave *after);

/* Puts tile 0 in place of each cell of @level that the ball has broken or a door has opened, as a
 * front end does. */
void host_update_map (const Game *state, Cave *level);

/* "ship", "foot", "ladder", "court", "dying", "won" and "over", by mode. */
extern const char *const mode_names[];
