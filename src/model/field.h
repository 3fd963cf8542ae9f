/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A description of one value in a record: an object, an enemy type, a step or the game's rules.
 * Files and forms are made from these, so neither needs code for each value. */

#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum
{
  /* These give an object its box. */
  KARST_ROLE_COLUMN,
  KARST_ROLE_ROW,
  KARST_ROLE_ALTITUDE, /* in place of a row: pixels from the top */
  KARST_ROLE_WIDTH,
  KARST_ROLE_HEIGHT,
  KARST_ROLE_BOTTOM, /* in place of a height: the row below the box */

  KARST_ROLE_TYPE,      /* which picture of the kind's bank it is */
  KARST_ROLE_RIGHTWARD, /* a switch that a flip from left to right turns over */
  KARST_ROLE_DOWNWARD,  /* likewise, from top to bottom */
  KARST_ROLE_EXTRA,     /* another engine's bytes: kept and never shown */

  KARST_ROLE_NUMBER,
  KARST_ROLE_SWITCH,
  KARST_ROLE_CHOICE,
  KARST_ROLE_TEXT, /* an interned line of at most .max characters */
} KarstFieldRole;

typedef struct
{
  const char *id;    /* in files; NULL where they hold the number */
  const char *title; /* untranslated */
} KarstChoice;

typedef struct
{
  const char *id;    /* in files */
  const char *title; /* untranslated, as is the hint */
  const char *hint;  /* its unit, and what its odd values mean; may be NULL */
  KarstFieldRole role;
  size_t offset;
  size_t size;
  int min;
  int max;
  int usual;                  /* in a new record */
  const KarstChoice *choices; /* by value, from 0 */
  bool is_optional;           /* files leave it out when it is 0 */

  /* NULL if it always does. Only the fields before it have a say. While a field does not apply, it
   * is neither shown nor saved, and has its usual value. */
  bool (*applies) (const void *record);
} KarstField;

/* The start of a description. A field is named in files as its member is in @Record. */
#define KARST_FIELD(Record, member, label, what, least, most, first)                               \
  .id = #member, .title = (label), .role = KARST_ROLE_##what, .offset = offsetof (Record, member), \
  .size = sizeof ((Record *) NULL)->member, .min = (least), .max = (most), .usual = (first)

bool karst_field_is_geometry (const KarstField *field);
bool karst_field_is_switch (const KarstField *field);
/* Whether it is a choice that files spell out. */
bool karst_field_has_names (const KarstField *field);
bool karst_field_applies (const KarstField *field, const void *record);

bool karst_field_equal (const KarstField *field, const void *one, const void *other);

/* For any field but a text. Storing takes @value as it is. */
int karst_field_get (const KarstField *field, const void *record);
void karst_field_store (const KarstField *field, void *record, int value);

const char *karst_field_get_text (const KarstField *field, const void *record);
/* Whether @text is UTF-8, and one line that is short enough. */
bool karst_field_takes_text (const KarstField *field, const char *text);
void karst_field_store_text (const KarstField *field, void *record, const char *text);

/* These take a list that ends with a field that has no id. Each gives fields their usual values:
 * all of them, and those that do not apply. */
void karst_fields_reset (const KarstField *fields, void *record);
void karst_fields_tidy (const KarstField *fields, void *record);
