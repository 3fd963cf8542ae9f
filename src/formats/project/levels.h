/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The project file's “levels”. */

#pragma once

#include "base/json.h"
#include "model/project.h"

/* A level refers to the rest of the project, which must have been read. */
void karst_levels_parse (const KarstJson *root, KarstProject *project);
void karst_levels_print (JsonBuilder *json, const KarstProject *project);
