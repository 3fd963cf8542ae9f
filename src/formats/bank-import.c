/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/bank-import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/bank.h"

#define LEFT_OUT (-1)

typedef struct
{
  KarstImport *import;
  const KarstIncomingTile *tiles;
  int columns;
  int rows;
  int count;
  int *places; /* the answer, for each tile */
} Block;

static void
place_from_start (const Block *block)
{
  for (int i = 0; i < block->count; i++)
    block->places[i] = i < KARST_TILES ? i : LEFT_OUT;
  if (block->count > KARST_TILES)
    karst_import_note (block->import,
                       _ ("The picture has %d cells; the first 256 became the tiles."),
                       block->count);
}

static gboolean
place_at (const Block *block, int first, GError **error)
{
  const int columns = karst_bank_layout (KARST_BANK_TILES)->columns;
  const bool keeps_shape = first % columns + block->columns <= columns
                           && first / columns + block->rows <= KARST_TILES / columns;

  if (first + block->count > KARST_TILES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("there are %d tiles, and from $%02X on the bank has room for %d"),
                       block->count, (guint) first, KARST_TILES - first);
  for (int i = 0; i < block->count; i++)
    block->places[i] =
        first + (keeps_shape ? i / block->columns * columns + i % block->columns : i);
  return TRUE;
}

static bool
is_in_bank (KarstImport *import, const KarstIncomingTile *tile)
{
  for (int place = 0; place < KARST_TILES; place++)
    {
      const KarstTile there = karst_tile_get (karst_import_get_tile_set (import), place);

      if (karst_incoming_tile_has_art_of (tile, &there, karst_import_get_level (import)->colour))
        return true;
    }
  return false;
}

/* Without room for the whole picture, each drawing that the bank lacks takes one place. */
static gboolean
place_where_free (const Block *block, GError **error)
{
  KarstImport *import = block->import;
  g_autoptr (GHashTable) known =
      g_hash_table_new (karst_incoming_tile_hash, karst_incoming_tile_equal);
  bool is_free[KARST_TILES];
  int vacancies[KARST_TILES], n_vacancies = 0, n_new = 0;

  karst_bank_find_free (import->project, KARST_BANK_TILES,
                        karst_import_get_level (import)->tile_set, is_free);

  const int corner = karst_bank_find_room (KARST_BANK_TILES, is_free, block->columns, block->rows);

  if (corner >= 0)
    return place_at (block, corner, error);
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (is_free[tile])
      vacancies[n_vacancies++] = tile;
  for (int i = 0; i < block->count; i++)
    {
      /* Far past the limit, it is enough to count. */
      const bool is_new = g_hash_table_add (known, (gpointer) &block->tiles[i])
                          && (n_new > KARST_TILES || !is_in_bank (import, &block->tiles[i]));

      block->places[i] = is_new && n_new < n_vacancies ? vacancies[n_new] : LEFT_OUT;
      n_new += is_new;
    }
  if (n_new > n_vacancies)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("there are %d new tiles, and the bank has free places for %d; choose a "
                          "place, to replace the tiles there"),
                       n_new, n_vacancies);
  if (n_new < block->count)
    karst_import_note (import, _ ("Cells left out, as they are blank or in the bank already: %d."),
                       block->count - n_new);
  return TRUE;
}

static gboolean
find_places (const Block *block, GError **error)
{
  if (block->import->options.placing == KARST_PLACE_WHERE_FREE)
    return place_where_free (block, error);
  if (block->import->options.placing == KARST_PLACE_AT)
    return place_at (block, block->import->options.place, error);
  place_from_start (block);
  return TRUE;
}

static void
redraw (KarstImport *import, const KarstIncomingTile *tile, int place, KarstTile *there)
{
  memcpy (there->lines, tile->art.lines, sizeof there->lines);
  if (tile->detail != KARST_ART_SHAPE)
    there->colour = tile->art.colour;
  if (place == 0 && tile->art.animation.n_frames > 0)
    karst_import_note (import, _ ("Tile $00 cannot be animated, so it has only its first frame."));
  else if (tile->has_frames)
    there->animation = tile->art.animation;
  else if (there->animation.n_frames > 0)
    karst_import_note (import, _ ("Tile $%02X is animated, and keeps its later frames."),
                       (guint) place);
}

static void
put (KarstImport *import, const KarstIncomingTile *tile, int place)
{
  const int columns = karst_bank_layout (KARST_BANK_TILES)->columns;
  KarstTileSet *set = karst_import_get_tile_set (import);
  KarstTile there = karst_tile_get (set, place);

  if (!karst_incoming_tile_has_art_of (tile, &there, karst_import_get_level (import)->colour))
    redraw (import, tile, place, &there);
  if (tile->behaviour != KARST_UNSTATED)
    there.behaviour = tile->behaviour;
  else if (import->options.placing == KARST_PLACE_WHERE_FREE)
    there.behaviour =
        karst_incoming_tile_is_unseen (tile) ? KARST_BEHAVIOUR_EMPTY : KARST_BEHAVIOUR_SOLID;
  karst_tile_put (set, place, &there);
  karst_import_add_clash (import, tile->clash, (KarstCell){ place % columns, place / columns });
}

gboolean
karst_import_tiles (KarstImport *import, const KarstIncomingTile *tiles, int columns, int rows,
                    GError **error)
{
  const int count = columns * rows;
  g_autofree int *places = g_new0 (int, count);

  if (!find_places (&(Block){ import, tiles, columns, rows, count, places }, error))
    return FALSE;
  for (int i = 0; i < count; i++)
    if (places[i] != LEFT_OUT)
      put (import, &tiles[i], places[i]);
  import->parts |= KARST_PARTS (TILES);
  return TRUE;
}
