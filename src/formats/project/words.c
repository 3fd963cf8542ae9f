/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/words.h"

#include <glib/gi18n.h>
#include <string.h>

static void
read_texts (const KarstJson *json, KarstTexts *texts)
{
  const KarstJson language = karst_json_member (json, "language");
  const char *names[KARST_N_TEXTS + 2] = { [KARST_N_TEXTS] = "language" };

  if (karst_json_exists (&language))
    texts->language = karst_json_choice (&language, karst_language_ids);
  for (KarstText text = 0; text < KARST_N_TEXTS; text++)
    {
      names[text] = karst_text_kind (text)->id;
      texts->own[text] = g_intern_string (karst_json_get_string_or (json, names[text], NULL));
    }
  karst_json_allow_only (json, names);
}

static void
read_glyph (const KarstJson *json, KarstFont *font)
{
  const KarstJson member = karst_json_member (json, "character");
  g_autofree char *text = g_utf8_normalize (karst_json_string (&member), -1, G_NORMALIZE_NFC);
  g_autoptr (GError) error = NULL;

  karst_json_allow_only (json, KARST_JSON_NAMES ("character", "pixels"));
  if (text == NULL || g_utf8_strlen (text, -1) != 1)
    {
      karst_json_fail (&member, _ ("this must be one character"));
      return;
    }

  const int place = karst_font_ensure (font, g_utf8_get_char (text), &error);

  if (place == KARST_NO_GLYPH)
    karst_json_fail (&member, "%s", error->message);
  else
    karst_read_bytes (json, "pixels", font->glyphs[place].lines, KARST_GLYPH_SIZE);
}

void
karst_words_parse (const KarstJson *root, KarstProject *project)
{
  const KarstJson texts = karst_json_member (root, "texts");
  const KarstJson font = karst_json_member (root, "font");

  if (karst_json_exists (&texts))
    read_texts (&texts, &project->texts);
  for (int i = 0; i < karst_json_length (&font, 0, KARST_MAX_GLYPHS); i++)
    {
      const KarstJson glyph = karst_json_item (&font, i);

      read_glyph (&glyph, &project->art.font);
    }
}

static bool
has_own_texts (const KarstTexts *texts)
{
  bool has_own = texts->language != KARST_LANGUAGE_ENGLISH;

  for (KarstText text = 0; text < KARST_N_TEXTS; text++)
    has_own |= texts->own[text] != NULL;
  return has_own;
}

static void
put_texts (JsonBuilder *json, const KarstTexts *texts)
{
  karst_json_begin_object (json, "texts");
  karst_json_put_string (json, "language", karst_language_ids[texts->language]);
  for (KarstText text = 0; text < KARST_N_TEXTS; text++)
    if (texts->own[text] != NULL)
      karst_json_put_string (json, karst_text_kind (text)->id, texts->own[text]);
  json_builder_end_object (json);
}

static void
add_glyph (JsonBuilder *json, const void *record)
{
  const KarstGlyph *glyph = record;
  g_autofree char *character = g_ucs4_to_utf8 (&glyph->character, 1, NULL, NULL, NULL);

  karst_json_put_string (json_builder_begin_object (json), "character", character);
  karst_json_put_bytes (json, "pixels", glyph->lines, KARST_GLYPH_SIZE);
  json_builder_end_object (json);
}

void
karst_words_print (JsonBuilder *json, const KarstProject *project)
{
  const KarstFont *font = &project->art.font;
  KarstGlyph own[KARST_MAX_GLYPHS];
  int n_own = 0;

  if (has_own_texts (&project->texts))
    put_texts (json, &project->texts);
  for (int place = 0; place < font->n_glyphs; place++)
    if (memcmp (&font->glyphs[place], &karst_stock_font.glyphs[place], sizeof (KarstGlyph)) != 0)
      own[n_own++] = font->glyphs[place];
  KARST_JSON_PUT_LIST (json, "font", own, n_own, add_glyph);
}
