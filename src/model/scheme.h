/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The colours of the panel, and of the words on the other screens. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A tint is one of the eight colours, with KARST_TINT_BRIGHT if it is bright. */
#define KARST_TINT_BRIGHT 8
#define KARST_N_TINTS     16
/* In place of bright black, and only for a bar: from red when it is low, to green. */
#define KARST_TINT_BANDS KARST_TINT_BRIGHT

/* As the project file spells them, ending with NULL. */
extern const char *const karst_tint_ids[];

typedef enum
{
  KARST_SHADE_PANEL, /* the paper of the five that follow */
  KARST_SHADE_NAME,
  KARST_SHADE_LABELS,
  KARST_SHADE_NUMBERS,
  KARST_SHADE_SHIELD,
  KARST_SHADE_FUEL,
  KARST_SHADE_HEADINGS, /* these are on black */
  KARST_SHADE_TEXT,
  KARST_SHADE_HINTS,
  KARST_N_SHADES,
} KarstShade;

typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated */
  uint8_t usual;
} KarstShadeKind;

typedef struct
{
  uint8_t tints[KARST_N_SHADES];
} KarstScheme;

const KarstShadeKind *karst_shade_kind (KarstShade shade);
bool karst_shade_takes (KarstShade shade, int tint);

void karst_scheme_init (KarstScheme *scheme);

/* The attribute of text in that shade. */
uint8_t karst_scheme_get_attribute (const KarstScheme *scheme, KarstShade shade);
/* The attribute of the ink and brightness of @pen, on the panel. */
uint8_t karst_scheme_put_on_panel (const KarstScheme *scheme, uint8_t pen);
