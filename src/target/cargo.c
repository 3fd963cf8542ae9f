/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/cargo.h"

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

static GByteArray *
pack_tiles (const KarstTileSet *set, const bool used[KARST_TILES])
{
  GByteArray *bytes = g_byte_array_new ();
  KarstStageTiles tiles;

  karst_stage_copy_tiles (&tiles, set, used);
  karst_squeeze (bytes, &tiles, sizeof tiles);
  return bytes;
}

static void
mark_codes (KarstCargo *cargo, const KarstFont *font, const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (const char *c = composed; *c != '\0'; c = g_utf8_next_char (c))
    cargo->codes[karst_font_get_code (font, g_utf8_get_char (c))] = true;
}

static void
take_words (KarstCargo *cargo, const KarstProject *project, int index)
{
  const KarstLevel *level = &project->levels[index];
  KarstTypesetter setter = { project, .bytes = cargo->levels[index], .used = cargo->codes };

  karst_card_write_story (&setter, level);
  mark_codes (cargo, &project->art.font, level->name);
  for (int i = 0; i < level->n_signs; i++)
    mark_codes (cargo, &project->art.font, level->signs[i].text);
}

static void
take_level (KarstCargo *cargo, const KarstProject *project, int index)
{
  KarstStage level;
  const Stage *stage = &level.stage;
  g_autoptr (GByteArray) annex = karst_annex_new (project, index);

  karst_cargo_get_stage (cargo, project, index, &level);
  cargo->levels[index] = pack_level (&level, annex);
  take_words (cargo, project, index);
  cargo->modules |= karst_modules_needed (project, stage);
  cargo->tables_size = MAX (cargo->tables_size, level.tables_size);
  cargo->annex_size = MAX (cargo->annex_size, (int) annex->len);
  for (int i = 0; i < stage->level.n_enemies; i++)
    cargo->enemy_types |= 1u << stage->level.breeds[i].type;
  for (int i = 0; i < stage->n_decor; i++)
    cargo->decor_frames[stage->decor[i].type] =
        project->art.decor_types[stage->decor[i].type].n_frames;
}

static void
take_pictures (KarstCargo *cargo, const KarstArt *art)
{
  for (int i = 0; i < N_SCREEN_PICTURES; i++)
    {
      const KarstScreenPicture *screen = &art->screens[KARST_SCREEN_OF_PICTURE (i)];

      if (screen->present)
        karst_squeeze (cargo->pictures[i] = g_byte_array_new (), screen->bytes, KARST_SCREEN_SIZE);
    }
}

void
karst_cargo_init (KarstCargo *cargo, const KarstProject *project, int only)
{
  const int first = only == KARST_ALL_LEVELS ? 0 : only;

  *cargo = (KarstCargo){
    .only = only,
    .n_levels = only == KARST_ALL_LEVELS ? project->n_levels : only + 1,
  };
  for (int i = first; i < cargo->n_levels; i++)
    {
      cargo->set_of_level[i] = project->levels[i].tile_set;
      karst_stage_mark_tiles (&project->levels[i], cargo->tiles[cargo->set_of_level[i]]);
    }
  for (int i = first; i < cargo->n_levels; i++)
    {
      const int set = cargo->set_of_level[i];

      if (cargo->tile_sets[set] == NULL)
        cargo->tile_sets[set] = pack_tiles (&project->art.tile_sets[set], cargo->tiles[set]);
      take_level (cargo, project, i);
    }
  take_pictures (cargo, &project->art);
}

void
karst_cargo_clear (KarstCargo *cargo)
{
  for (int i = 0; i < KARST_MAX_TILE_SETS; i++)
    g_clear_pointer (&cargo->tile_sets[i], g_byte_array_unref);
  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    g_clear_pointer (&cargo->levels[i], g_byte_array_unref);
  for (int i = 0; i < N_SCREEN_PICTURES; i++)
    g_clear_pointer (&cargo->pictures[i], g_byte_array_unref);
}

void
karst_cargo_get_stage (const KarstCargo *cargo, const KarstProject *project, int index,
                       KarstStage *stage)
{
  karst_stage_init (stage, project, index, cargo->tiles[cargo->set_of_level[index]]);
  stage->stage.level.is_last |= cargo->only == index;
}
