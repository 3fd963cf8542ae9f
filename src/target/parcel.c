/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/parcel.h"

#include "target/annex.h"
#include "target/squeeze.h"

static void
append_byte (GByteArray *bytes, uint8_t byte)
{
  g_byte_array_append (bytes, &byte, 1);
}

static void
append_cover_pictures (GByteArray *bytes, const KarstStage *level)
{
  const guint count_at = bytes->len;

  append_byte (bytes, 0);
  for (int number = 0; number < N_PICTURES; number++)
    if (level->is_cover[number])
      {
        bytes->data[count_at]++;
        append_byte (bytes, number);
        for (int line = 0; line < CELL_SIZE; line++)
          append_byte (bytes, level->stage.pictures[line][number]);
        append_byte (bytes, OWN_COLOUR | level->stage.picture_colours[number]);
      }
}

static GByteArray *
pack_level (const KarstStage *level, const GByteArray *annex)
{
  GByteArray *bytes = g_byte_array_new ();

  karst_squeeze (bytes, annex->data, annex->len);
  karst_squeeze (bytes, level->tables, level->tables_size);
  append_cover_pictures (bytes, level);
  karst_squeeze_cave (bytes, &level->stage.level);
  karst_squeeze (bytes, (const uint8_t *) &level->stage + AFTER_MAP, sizeof (Stage) - AFTER_MAP);
  return bytes;
}

static void
mark_codes (KarstParcel *parcel, const KarstFont *font, const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (const char *c = composed; *c != '\0'; c = g_utf8_next_char (c))
    parcel->codes[karst_font_get_code (font, g_utf8_get_char (c))] = true;
}

static void
take_words (KarstParcel *parcel, const KarstProject *project, const KarstLevel *level)
{
  KarstTypesetter setter = { project, .bytes = parcel->bytes, .used = parcel->codes };

  karst_card_write_story (&setter, level);
  mark_codes (parcel, &project->art.font, level->name);
  for (int i = 0; i < level->n_signs; i++)
    mark_codes (parcel, &project->art.font, level->signs[i].text);
}

KarstParcel
karst_parcel_make (const KarstProject *project, int index, bool alone)
{
  KarstParcel parcel = { NULL };
  KarstStage level;
  const Stage *stage = &level.stage;
  g_autoptr (GByteArray) annex = karst_annex_new (project, index);

  karst_stage_mark_tiles (&project->levels[index], parcel.tiles);
  karst_stage_init (&level, project, index, parcel.tiles);
  level.stage.level.is_last |= alone;

  parcel.bytes = pack_level (&level, annex);
  take_words (&parcel, project, &project->levels[index]);
  parcel.modules = karst_modules_of_level (stage);
  parcel.tables_size = level.tables_size;
  parcel.annex_size = (int) annex->len;
  for (int i = 0; i < stage->level.n_enemies; i++)
    parcel.enemy_types |= 1u << stage->level.breeds[i].type;
  for (int i = 0; i < stage->n_decor; i++)
    parcel.decor_types[stage->decor[i].type] = true;
  return parcel;
}

KarstParcel
karst_parcel_copy (const KarstParcel *parcel)
{
  g_byte_array_ref (parcel->bytes);
  return *parcel;
}

void
karst_parcel_clear (KarstParcel *parcel)
{
  g_clear_pointer (&parcel->bytes, g_byte_array_unref);
}
