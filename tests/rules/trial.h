/* SPDX-License-Identifier: GPL-2.0-or-later */

/* For tests of the rules. Each case gets a fresh caves_new(), shapes it, and then starts. */

#pragma once

#include "support/caves.h"

extern KarstProject *project;
extern KarstLevel *level;
extern KarstNative native;
static Game *const game = &native.game;

#define assert_is(field, value) g_assert_cmpint (game->field, ==, value)

void trial_add (const char *path, GTestFunc test);

/* With the ship's left column there. */
void start (int column, int altitude);
void start_as_designed (void);
/* As caves_play(). */
int play (const char *steps);
/* A death, and the wait for the next life. */
void give_up (void);
