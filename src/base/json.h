/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Reading JSON with messages that name the place.
 *
 * A KarstJson is a position in a document. The first fault is kept in the document's error, and
 * from then on every read gives a harmless value within its range, so a reader is straight-line
 * code that looks at the error once, at the end:
 *
 *   g_autoptr (GError) fault = NULL;
 *   const KarstJson root = karst_json_root (node, &fault);
 *   const KarstJson levels = karst_json_member (&root, "levels");
 *   for (int i = 0; i < karst_json_length (&levels, 1, 16); i++) ...
 *
 * A position refers to its parent, which must outlive it. Places read “levels 2, map 5”: items
 * count from 1. */

#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>
#include <stdint.h>

#define KARST_MAX_NESTING 64

typedef struct KarstJson
{
  JsonNode *node; /* NULL for a member that is absent */
  const struct KarstJson *parent;
  const char *name; /* NULL for an array's item */
  int index;
  GError **error;
} KarstJson;

/* Syntax errors give the line and column. */
JsonNode *karst_json_parse (GBytes *bytes, GError **error);
/* Indented, one value a line, with a final line end. */
GBytes *karst_json_print (JsonNode *root);

/* @error must not be NULL. */
KarstJson karst_json_root (JsonNode *node, GError **error);
KarstJson karst_json_member (const KarstJson *object, const char *name);
KarstJson karst_json_item (const KarstJson *array, int index);

/* Whether the value is there and not null. */
bool karst_json_exists (const KarstJson *json);
/* Records a fault at this place, unless there is one already. */
void karst_json_fail (const KarstJson *json, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Fails on a member that is not among @names, which ends with NULL. */
void karst_json_allow_only (const KarstJson *object, const char *const *names);

/* An array's length, or 0 after a fault. With @min 0 the array may be absent. */
int karst_json_length (const KarstJson *array, int min, int max);
/* A number, or a string as karst_number_parse() reads it. */
int karst_json_int (const KarstJson *json, int min, int max);
bool karst_json_bool (const KarstJson *json);
const char *karst_json_string (const KarstJson *json);
/* The index of a string among @choices, which ends with NULL. */
int karst_json_choice (const KarstJson *json, const char *const *choices);
/* A string of exactly @count hexadecimal bytes, such as "00 FF 3C". */
void karst_json_bytes (const KarstJson *json, uint8_t *bytes, size_t count);

/* The same, for an object's member. */
int karst_json_get_int (const KarstJson *object, const char *name, int min, int max);
int karst_json_get_int_or (const KarstJson *object, const char *name, int min, int max, int absent);
bool karst_json_get_bool (const KarstJson *object, const char *name);
const char *karst_json_get_string (const KarstJson *object, const char *name);
const char *karst_json_get_string_or (const KarstJson *object, const char *name,
                                      const char *absent);
int karst_json_get_choice (const KarstJson *object, const char *name, const char *const *choices);

/* A list of names or choices, for the functions above. */
#define KARST_JSON_NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })
