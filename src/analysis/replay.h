/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Saved replays as a level's own tests.
 *
 * A replay's first line is a comment on how it went when it was saved, such as
 * "# finished hits=0 deaths=0". One without it is expected to finish with no deaths. */

#pragma once

#include "model/project.h"
#include "model/region.h"
#include "model/script.h"

/* The text to save for @script on the level at @index. */
char *karst_replay_record (const KarstProject *project, int index, const KarstScript *script);

/* 0 if it still goes as well as it did. Otherwise the first tick at which it goes wrong, with the
 * ship's place and a translated cause. */
int karst_replay_check (const KarstProject *project, int index, const KarstReplay *replay,
                        KarstCell *cell, const char **cause);
