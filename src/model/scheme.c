/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/scheme.h"

#include <glib/gi18n.h>

#include "model/attribute.h"

enum
{
  BLACK = 0,
  CYAN = 5,
  BRIGHT_YELLOW = KARST_TINT_BRIGHT | 6,
  BRIGHT_WHITE = KARST_TINT_BRIGHT | 7,
};

const char *const karst_tint_ids[] = {
  "black",        "blue",        "red",           "magenta",      "green",      "cyan",
  "yellow",       "white",       "bands",         "bright blue",  "bright red", "bright magenta",
  "bright green", "bright cyan", "bright yellow", "bright white", NULL,
};
G_STATIC_ASSERT (G_N_ELEMENTS (karst_tint_ids) == KARST_N_TINTS + 1);

static const KarstShadeKind kinds[] = {
  [KARST_SHADE_PANEL] = { "panel", N_ ("Panel"), BLACK },
  [KARST_SHADE_NAME] = { "name", N_ ("Level’s Name"), BRIGHT_YELLOW },
  [KARST_SHADE_LABELS] = { "labels", N_ ("Labels"), CYAN },
  [KARST_SHADE_NUMBERS] = { "numbers", N_ ("Numbers and Lives"), BRIGHT_WHITE },
  [KARST_SHADE_SHIELD] = { "shield", N_ ("Shield Bar"), KARST_TINT_BANDS },
  [KARST_SHADE_FUEL] = { "fuel", N_ ("Fuel Bar"), KARST_TINT_BANDS },
  [KARST_SHADE_HEADINGS] = { "headings", N_ ("Headings"), BRIGHT_YELLOW },
  [KARST_SHADE_TEXT] = { "text", N_ ("Text"), BRIGHT_WHITE },
  [KARST_SHADE_HINTS] = { "hints", N_ ("Hints and Lines"), CYAN },
};
G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == KARST_N_SHADES);

const KarstShadeKind *
karst_shade_kind (KarstShade shade)
{
  return &kinds[shade];
}

bool
karst_shade_takes (KarstShade shade, int tint)
{
  return tint != KARST_TINT_BANDS || kinds[shade].usual == KARST_TINT_BANDS;
}

void
karst_scheme_init (KarstScheme *scheme)
{
  for (int shade = 0; shade < KARST_N_SHADES; shade++)
    scheme->tints[shade] = kinds[shade].usual;
}

static uint8_t
get_pen (const KarstScheme *scheme, KarstShade shade)
{
  const uint8_t tint = scheme->tints[shade];

  return (tint & KARST_ATTRIBUTE_INK) | (tint & KARST_TINT_BRIGHT ? KARST_ATTRIBUTE_BRIGHT : 0);
}

uint8_t
karst_scheme_put_on_panel (const KarstScheme *scheme, uint8_t pen)
{
  return karst_attribute_over (pen, karst_attribute_swap (get_pen (scheme, KARST_SHADE_PANEL)));
}

uint8_t
karst_scheme_get_attribute (const KarstScheme *scheme, KarstShade shade)
{
  const uint8_t pen = get_pen (scheme, shade);

  return shade < KARST_SHADE_HEADINGS ? karst_scheme_put_on_panel (scheme, pen) : pen;
}
