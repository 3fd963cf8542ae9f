/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/sheet-import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/level-tiles.h"
#include "formats/pictures/item.h"
#include "machine/picture.h"
#include "model/bank.h"

#define LEFT_OUT (-1)

static guint
hash_lines (gconstpointer lines)
{
  guint64 bits;

  memcpy (&bits, lines, sizeof bits);
  return (guint) (bits % G_MAXINT);
}

static gboolean
are_same_lines (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, KARST_TILE_SIZE) == 0;
}

/* Each of these three gives the place in the bank of each of the sheet's cells. */

static void
place_from_start (KarstImport *import, const KarstSheet *sheet, int *places)
{
  const int count = karst_sheet_count (sheet);

  for (int i = 0; i < count; i++)
    places[i] = i < KARST_TILES ? i : LEFT_OUT;
  if (count > KARST_TILES)
    karst_import_note (import, _ ("The picture has %d cells; the first 256 became the tiles."),
                       count);
}

static gboolean
place_at (const KarstSheet *sheet, int first, int *places, GError **error)
{
  const int count = karst_sheet_count (sheet);
  const int columns = karst_bank_layout (KARST_BANK_TILES)->columns;
  const bool keeps_shape = first % columns + sheet->columns <= columns
                           && first / columns + sheet->rows <= KARST_TILES / columns;

  if (first + count > KARST_TILES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("there are %d tiles, and from $%02X on the bank has room for %d"), count,
                       (guint) first, KARST_TILES - first);
  for (int i = 0; i < count; i++)
    places[i] = first + (keeps_shape ? i / sheet->columns * columns + i % sheet->columns : i);
  return TRUE;
}

/* Without room for the whole picture, each drawing that the bank lacks takes one place. */
static gboolean
place_where_free (KarstImport *import, const KarstSheet *sheet, int *places, GError **error)
{
  const KarstTileSet *set = karst_import_get_tile_set (import);
  g_autoptr (GHashTable) known = g_hash_table_new (hash_lines, are_same_lines);
  bool is_free[KARST_TILES];
  int vacancies[KARST_TILES], n_vacancies = 0, n_new = 0;

  karst_bank_find_free (import->project, KARST_BANK_TILES,
                        karst_import_get_level (import)->tile_set, is_free);

  const int corner = karst_bank_find_room (KARST_BANK_TILES, is_free, sheet->columns, sheet->rows);

  if (corner >= 0)
    return place_at (sheet, corner, places, error);
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      g_hash_table_add (known, (gpointer) set->tiles[tile]);
      if (is_free[tile])
        vacancies[n_vacancies++] = tile;
    }
  for (int i = 0; i < karst_sheet_count (sheet); i++)
    {
      const bool is_new = g_hash_table_add (known, (gpointer) sheet->cells[i].lines);

      places[i] = is_new && n_new < n_vacancies ? vacancies[n_new] : LEFT_OUT;
      n_new += is_new;
    }
  if (n_new > n_vacancies)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("there are %d new tiles, and the bank has free places for %d; choose a "
                          "place, to replace the tiles there"),
                       n_new, n_vacancies);
  if (n_new < karst_sheet_count (sheet))
    karst_import_note (import, _ ("Cells left out, as they are blank or in the bank already: %d."),
                       karst_sheet_count (sheet) - n_new);
  return TRUE;
}

static gboolean
find_places (KarstImport *import, const KarstSheet *sheet, int *places, GError **error)
{
  if (import->options.placing == KARST_PLACE_WHERE_FREE)
    return place_where_free (import, sheet, places, error);
  if (import->options.placing == KARST_PLACE_AT)
    return place_at (sheet, import->options.place, places, error);
  place_from_start (import, sheet, places);
  return TRUE;
}

gboolean
karst_sheet_import_tiles (KarstImport *import, const KarstSheet *sheet, const int *behaviours,
                          GError **error)
{
  KarstTileSet *set = karst_import_get_tile_set (import);
  g_autofree int *places = g_new0 (int, karst_sheet_count (sheet));

  if (!find_places (import, sheet, places, error))
    return FALSE;
  for (int i = 0; i < karst_sheet_count (sheet); i++)
    {
      if (places[i] == LEFT_OUT)
        continue;
      memcpy (set->tiles[places[i]], sheet->cells[i].lines, KARST_TILE_SIZE);
      if (behaviours != NULL && i < KARST_TILES && behaviours[i] != KARST_UNSTATED)
        set->behaviours[places[i]] = behaviours[i];
      else if (import->options.placing == KARST_PLACE_WHERE_FREE)
        set->behaviours[places[i]] = karst_sheet_cell_is_blank (&sheet->cells[i])
                                         ? KARST_BEHAVIOUR_EMPTY
                                         : KARST_BEHAVIOUR_SOLID;
    }
  import->parts |= KARST_PARTS (TILES);
  return TRUE;
}

/* The lines of the sheet's cell that lands on the level's, or NULL. */
static const uint8_t *
lines_at (const KarstImport *import, const KarstSheet *sheet, int column, int row)
{
  const int x = column - import->options.origin_column, y = row - import->options.origin_row;

  return x >= 0 && x < sheet->columns && y >= 0 && y < sheet->rows
             ? sheet->cells[y * sheet->columns + x].lines
             : NULL;
}

static gboolean
import_map (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  KarstLevel *level = karst_import_get_level (import);
  g_autofree KarstIncomingTile *tiles = g_new (KarstIncomingTile, sizeof level->map);
  g_autoptr (GHashTable) by_lines = g_hash_table_new (hash_lines, are_same_lines);
  const uint8_t *lines;
  int n_tiles = 0, n_inside = 0;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        if ((lines = lines_at (import, sheet, column, row)) == NULL)
          continue;
        n_inside++;
        level->map[row][column] = 0;
        if (g_hash_table_contains (by_lines, lines))
          continue;
        tiles[n_tiles] =
            (KarstIncomingTile){ .number = KARST_UNSTATED, .behaviour = KARST_UNSTATED };
        karst_incoming_tile_set_art (&tiles[n_tiles], lines);
        g_hash_table_insert (by_lines, (gpointer) lines, &tiles[n_tiles++]);
      }
  if (n_tiles > KARST_TILES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the picture has %d different 8×8 cells; the limit is %d"), n_tiles,
                       KARST_TILES);
  if (!karst_import_place_tiles (import, tiles, n_tiles, error))
    return FALSE;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if ((lines = lines_at (import, sheet, column, row)) != NULL)
        karst_incoming_tile_put (g_hash_table_lookup (by_lines, lines), level,
                                 (KarstCell){ column, row });
  karst_import_note_outside (import, karst_sheet_count (sheet) - n_inside);
  karst_import_note (import, _ ("Different cells: %d. Those that are new tiles are solid."),
                     n_tiles);
  import->parts |= KARST_PARTS (MAP) | KARST_PARTS (TILES);
  return TRUE;
}

gboolean
karst_sheet_import (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  const KarstPart part = import->options.part;

  if (part == KARST_PART_SPRITES)
    {
      g_autoptr (KarstPixels) pixels = karst_sheet_render (sheet);

      return karst_item_import (import, pixels, error);
    }
  if (part == KARST_PART_MAP || (part == KARST_PART_AUTO && import->adds_level))
    return import_map (import, sheet, error);
  return karst_sheet_import_tiles (import, sheet, NULL, error);
}

void
karst_sheet_import_screen (KarstImport *import, const KarstSheet *sheet)
{
  uint8_t screen[KARST_SCREEN_SIZE];

  for (int y = 0; y < KARST_SCREEN_HEIGHT; y++)
    for (int column = 0; column < sheet->columns; column++)
      {
        const KarstSheetCell *cell = &sheet->cells[y / 8 * sheet->columns + column];

        screen[karst_screen_line_offset (y) + column] = cell->lines[y % 8];
        screen[karst_screen_attribute_offset (y) + column] = cell->attribute;
      }
  import->project->loading_screen =
      karst_shelf_put (&import->project->shelf, screen, sizeof screen);
  import->parts |= KARST_PARTS (SCREEN);
}
