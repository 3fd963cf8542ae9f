/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project file's “texts” and “font”. Only what differs from the usual is written. */

#pragma once

#include "formats/project/values.h"
#include "model/project.h"

void karst_words_parse (const KarstJson *root, KarstProject *project);
void karst_words_print (JsonBuilder *json, const KarstProject *project);
