/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Earlier formats of the project file, as JSON, made into the present one ahead of its parser. */

#pragma once

#include <json-glib/json-glib.h>

/* Gives a new tree for @root, an object in format 1. What is damaged is passed on as it is, for the
 * parser to name. */
JsonNode *karst_project_upgrade (JsonNode *root);
