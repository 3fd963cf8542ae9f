/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Saved replays as a level's own tests. */

#pragma once

#include "model/project.h"
#include "model/region.h"
#include "model/script.h"

/* Saves @script in the level at @index, with how it goes now. False when the level has no room. */
bool karst_replay_record (KarstProject *project, int index, const char *name,
                          const KarstScript *script);

/* 0 if it still goes as well as it did. Otherwise the first tick at which it goes wrong, with the
 * ship's place and a translated cause. */
int karst_replay_check (const KarstProject *project, int index, const KarstReplay *replay,
                        KarstCell *cell, const char **cause);
