/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/level-tiles.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/bank.h"
#include "model/overlay.h"

#define NOWHERE (-1)

/* What would be lost if a place in the bank were given to another tile, from least to most. */
typedef enum
{
  CLAIM_NONE,
  CLAIM_OLD_MAP, /* only the cells that the import replaces held it */
  CLAIM_DRAWING, /* it is drawn, and not yet used */
  CLAIM_BRUSH,
  CLAIM_CELLS, /* cells that stay hold it, so it never changes */
} Claim;

typedef struct
{
  KarstImport *import;
  KarstTileSet *set;
  Claim claims[KARST_TILES];
  bool is_taken[KARST_TILES]; /* by an incoming tile */
  bool is_in_use;             /* cells that stay are drawn with this set */
  bool has_air;
} Bank;

static bool
is_blank (const uint8_t lines[KARST_TILE_SIZE])
{
  return memcmp (lines, (const uint8_t[KARST_TILE_SIZE]){ 0 }, KARST_TILE_SIZE) == 0;
}

void
karst_incoming_tile_set_art (KarstIncomingTile *tile, const uint8_t lines[KARST_TILE_SIZE])
{
  tile->has_art = true;
  memcpy (tile->lines, lines, KARST_TILE_SIZE);
  if (tile->behaviour == KARST_UNSTATED && is_blank (lines))
    tile->behaviour = KARST_BEHAVIOUR_EMPTY;
}

static int
count_levels_of_set (const KarstProject *project, int tile_set)
{
  int count = 0;

  for (int i = 0; i < project->n_levels; i++)
    count += project->levels[i].tile_set == tile_set;
  return count;
}

static void
survey (Bank *bank)
{
  const KarstProject *project = bank->import->project;
  const int tile_set = karst_import_get_level (bank->import)->tile_set;
  guint uses[KARST_TILES], old_uses[KARST_TILES];
  bool is_in_no_brush[KARST_TILES];

  karst_bank_count_tiles (project, tile_set, uses);
  karst_bank_count_tiles (bank->import->original, tile_set, old_uses);
  memset (is_in_no_brush, true, sizeof is_in_no_brush);
  karst_bank_unmark_brushes (bank->set, is_in_no_brush);
  for (int place = 1; place < KARST_TILES; place++)
    {
      bank->is_in_use |= uses[place] > 0;
      bank->claims[place] = uses[place] > 0                       ? CLAIM_CELLS
                            : !is_in_no_brush[place]              ? CLAIM_BRUSH
                            : old_uses[place] > 0                 ? CLAIM_OLD_MAP
                            : !is_blank (bank->set->tiles[place]) ? CLAIM_DRAWING
                                                                  : CLAIM_NONE;
    }
  bank->claims[0] =
      bank->is_in_use || count_levels_of_set (project, tile_set) > 1 ? CLAIM_CELLS : CLAIM_OLD_MAP;
}

static bool
has_bank_number (const KarstIncomingTile *tile)
{
  return tile->number >= 0 && tile->number < KARST_TILES;
}

/* Whether the bank's tile already is what @tile would make it. */
static bool
holds (const Bank *bank, int place, const KarstIncomingTile *tile)
{
  return (!tile->has_art || memcmp (bank->set->tiles[place], tile->lines, KARST_TILE_SIZE) == 0)
         && (tile->behaviour == KARST_UNSTATED || tile->behaviour == bank->set->behaviours[place]);
}

/* A set that nothing else is drawn with is the newcomer's, to keep its numbers in. */
static bool
may_change (const Bank *bank, int place)
{
  return bank->claims[place] <= (bank->is_in_use ? CLAIM_OLD_MAP : CLAIM_BRUSH);
}

static void
take (Bank *bank, KarstIncomingTile *tile, int place)
{
  tile->place = place;
  bank->is_taken[place] = true;
}

static void
draw (Bank *bank, KarstIncomingTile *tile, int place, KarstBehaviour behaviour)
{
  memcpy (bank->set->tiles[place], tile->lines, KARST_TILE_SIZE);
  bank->set->behaviours[place] = behaviour;
  take (bank, tile, place);
}

static void
draw_in_own_place (Bank *bank, KarstIncomingTile *tile)
{
  draw (bank, tile, tile->number,
        tile->behaviour != KARST_UNSTATED ? tile->behaviour : bank->set->behaviours[tile->number]);
}

/* For a tile that moves. */
static KarstBehaviour
decide_behaviour (const Bank *bank, const KarstIncomingTile *tile)
{
  if (tile->behaviour != KARST_UNSTATED)
    return tile->behaviour;
  /* In a map without empty cells, the first tile is the background. */
  if (tile->number == 0)
    return bank->has_air ? KARST_BEHAVIOUR_SOLID : KARST_BEHAVIOUR_BACKDROP;
  return has_bank_number (tile) ? bank->set->behaviours[tile->number] : KARST_BEHAVIOUR_SOLID;
}

/* The steps, in their order. Each sees only the tiles that have no place yet. */

static void
borrow_art (Bank *bank, KarstIncomingTile *tile)
{
  if (!tile->has_art && tile->behaviour != KARST_UNSTATED && has_bank_number (tile))
    karst_incoming_tile_set_art (tile, bank->set->tiles[tile->number]);
}

static void
place_air (Bank *bank, KarstIncomingTile *tile)
{
  if (!tile->is_air)
    return;
  bank->has_air = true;
  take (bank, tile, 0);
  if (holds (bank, 0, tile))
    return;
  if (may_change (bank, 0))
    draw_in_own_place (bank, tile);
  else
    karst_import_note (bank->import,
                       _ ("Tile $00, the empty cell, stays as it is in the project."));
}

static void
keep_equal (Bank *bank, KarstIncomingTile *tile)
{
  if (has_bank_number (tile) && !bank->is_taken[tile->number] && holds (bank, tile->number, tile))
    take (bank, tile, tile->number);
}

static void
replace_own (Bank *bank, KarstIncomingTile *tile)
{
  if (has_bank_number (tile) && !bank->is_taken[tile->number] && may_change (bank, tile->number))
    draw_in_own_place (bank, tile);
}

static void
share_equal (Bank *bank, KarstIncomingTile *tile)
{
  for (int place = 0; place < KARST_TILES && tile->has_art && tile->place == NOWHERE; place++)
    if (holds (bank, place, tile))
      take (bank, tile, place);
}

/* A tile without art replaces nothing, and only needs a place where it can be seen. Between equals,
 * a place that behaves alike wins: some engines go by the number. */
static int
find_cheapest (const Bank *bank, const KarstIncomingTile *tile, KarstBehaviour behaviour)
{
  int best = NOWHERE, best_cost = G_MAXINT;

  for (int place = 1; place < KARST_TILES; place++)
    {
      const int loss =
          tile->has_art ? (int) bank->claims[place] : is_blank (bank->set->tiles[place]);
      const int cost = 2 * loss + (bank->set->behaviours[place] != behaviour);

      if (!bank->is_taken[place] && bank->claims[place] != CLAIM_CELLS && cost < best_cost)
        {
          best = place;
          best_cost = cost;
        }
    }
  return best;
}

static void
move (Bank *bank, KarstIncomingTile *tile)
{
  const KarstBehaviour behaviour = decide_behaviour (bank, tile);
  const int place = find_cheapest (bank, tile, behaviour);

  share_equal (bank, tile);
  if (tile->place != NOWHERE || place == NOWHERE)
    return;
  if (tile->has_art)
    draw (bank, tile, place, behaviour);
  else
    take (bank, tile, place);
}

static void
note_moves (KarstImport *import, const KarstIncomingTile *tiles, int n_tiles)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (const KarstIncomingTile *tile = tiles; tile < tiles + n_tiles; tile++)
    if (tile->number != KARST_UNSTATED && tile->place != tile->number)
      g_string_append_printf (moves, "%s$%02X → $%02X", moves->len > 0 ? ", " : "",
                              (guint) tile->number, (guint) tile->place);
  if (moves->len > 0)
    karst_import_note (import, _ ("Tiles whose own numbers are taken or too high: %s."),
                       moves->str);
}

gboolean
karst_import_place_tiles (KarstImport *import, KarstIncomingTile *tiles, int n_tiles,
                          GError **error)
{
  static void (*const steps[]) (Bank *, KarstIncomingTile *) = {
    borrow_art, place_air, keep_equal, replace_own, share_equal, move,
  };
  Bank bank = { .import = import, .set = karst_import_get_tile_set (import) };
  int n_homeless = 0;

  survey (&bank);
  for (int i = 0; i < n_tiles; i++)
    tiles[i].place = NOWHERE;
  for (size_t step = 0; step < G_N_ELEMENTS (steps); step++)
    for (int i = 0; i < n_tiles; i++)
      if (tiles[i].place == NOWHERE)
        steps[step](&bank, &tiles[i]);

  for (int i = 0; i < n_tiles; i++)
    n_homeless += tiles[i].place == NOWHERE;
  if (n_homeless > 0)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the bank has no room for %d of the map’s tiles beside those in use; to "
                          "replace them in every level, import the part “tiles” first"),
                       n_homeless);
  note_moves (import, tiles, n_tiles);
  return TRUE;
}

void
karst_incoming_tile_put (const KarstIncomingTile *tile, KarstLevel *level, KarstCell cell)
{
  const int column = cell.column / 2, row = cell.row / 2;

  level->map[cell.row][cell.column] = has_bank_number (tile) ? tile->number : tile->place;

  const uint16_t cover = karst_overlay_word (level, column, row);

  level->map[cell.row][cell.column] = tile->place;
  if (karst_overlay_word (level, column, row) != cover)
    level->overlay[row][column] = cover;
}
