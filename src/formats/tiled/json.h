/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tiled's JSON, as the tree of tree.h. */

#pragma once

#include <json-glib/json-glib.h>

/* Reads a map, a tileset or a template. */
JsonNode *karst_tiled_parse_json (GBytes *contents, GError **error);
