/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/level-tiles.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/bank.h"
#include "model/overlay.h"
#include "model/tile-sets.h"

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

/* A draft of one tile set with the tiles in it. */
typedef struct
{
  KarstTileSet set;
  int index;
  uint8_t level_colour;
  Claim claims[KARST_TILES];
  bool is_taken[KARST_TILES]; /* by an incoming tile */
  bool is_in_use;             /* it is not the newcomer's alone */
  bool has_air;
  bool keeps_air; /* though the source's looks different */
} Bank;

static void
survey (Bank *bank, KarstImport *import, int index, bool fills_level)
{
  const KarstProject *project = import->project;
  const KarstLevel *level = karst_import_get_level (import);
  guint uses[KARST_TILES], old_uses[KARST_TILES];
  bool is_in_no_brush[KARST_TILES];

  memset (bank, 0, sizeof *bank);
  memcpy (&bank->set, &project->art.tile_sets[index], sizeof bank->set);
  bank->index = index;
  bank->level_colour = level->colour;
  bank->is_in_use = index != level->tile_set;
  karst_bank_count_tiles (project, index, uses);
  karst_bank_count_tiles (import->original, index, old_uses);
  memset (is_in_no_brush, true, sizeof is_in_no_brush);
  karst_bank_unmark_brushes (&bank->set, is_in_no_brush);
  for (int place = 1; place < KARST_TILES; place++)
    {
      const KarstTile tile = karst_tile_get (&bank->set, place);

      bank->is_in_use |= uses[place] > 0;
      bank->claims[place] = uses[place] > 0                ? CLAIM_CELLS
                            : !is_in_no_brush[place]       ? CLAIM_BRUSH
                            : old_uses[place] > 0          ? CLAIM_OLD_MAP
                            : !karst_tile_is_blank (&tile) ? CLAIM_DRAWING
                                                           : CLAIM_NONE;
    }
  bank->claims[0] =
      bank->is_in_use || !fills_level || karst_tile_sets_count_levels (project, index) > 1
          ? CLAIM_CELLS
          : CLAIM_OLD_MAP;
}

static bool
has_art (const KarstIncomingTile *tile)
{
  return tile->detail != KARST_ART_NONE;
}

static bool
has_bank_number (const KarstIncomingTile *tile)
{
  return tile->number >= 0 && tile->number < KARST_TILES;
}

/* Whether its own number is there to be had. Tile 0 cannot be animated. */
static bool
can_keep_number (const Bank *bank, const KarstIncomingTile *tile)
{
  return has_bank_number (tile) && !tile->is_mirrored && !bank->is_taken[tile->number]
         && (tile->number != 0 || tile->art.animation.n_frames == 0);
}

/* Whether the bank's tile already is what @tile would make it. */
static bool
holds (const Bank *bank, int place, const KarstIncomingTile *tile)
{
  const KarstTile there = karst_tile_get (&bank->set, place);

  return (tile->behaviour == KARST_UNSTATED || tile->behaviour == there.behaviour)
         && karst_incoming_tile_has_art_of (tile, &there, bank->level_colour);
}

static int
find_equal (const Bank *bank, const KarstIncomingTile *tile)
{
  for (int place = 0; place < KARST_TILES && has_art (tile); place++)
    if (holds (bank, place, tile))
      return place;
  return NOWHERE;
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
  karst_tile_put (&bank->set, place, &tile->art);
  bank->set.behaviours[place] = behaviour;
  take (bank, tile, place);
}

static void
draw_in_own_place (Bank *bank, KarstIncomingTile *tile)
{
  draw (bank, tile, tile->number,
        tile->behaviour != KARST_UNSTATED ? tile->behaviour : bank->set.behaviours[tile->number]);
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
  return has_bank_number (tile) ? bank->set.behaviours[tile->number] : KARST_BEHAVIOUR_SOLID;
}

/* The steps, in their order. Each sees only the tiles that have no place yet. */

static void
place_air (Bank *bank, KarstIncomingTile *tile)
{
  if (!tile->is_air)
    return;
  bank->has_air = true;
  take (bank, tile, 0);
  if (holds (bank, 0, tile))
    return;
  if (may_change (bank, 0) && tile->art.animation.n_frames == 0)
    draw_in_own_place (bank, tile);
  else
    bank->keeps_air = true;
}

static void
keep_equal (Bank *bank, KarstIncomingTile *tile)
{
  if (can_keep_number (bank, tile) && holds (bank, tile->number, tile))
    take (bank, tile, tile->number);
}

static void
replace_own (Bank *bank, KarstIncomingTile *tile)
{
  if (can_keep_number (bank, tile) && may_change (bank, tile->number))
    draw_in_own_place (bank, tile);
}

static void
share_equal (Bank *bank, KarstIncomingTile *tile)
{
  const int place = find_equal (bank, tile);

  if (place != NOWHERE)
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
      const KarstTile there = karst_tile_get (&bank->set, place);
      const int loss = has_art (tile) ? (int) bank->claims[place] : karst_tile_is_blank (&there);
      const int cost = 2 * loss + (there.behaviour != behaviour);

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
  if (has_art (tile))
    draw (bank, tile, place, behaviour);
  else
    take (bank, tile, place);
}

/* Gives the number of tiles that found no place. */
static int
fill (Bank *bank, KarstIncomingTile *const *tiles, guint n_tiles)
{
  static void (*const steps[]) (Bank *, KarstIncomingTile *) = {
    place_air, keep_equal, replace_own, share_equal, move,
  };
  int n_homeless = 0;

  for (guint i = 0; i < n_tiles; i++)
    tiles[i]->place = NOWHERE;
  for (size_t step = 0; step < G_N_ELEMENTS (steps); step++)
    for (guint i = 0; i < n_tiles; i++)
      if (tiles[i]->place == NOWHERE)
        steps[step](bank, tiles[i]);
  for (guint i = 0; i < n_tiles; i++)
    n_homeless += tiles[i]->place == NOWHERE;
  return n_homeless;
}

/* What is coming in. */
typedef struct
{
  KarstImport *import;
  KarstIncomingTile *const *tiles;
  guint n_tiles;
  bool fills_level;
} Arrival;

static bool
is_drawing (const KarstIncomingTile *tile)
{
  return has_art (tile) && !karst_tile_is_blank (&tile->art);
}

static bool
may_change_set (const Arrival *arrival)
{
  const KarstLevel *level = karst_import_get_level (arrival->import);
  bool brings_art = false;

  for (guint i = 0; i < arrival->n_tiles; i++)
    brings_art |= is_drawing (arrival->tiles[i]);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (level->map[row][column] != 0)
        return false;
  return brings_art && karst_project_may_have (arrival->import->project, KARST_FEATURE_TILE_SETS);
}

/* The set that has the most of the drawings, if that is half of them or more; else NOWHERE. */
static int
find_kindred_set (const Arrival *arrival, Bank *bank)
{
  const int n_sets = arrival->import->project->art.n_tile_sets;
  const int present = karst_import_get_level (arrival->import)->tile_set;
  int best = NOWHERE, most = 0;

  for (int step = 0; step < n_sets; step++)
    {
      int n_drawings = 0, n_held = 0;

      survey (bank, arrival->import, (present + step) % n_sets, arrival->fills_level);
      for (guint i = 0; i < arrival->n_tiles; i++)
        if (is_drawing (arrival->tiles[i]))
          {
            n_drawings++;
            n_held += find_equal (bank, arrival->tiles[i]) != NOWHERE;
          }
      if (2 * n_held >= n_drawings && n_held > most)
        {
          best = bank->index;
          most = n_held;
        }
    }
  return best;
}

static int
try_set (const Arrival *arrival, Bank *bank, int index)
{
  survey (bank, arrival->import, index, arrival->fills_level);
  return fill (bank, arrival->tiles, arrival->n_tiles);
}

/* A ladder that is drawn later has the tiles that it would have had, where there is room. */
static void
bring_ladder_tile (Bank *bank, const KarstTileSet *from, uint8_t number, uint8_t *place)
{
  KarstIncomingTile tile = { .number = number,
                             .behaviour = from->behaviours[number],
                             .detail = KARST_ART_EXACT,
                             .has_frames = true,
                             .art = karst_tile_get (from, number) };
  const int equal = find_equal (bank, &tile);

  if (equal != NOWHERE)
    *place = equal;
  else if (fill (bank, (KarstIncomingTile *[]){ &tile }, 1) == 0)
    *place = tile.place;
}

static char *
name_set (const KarstImport *import)
{
  char *name = g_filename_display_basename (
      import->options.path != NULL ? import->options.path : KARST_FIRST_TILE_SET_NAME);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

/* The project must have room for another set. */
static int
try_new_set (const Arrival *arrival, Bank *bank)
{
  KarstProject *project = arrival->import->project;
  KarstLevel *level = karst_import_get_level (arrival->import);
  const KarstTileSet *old = karst_import_get_tile_set (arrival->import);
  g_autofree char *name = name_set (arrival->import);

  karst_tile_sets_add (project, NULL, name, NULL);
  level->tile_set = project->art.n_tile_sets - 1;

  const int n_homeless = try_set (arrival, bank, level->tile_set);

  for (int side = 0; side < 2; side++)
    {
      bring_ladder_tile (bank, old, old->ladder.head[side], &bank->set.ladder.head[side]);
      bring_ladder_tile (bank, old, old->ladder.rung[side], &bank->set.ladder.rung[side]);
    }
  /* No map brings the overlay's pieces. */
  if (level->overlay_on)
    {
      memcpy (bank->set.pieces, old->pieces, sizeof old->pieces);
      memcpy (bank->set.piece_colours, old->piece_colours, sizeof old->piece_colours);
    }
  return n_homeless;
}

/* Leaves the outcome in @bank, and gives the number of tiles that found no place. */
static int
choose_set (const Arrival *arrival, Bank *bank)
{
  const int present = karst_import_get_level (arrival->import)->tile_set;

  survey (bank, arrival->import, present, arrival->fills_level);
  if (!bank->is_in_use || !may_change_set (arrival))
    return try_set (arrival, bank, present);

  const int kindred = find_kindred_set (arrival, bank);

  if (kindred != NOWHERE && try_set (arrival, bank, kindred) == 0)
    return 0;
  if (arrival->import->project->art.n_tile_sets < KARST_MAX_TILE_SETS)
    return try_new_set (arrival, bank);
  return try_set (arrival, bank, present);
}

static void
note_moves (const Arrival *arrival)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < arrival->n_tiles; i++)
    {
      const KarstIncomingTile *tile = arrival->tiles[i];

      if (tile->number != KARST_UNSTATED && !tile->is_mirrored && tile->place != tile->number)
        g_string_append_printf (moves, "%s$%02X → $%02X", moves->len > 0 ? ", " : "",
                                (guint) tile->number, (guint) tile->place);
    }
  if (moves->len > 0)
    karst_import_note (arrival->import, _ ("Tiles whose own numbers are taken or too high: %s."),
                       moves->str);
}

/* A tile that has only a behaviour is drawn as the present tile of its number is. */
static void
borrow_art (KarstIncomingTile *tile, const KarstTileSet *set)
{
  if (has_art (tile) || tile->behaviour == KARST_UNSTATED || !has_bank_number (tile))
    return;
  tile->art = karst_tile_get (set, tile->number);
  tile->detail = KARST_ART_EXACT;
  tile->has_frames = true;
}

gboolean
karst_import_place_tiles (KarstImport *import, const GPtrArray *tiles, bool fills_level,
                          GError **error)
{
  const Arrival arrival = { import, (KarstIncomingTile *const *) tiles->pdata, tiles->len,
                            fills_level };
  KarstLevel *level = karst_import_get_level (import);
  const int old_set = level->tile_set, n_old_sets = import->project->art.n_tile_sets;
  g_autofree Bank *bank = g_new (Bank, 1);

  for (guint i = 0; i < tiles->len; i++)
    borrow_art (tiles->pdata[i], karst_import_get_tile_set (import));

  const int n_homeless = choose_set (&arrival, bank);

  if (n_homeless > 0)
    return karst_fail (
        error, KARST_ERROR_LIMIT,
        _ ("the bank has no room for %d of the map’s tiles beside those in use; "
           "import it as a new level, or replace them by importing the part “tiles”"),
        n_homeless);
  level->tile_set = bank->index;
  memcpy (karst_import_get_tile_set (import), &bank->set, sizeof bank->set);
  if (bank->index != old_set)
    karst_import_note (import,
                       bank->index == n_old_sets ? _ ("The level has a new tile set, “%s”.")
                                                 : _ ("The level is drawn with the tile set “%s”."),
                       bank->set.name);
  if (bank->keeps_air)
    karst_import_note (import, _ ("Tile $00, the empty cell, stays as it is in the project."));
  note_moves (&arrival);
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
