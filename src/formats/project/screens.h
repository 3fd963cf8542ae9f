/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project file's “screens”, which are pictures and colours, and its “controls”. */

#pragma once

#include "formats/project/values.h"
#include "model/project.h"

void karst_screens_parse (const KarstJson *root, KarstProject *project);
void karst_screens_print (JsonBuilder *json, const KarstProject *project);
