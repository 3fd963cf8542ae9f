/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Reading a project out of an engine's memory, and writing it back. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "target/records.h"

#define FRAME_SIZE 32

/* A decor type's entry: the address of its frames, their count and their colour. */
enum
{
  TYPE_COUNT = 2,
  TYPE_COLOUR,
  TYPE_SIZE,
};

/* A frame is four cells: top left, top right, bottom left, bottom right. */
static KarstLocation
frame_byte (const KarstLayout *layout, const uint8_t *entry, int frame, int line, int strip)
{
  const int offset = frame * FRAME_SIZE + line / 8 * 16 + strip * 8 + line % 8;

  return karst_location_beside (layout->decor_types, (entry[0] | entry[1] << 8) + offset);
}

/* No engine gives sprites, enemy types, a font or screens, so those stay the designer's. */
static void
read_art (const KarstLayout *layout, const uint8_t *memory, KarstArt *art)
{
  if (layout->tiles != 0)
    {
      memset (art->tile_sets, 0, sizeof art->tile_sets);
      art->n_tile_sets = 1;
      karst_tile_set_init (&art->tile_sets[0], KARST_FIRST_TILE_SET_NAME);
      memcpy (art->tile_sets[0].tiles, &memory[layout->tiles], layout->n_tiles * KARST_TILE_SIZE);
    }
  for (int tile = 0; layout->behaviours != 0 && tile < layout->n_tiles; tile++)
    art->tile_sets[0].behaviours[tile] =
        MIN (memory[layout->behaviours + tile], KARST_N_BEHAVIOURS - 1);

  if (layout->tiles != 0 || layout->decor_types != 0)
    {
      memset (art->decor_types, 0, sizeof art->decor_types);
      art->n_decor_types = layout->n_decor_types;
    }
  for (int type = 0; type < layout->n_decor_types; type++)
    {
      const uint8_t *entry = &memory[layout->decor_types + type * TYPE_SIZE];
      KarstSprite *sprite = &art->decor_types[type];

      sprite->n_frames = CLAMP (entry[TYPE_COUNT], 1, KARST_MAX_FRAMES);
      sprite->colour = entry[TYPE_COLOUR];
      for (int frame = 0; frame < sprite->n_frames; frame++)
        for (int i = 0; i < FRAME_SIZE; i++)
          sprite->frames[frame].lines[i / 2][i % 2] =
              memory[frame_byte (layout, entry, frame, i / 2, i % 2)];
    }
}

void
karst_layout_read (const KarstLayout *layout, const uint8_t memory[KARST_N_LOCATIONS],
                   KarstProject *project)
{
  memset (project->levels, 0, sizeof project->levels);
  project->n_levels = layout->n_levels;
  read_art (layout, memory, &project->art);
  for (int index = 0; index < layout->n_levels; index++)
    {
      KarstLevel *level = &project->levels[index];
      g_autofree char *name = g_strdup_printf (_ ("Level %d"), index + 1);

      karst_level_init (level, name);
      karst_level_set_usual_difficulty (level, index);
      for (int row = 0; row < layout->map.rows; row++)
        for (int column = 0; column < layout->map.columns; column++)
          level->map[row][column] = memory[karst_layout_cell_address (layout, index, column, row)];
      for (int kind = 0; kind < KARST_N_TABLES; kind++)
        karst_records_read (layout, kind, index, memory, level);
    }
}

static const char *const table_titles[] = {
  [KARST_TABLE_STATION] = N_ ("fuel stations"),
  [KARST_TABLE_WORKERS] = N_ ("workers"),
  [KARST_TABLE_ENEMIES] = N_ ("enemy ships"),
  [KARST_TABLE_DECOR] = N_ ("decor records"),
};

G_STATIC_ASSERT (G_N_ELEMENTS (table_titles) == KARST_N_TABLES);

static gboolean
check_shared (const KarstLayout *layout, const KarstProject *project, GError **error)
{
  if (project->n_levels != layout->n_levels)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the project has %d levels, and this engine takes exactly %d"),
                       project->n_levels, layout->n_levels);
  if (layout->decor_types != 0 && project->art.n_decor_types > layout->n_decor_types)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the project has %d decor types, and this engine has room for %d"),
                       project->art.n_decor_types, layout->n_decor_types);
  for (int kind = KARST_TABLE_STATION; kind < KARST_N_TABLES; kind++)
    {
      const KarstTable *table = karst_records_table (layout, kind);
      int total = 0;

      for (int i = 0; i < project->n_levels; i++)
        total += karst_records_count (&project->levels[i], kind);
      if (table->counts != 0 && total > table->slots)
        return karst_fail (error, KARST_ERROR_LIMIT,
                           _ ("the levels have %d %s between them, and this engine has room for "
                              "%d"),
                           total, _ (table_titles[kind]), table->slots);
    }
  return TRUE;
}

gboolean
karst_layout_check (const KarstLayout *layout, const KarstProject *project, int index,
                    GError **error)
{
  if (index < 0)
    return check_shared (layout, project, error);

  const KarstLevel *level = &project->levels[index];

  for (int kind = KARST_TABLE_STATION; kind < KARST_N_TABLES; kind++)
    {
      const KarstTable *table = karst_records_table (layout, kind);
      const int count = karst_records_count (level, kind);
      const int misfit = karst_records_find_misfit (layout, kind, level);

      if (table->address != 0 && count < table->least)
        return karst_fail (error, KARST_ERROR_LIMIT,
                           _ ("level %d has too few %s for this engine: %d, where it needs %d"),
                           index + 1, _ (table_titles[kind]), count, table->least);
      if (table->address != 0 && count > table->slots)
        return karst_fail (error, KARST_ERROR_LIMIT,
                           _ ("level %d has too many %s for this engine: %d, where it has room "
                              "for %d"),
                           index + 1, _ (table_titles[kind]), count, table->slots);
      if (misfit >= 0)
        return karst_fail (
            error, KARST_ERROR_LIMIT,
            _ ("level %d, column %d: this engine’s %s cannot have that place or type"), index + 1,
            misfit, _ (table_titles[kind]));
    }
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        const int tile = level->map[row][column];

        if (tile != 0 && (row >= layout->map.rows || column >= layout->map.columns))
          return karst_fail (error, KARST_ERROR_LIMIT,
                             _ ("level %d, column %d, row %d: this engine’s map is only %d×%d"),
                             index + 1, column, row, layout->map.columns, layout->map.rows);
        if (layout->tiles != 0 && tile >= layout->n_tiles)
          return karst_fail (error, KARST_ERROR_LIMIT,
                             _ ("level %d, column %d, row %d: this engine has only %d tiles"),
                             index + 1, column, row, layout->n_tiles);
      }
  return TRUE;
}

/* Types may share frames, so only bytes that were edited are written. */
static gboolean
write_decor_type (const KarstLayout *layout, int type, const KarstSprite *sprite,
                  const KarstSprite *stored, uint8_t *memory, GError **error)
{
  uint8_t *entry = &memory[layout->decor_types + type * TYPE_SIZE];

  if (sprite->n_frames > stored->n_frames)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("decor type %d has %d frames, and this engine has room for %d"), type,
                       sprite->n_frames, stored->n_frames);
  if (sprite->n_frames != stored->n_frames)
    entry[TYPE_COUNT] = sprite->n_frames;
  entry[TYPE_COLOUR] = sprite->colour;
  for (int frame = 0; frame < sprite->n_frames; frame++)
    for (int i = 0; i < FRAME_SIZE; i++)
      {
        const uint8_t byte = sprite->frames[frame].lines[i / 2][i % 2];

        if (byte != stored->frames[frame].lines[i / 2][i % 2])
          memory[frame_byte (layout, entry, frame, i / 2, i % 2)] = byte;
      }
  return TRUE;
}

gboolean
karst_layout_write (const KarstLayout *layout, const KarstProject *project,
                    uint8_t memory[KARST_N_LOCATIONS], GError **error)
{
  g_autoptr (KarstProject) stored = karst_project_new ();
  const KarstArt *art = &project->art;

  for (int index = -1; index < project->n_levels; index++)
    if (!karst_layout_check (layout, project, index, error))
      return FALSE;

  karst_layout_read (layout, memory, stored);
  for (int type = 0; type < MIN (art->n_decor_types, layout->n_decor_types); type++)
    if (!write_decor_type (layout, type, &art->decor_types[type], &stored->art.decor_types[type],
                           memory, error))
      return FALSE;
  memcpy (&memory[layout->tiles], art->tile_sets[0].tiles, layout->n_tiles * KARST_TILE_SIZE);
  for (int tile = 0; layout->behaviours != 0 && tile < layout->n_tiles; tile++)
    if (art->tile_sets[0].behaviours[tile] != stored->art.tile_sets[0].behaviours[tile])
      memory[layout->behaviours + tile] = art->tile_sets[0].behaviours[tile];
  for (int index = 0; index < layout->n_levels; index++)
    for (int row = 0; row < layout->map.rows; row++)
      for (int column = 0; column < layout->map.columns; column++)
        memory[karst_layout_cell_address (layout, index, column, row)] =
            project->levels[index].map[row][column];
  for (int kind = 0; kind < KARST_N_TABLES; kind++)
    karst_records_write (layout, kind, project, stored, memory);
  return TRUE;
}
