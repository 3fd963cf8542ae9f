/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The members of an object that a JsonBuilder has open. */

#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>
#include <stdint.h>

void karst_json_begin_object (JsonBuilder *json, const char *name);
void karst_json_begin_array (JsonBuilder *json, const char *name);

void karst_json_put_int (JsonBuilder *json, const char *name, int value);
void karst_json_put_bool (JsonBuilder *json, const char *name, bool value);
void karst_json_put_string (JsonBuilder *json, const char *name, const char *text);
/* As "$1F". */
void karst_json_put_hex (JsonBuilder *json, const char *name, guint value);
/* As "00 FF 3C". @count is not 0. */
void karst_json_put_bytes (JsonBuilder *json, const char *name, const uint8_t *bytes, size_t count);
void karst_json_add_bytes (JsonBuilder *json, const uint8_t *bytes, size_t count);

typedef void (*KarstJsonAddFunc) (JsonBuilder *json, const void *record);

/* An empty list is left out: json-glib's versions do not agree on how to print one. */
void karst_json_put_list (JsonBuilder *json, const char *name, const void *records, int count,
                          size_t size, KarstJsonAddFunc add);
#define KARST_JSON_PUT_LIST(json, name, records, count, add)                                       \
  karst_json_put_list (json, name, records, count, sizeof *(records), add)
