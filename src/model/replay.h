/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's saved replays. */

#pragma once

#include "model/project.h"

char *karst_level_unused_replay_name (const KarstLevel *level);

/* Adds a replay to the level at @index, or replaces the one of that name. It copies all that it is
 * given, and @outcome may be NULL. False when the level has no room. */
bool karst_project_set_replay (KarstProject *project, int index, const char *name,
                               const char *script, const KarstOutcome *outcome);
void karst_level_remove_replay (KarstLevel *level, int index);

/* The replay that the title screen falls into, or NULL: that of the first level that names one.
 * @index gets that level's, or -1, even if the replay has gone. */
const KarstReplay *karst_project_find_demo (const KarstProject *project, int *index);
/* With an @index of -1 there is none. */
void karst_project_set_demo (KarstProject *project, int index, const char *name);

/* Where a replay must be one text, as in a Tiled map, its outcome is a first line such as
 * "# finished hits=24,25 deaths=0". */
char *karst_replay_to_text (const KarstReplay *replay);

/* Gives the script within such a @text. The caller frees @outcome's hits. */
const char *karst_replay_split_text (const char *text, KarstOutcome *outcome);
