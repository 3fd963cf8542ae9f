/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/transfer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/bank.h"
#include "model/overlay.h"
#include "model/tile-sets.h"
#include "model/tile.h"

#define UNWANTED (-2)
#define HOMELESS (-1)

/* The tiles or the pieces on their way. */
typedef struct
{
  KarstBank bank;
  int size;
  bool is_free[KARST_TILES];
  int places[KARST_TILES]; /* by their old numbers */
} Load;

typedef struct
{
  const KarstTileSet *from;
  KarstTileSet to; /* a copy, until all has found room */
  Load tiles;
  Load pieces;
} Transfer;

static bool
is_equal (const Transfer *transfer, const Load *load, int number, int place)
{
  const KarstTileSet *from = transfer->from, *to = &transfer->to;

  if (load->bank == KARST_BANK_PIECES)
    return memcmp (&from->pieces[number], &to->pieces[place], sizeof (KarstBitmap)) == 0
           && memcmp (&from->piece_colours[number], &to->piece_colours[place],
                      sizeof (KarstCellColours))
                  == 0;

  const KarstTile wanted = karst_tile_get (from, (uint8_t) number),
                  held = karst_tile_get (to, (uint8_t) place);

  return karst_tile_equal (&wanted, &held);
}

static bool
is_free (const Transfer *transfer, const Load *load, int number, int place)
{
  return load->is_free[place];
}

/* The steps, in their order. */
static const struct
{
  bool (*suits) (const Transfer *transfer, const Load *load, int number, int place);
  bool anywhere; /* or only under its own number */
} steps[] = {
  { is_equal, false },
  { is_equal, true },
  { is_free, false },
  { is_free, true },
};

/* Tiles stay on their side of $80 while there is room there, so that the overlay follows them. */
static void
try_step (Transfer *transfer, Load *load, size_t step, int number)
{
  const int side = number & KARST_FIRST_INTERIOR_TILE;

  for (int i = 0; i < load->size && load->places[number] == HOMELESS; i++)
    {
      const int place = i ^ side;

      if ((place == number || steps[step].anywhere)
          && steps[step].suits (transfer, load, number, place))
        {
          karst_bank_copy (load->bank, &transfer->to, place, transfer->from, number);
          load->is_free[place] = false;
          load->places[number] = place;
        }
    }
}

/* Gives how many found no room. */
static int
settle (Transfer *transfer, Load *load)
{
  int n_homeless = 0;

  for (size_t step = 0; step < G_N_ELEMENTS (steps); step++)
    for (int number = 0; number < load->size; number++)
      try_step (transfer, load, step, number);
  for (int number = 0; number < load->size; number++)
    n_homeless += load->places[number] == HOMELESS;
  return n_homeless;
}

static void
want (Load *load, int number)
{
  if (load->places[number] == UNWANTED)
    load->places[number] = HOMELESS;
}

static void
init_load (Load *load, const KarstProject *project, KarstBank bank, int to)
{
  load->bank = bank;
  load->size = karst_bank_size (&project->art, bank);
  karst_bank_find_free (project, bank, to, load->is_free);
  for (int number = 0; number < load->size; number++)
    load->places[number] = UNWANTED;
}

static Transfer *
begin (const KarstProject *project, int to, const KarstTileSet *from)
{
  Transfer *transfer = g_new (Transfer, 1);

  transfer->from = from;
  memcpy (&transfer->to, &project->art.tile_sets[to], sizeof transfer->to);
  init_load (&transfer->tiles, project, KARST_BANK_TILES, to);
  init_load (&transfer->pieces, project, KARST_BANK_PIECES, to);
  return transfer;
}

/* What is painted counts even while the level's overlay is switched off. */
static uint16_t
get_cover (const KarstLevel *level, int column, int row)
{
  const uint16_t painted = level->overlay[row / 2][column / 2];

  return painted != KARST_OVERLAY_DERIVED ? painted
                                          : karst_overlay_word (level, column / 2, row / 2);
}

static bool
decides_cover (int column, int row)
{
  return column % 2 == 0 && row % 2 == 0;
}

static void
renumber_cell (const Transfer *transfer, KarstLevel *level, int column, int row)
{
  uint16_t cover = get_cover (level, column, row);

  level->map[row][column] = (uint8_t) transfer->tiles.places[level->map[row][column]];
  if (!decides_cover (column, row))
    return;

  if (cover != KARST_OVERLAY_BLANK)
    cover = (cover & ~KARST_OVERLAY_NUMBER_MASK)
            | transfer->pieces.places[cover & KARST_OVERLAY_NUMBER_MASK];
  if (cover != get_cover (level, column, row))
    level->overlay[row / 2][column / 2] = cover;
}

static gboolean
find_room (Transfer *transfer, GError **error)
{
  const int n_tiles = settle (transfer, &transfer->tiles),
            n_pieces = settle (transfer, &transfer->pieces);

  if (n_tiles > 0)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       ngettext ("“%s” is %d free tile short; clear some that no level uses",
                                 "“%s” is %d free tiles short; clear some that no level uses",
                                 n_tiles),
                       transfer->to.name, n_tiles);
  if (n_pieces > 0)
    return karst_fail (
        error, KARST_ERROR_LIMIT,
        ngettext ("“%s” is %d free overlay piece short; clear some that no level uses",
                  "“%s” is %d free overlay pieces short; clear some that no level uses", n_pieces),
        transfer->to.name, n_pieces);
  return TRUE;
}

static gboolean
take_cells (Transfer *transfer, KarstLevel *level, const KarstRegion *region, GError **error)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column])
        {
          const uint16_t cover = get_cover (level, column, row);

          want (&transfer->tiles, level->map[row][column]);
          if (decides_cover (column, row) && cover != KARST_OVERLAY_BLANK)
            want (&transfer->pieces, cover & KARST_OVERLAY_NUMBER_MASK);
        }
  if (!find_room (transfer, error))
    return FALSE;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column])
        renumber_cell (transfer, level, column, row);
  return TRUE;
}

static void
finish (const Transfer *transfer, KarstProject *project, int to, KarstLevel *level)
{
  memcpy (&project->art.tile_sets[to], &transfer->to, sizeof transfer->to);
  level->tile_set = (uint8_t) to;
}

gboolean
karst_transfer_cells (KarstProject *project, int to, const KarstTileSet *from, KarstLevel *level,
                      const KarstRegion *region, GError **error)
{
  g_autofree Transfer *transfer = begin (project, to, from);

  transfer->tiles.places[0] = 0;
  if (!take_cells (transfer, level, region, error))
    return FALSE;
  finish (transfer, project, to, level);
  return TRUE;
}

static bool
is_in_use (const Transfer *transfer, const KarstTerrain *terrain)
{
  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    if (terrain->tiles[slot] != 0 && transfer->tiles.places[terrain->tiles[slot]] != UNWANTED)
      return true;
  return false;
}

static bool
has_terrain (const KarstTileSet *set, const KarstTerrain *terrain)
{
  for (int i = 0; i < set->n_terrains; i++)
    if (memcmp (set->terrains[i].tiles, terrain->tiles, sizeof terrain->tiles) == 0)
      return true;
  return false;
}

static void
take_terrain (Transfer *transfer, const KarstTerrain *terrain)
{
  g_autofree Transfer *trial = g_memdup2 (transfer, sizeof *transfer);
  KarstTileSet *set = &trial->to;
  KarstTerrain taken = { .name = terrain->name };

  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    if (terrain->tiles[slot] != 0)
      want (&trial->tiles, terrain->tiles[slot]);
  if (settle (trial, &trial->tiles) > 0 || set->n_terrains == KARST_MAX_TERRAINS)
    return;

  for (int slot = 0; slot < KARST_TERRAIN_TILES; slot++)
    if (terrain->tiles[slot] != 0)
      taken.tiles[slot] = (uint8_t) trial->tiles.places[terrain->tiles[slot]];
  if (has_terrain (set, &taken))
    return;

  set->terrains[set->n_terrains++] = taken;
  memcpy (transfer, trial, sizeof *transfer);
}

gboolean
karst_transfer_level (KarstProject *project, int index, int to, GError **error)
{
  KarstLevel *level = &project->levels[index];
  const KarstTileSet *from = karst_art_tile_set (&project->art, level);
  const KarstRegion all = karst_region_box ((KarstBox){ 0, 0, KARST_COLUMNS, KARST_ROWS });
  const KarstTile air = karst_tile_get (&project->art.tile_sets[to], 0);
  g_autofree Transfer *transfer = begin (project, to, from);

  if (karst_tile_sets_count_levels (project, to) == 0 && karst_tile_is_blank (&air))
    karst_bank_copy (KARST_BANK_TILES, &transfer->to, 0, from, 0);
  if (!take_cells (transfer, level, &all, error))
    return FALSE;

  for (int i = 0; i < from->n_terrains; i++)
    if (is_in_use (transfer, &from->terrains[i]))
      take_terrain (transfer, &from->terrains[i]);
  finish (transfer, project, to, level);
  return TRUE;
}
