/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/lettering.h"

#include "target/depot.h"

/* What the engine writes by itself. */
#define ALWAYS_USED " 0123456789"

/* Bright red, magenta, yellow, cyan and green. */
static const uint8_t band_pens[N_BANDS] = { 0x42, 0x43, 0x46, 0x45, 0x44 };

static void
gather_glyphs (KarstLettering *lettering, const KarstFont *font, const bool used[KARST_N_CODES])
{
  uint8_t numbers[KARST_N_CODES] = { 0 };
  int lowest = KARST_N_CODES, highest = 0;

  lettering->glyphs = g_byte_array_new ();
  for (int place = 0; place < font->n_glyphs; place++)
    {
      const int code = karst_glyph_code (place);

      if (!used[code])
        continue;
      numbers[code] = lettering->glyphs->len / KARST_GLYPH_SIZE;
      g_byte_array_append (lettering->glyphs, font->glyphs[place].lines, KARST_GLYPH_SIZE);
      lowest = MIN (lowest, code);
      highest = MAX (highest, code);
    }
  lettering->numbers =
      g_byte_array_append (g_byte_array_new (), &numbers[lowest], highest - lowest + 1);
  lettering->lowest_code = lowest;
}

void
karst_lettering_init (KarstLettering *lettering, const KarstProject *project,
                      const KarstCargo *cargo, KarstModules modules)
{
  bool used[KARST_N_CODES];

  lettering->set = karst_depot_fetch_cards (project, karst_card_set_get_traits (project, modules));
  for (int code = 0; code < KARST_N_CODES; code++)
    used[code] = cargo->codes[code] || lettering->set.codes[code];
  for (const char *code = ALWAYS_USED; *code != '\0'; code++)
    used[(uint8_t) *code] = true;
  gather_glyphs (lettering, &project->art.font, used);
}

void
karst_lettering_clear (KarstLettering *lettering)
{
  karst_card_set_clear (&lettering->set);
  g_clear_pointer (&lettering->glyphs, g_byte_array_unref);
  g_clear_pointer (&lettering->numbers, g_byte_array_unref);
}

static void
colour_bar (uint8_t bands[N_BANDS], const KarstScheme *scheme, KarstShade shade)
{
  for (int i = 0; i < N_BANDS; i++)
    bands[i] = scheme->tints[shade] == KARST_TINT_BANDS
                   ? karst_scheme_put_on_panel (scheme, band_pens[i])
                   : karst_scheme_get_attribute (scheme, shade);
}

Scheme
karst_lettering_get_scheme (const KarstProject *project)
{
  const KarstScheme *own = &project->scheme;
  const uint8_t green = karst_scheme_put_on_panel (own, band_pens[N_BANDS - 1]);
  const uint8_t numbers = karst_scheme_get_attribute (own, KARST_SHADE_NUMBERS);
  Scheme scheme = {
    .panel = karst_scheme_get_attribute (own, KARST_SHADE_PANEL),
    .name = karst_scheme_get_attribute (own, KARST_SHADE_NAME),
    .numbers = numbers,
    .all_rescued = karst_attribute_is_plain (green) ? numbers : green,
    .text = karst_scheme_get_attribute (own, KARST_SHADE_TEXT),
    .chosen = karst_attribute_swap (karst_scheme_get_attribute (own, KARST_SHADE_HEADINGS)),
  };

  colour_bar (scheme.shield, own, KARST_SHADE_SHIELD);
  colour_bar (scheme.fuel, own, KARST_SHADE_FUEL);
  return scheme;
}
