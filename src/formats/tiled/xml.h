/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tiled's XML, to and from the tree of tree.h. */

#pragma once

#include <json-glib/json-glib.h>

/* Reads a map, a tileset or a template. */
JsonNode *karst_tiled_parse_xml (GBytes *contents, GError **error);
GBytes *karst_tiled_print_xml (JsonNode *map);
