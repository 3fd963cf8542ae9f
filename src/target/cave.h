/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's level as the built-in game's rules read it, on the Z80 and on the host alike. */

#pragma once

#include "model/project.h"
#include "rules/cave.h"

/* Sets every byte of @cave from the level at @index. */
void karst_cave_init (Cave *cave, const KarstProject *project, int index);
