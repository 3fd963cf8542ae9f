/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level's objects in the project file, as their descriptors lay them out. */

#pragma once

#include "base/json.h"
#include "model/level.h"

/* Adds the names of the members that hold them. */
void karst_objects_list_members (GStrvBuilder *names);

void karst_objects_parse (const KarstJson *json, KarstLevel *level);
/* Into the object that @json has open. */
void karst_objects_print (JsonBuilder *json, const KarstLevel *level);
