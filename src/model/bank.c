/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/bank.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/list.h"
#include "model/object-record.h"
#include "model/overlay.h"
#include "model/tile.h"

void
karst_bank_count_tiles (const KarstProject *project, int tile_set, guint uses[KARST_TILES])
{
  memset (uses, 0, KARST_TILES * sizeof *uses);
  for (int i = 0; i < project->n_levels; i++)
    for (int row = 0; row < KARST_ROWS && project->levels[i].tile_set == tile_set; row++)
      for (int column = 0; column < KARST_COLUMNS; column++)
        uses[project->levels[i].map[row][column]]++;
}

void
karst_bank_count_pieces (const KarstProject *project, int tile_set,
                         guint uses[KARST_OVERLAY_PIECES])
{
  memset (uses, 0, KARST_OVERLAY_PIECES * sizeof *uses);
  for (int i = 0; i < project->n_levels; i++)
    for (int row = 0; row < KARST_OVERLAY_ROWS && project->levels[i].tile_set == tile_set; row++)
      for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
        {
          const uint16_t word = karst_overlay_word (&project->levels[i], column, row);

          uses[word & KARST_OVERLAY_NUMBER_MASK] += word != KARST_OVERLAY_BLANK;
        }
}

static void
count_types (const KarstProject *project, KarstObjectKind kind, guint *uses, int n_types)
{
  memset (uses, 0, n_types * sizeof *uses);
  for (const KarstLevel *level = project->levels; level < project->levels + project->n_levels;
       level++)
    for (KarstObject object = { kind, 0 }; karst_object_exists (level, object); object.index++)
      uses[karst_object_get_type (level, object)]++;
}

void
karst_bank_count_decor (const KarstProject *project, guint uses[KARST_MAX_DECOR_TYPES])
{
  count_types (project, KARST_OBJECT_DECOR, uses, KARST_MAX_DECOR_TYPES);
}

void
karst_bank_count_enemies (const KarstProject *project, guint uses[KARST_MAX_ENEMY_TYPES])
{
  count_types (project, KARST_OBJECT_ENEMY, uses, KARST_MAX_ENEMY_TYPES);
}

bool
karst_bank_count_uses (const KarstProject *project, KarstBank bank, int tile_set,
                       guint uses[KARST_TILES])
{
  if (bank == KARST_BANK_TILES)
    karst_bank_count_tiles (project, tile_set, uses);
  else if (bank == KARST_BANK_PIECES)
    karst_bank_count_pieces (project, tile_set, uses);
  else if (bank == KARST_BANK_DECOR)
    karst_bank_count_decor (project, uses);
  else if (bank == KARST_BANK_ENEMIES)
    karst_bank_count_enemies (project, uses);
  else
    return false;
  return true;
}

static void
mark_taken (const void *tiles, size_t count, bool is_free[KARST_TILES])
{
  for (const uint8_t *tile = tiles; count > 0; tile++, count--)
    is_free[*tile] = false;
}

void
karst_bank_unmark_brushes (const KarstTileSet *set, bool is_free[KARST_TILES])
{
  for (int i = 0; i < set->n_terrains; i++)
    mark_taken (set->terrains[i].tiles, KARST_TERRAIN_TILES, is_free);
  for (int i = 0; i < KARST_STAMP_SLOTS; i++)
    mark_taken (set->stamps[i].tiles, sizeof set->stamps[i].tiles, is_free);
  mark_taken (&set->ladder, sizeof set->ladder, is_free);
}

static bool
is_blank (const KarstTileSet *set, KarstBank bank, int index)
{
  const KarstTile tile = karst_tile_get (set, (uint8_t) index);

  return bank == KARST_BANK_TILES ? karst_tile_is_blank (&tile)
                                  : karst_overlay_piece_is_blank (set, index);
}

void
karst_bank_find_free (const KarstProject *project, KarstBank bank, int tile_set,
                      bool is_free[KARST_TILES])
{
  guint uses[KARST_TILES] = { 0 };

  karst_bank_count_uses (project, bank, tile_set, uses);
  memset (is_free, false, KARST_TILES * sizeof *is_free);
  for (int index = bank == KARST_BANK_TILES ? 1 : 0; index < karst_bank_size (&project->art, bank);
       index++)
    is_free[index] = uses[index] == 0 && is_blank (&project->art.tile_sets[tile_set], bank, index);
  if (bank == KARST_BANK_TILES)
    karst_bank_unmark_brushes (&project->art.tile_sets[tile_set], is_free);
}

static bool
has_room_at (int corner, int grid_columns, const bool is_free[KARST_TILES], int columns, int rows)
{
  if (corner % grid_columns + columns > grid_columns
      || corner + (rows - 1) * grid_columns >= KARST_TILES)
    return false;

  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      if (!is_free[corner + y * grid_columns + x])
        return false;
  return true;
}

int
karst_bank_find_room (KarstBank bank, const bool is_free[KARST_TILES], int columns, int rows)
{
  for (int corner = 0; corner < KARST_TILES; corner++)
    if (has_room_at (corner, karst_bank_layout (bank)->columns, is_free, columns, rows))
      return corner;
  return -1;
}

int
karst_bank_find_duplicate (const KarstTileSet *set, uint8_t tile)
{
  const KarstTile wanted = karst_tile_get (set, tile);

  if (karst_tile_is_blank (&wanted))
    return -1;

  for (uint8_t other = tile + 1; other != tile; other++)
    {
      const KarstTile candidate = karst_tile_get (set, other);

      if (karst_tile_equal (&candidate, &wanted))
        return other;
    }
  return -1;
}

static void
swap_memory (void *a, void *b, size_t size)
{
  g_autofree void *kept = g_memdup2 (a, size);

  memmove (a, b, size);
  memcpy (b, kept, size);
}

static void
swap_numbers (void *tiles, size_t count, uint8_t a, uint8_t b)
{
  for (uint8_t *tile = tiles; count > 0; tile++, count--)
    if (*tile == a || *tile == b)
      *tile ^= a ^ b;
}

/* Two interior tiles take their covers with them. */
static void
swap_pieces (KarstProject *project, int tile_set, uint8_t a, uint8_t b)
{
  KarstTileSet *set = &project->art.tile_sets[tile_set];

  swap_memory (&set->pieces[a], &set->pieces[b], sizeof (KarstBitmap));
  swap_memory (&set->piece_colours[a], &set->piece_colours[b], sizeof (KarstCellColours));

  for (int i = 0; i < project->n_levels; i++)
    for (int row = 0; row < KARST_OVERLAY_ROWS && project->levels[i].tile_set == tile_set; row++)
      for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
        {
          uint16_t *word = &project->levels[i].overlay[row][column];
          const uint8_t piece = *word & KARST_OVERLAY_NUMBER_MASK;

          if ((*word & KARST_OVERLAY_PIECE) == KARST_OVERLAY_PIECE && (piece == a || piece == b))
            *word ^= a ^ b;
        }
}

/* A tile that crosses $80 gains or loses its cover wherever it decides an overlay cell. */
static gboolean
check_cover_stays (const KarstLevel *level, int number, uint8_t a, uint8_t b, GError **error)
{
  for (int row = 0; row < KARST_ROWS && level->overlay_on; row += 2)
    for (int column = 0; column < KARST_COLUMNS; column += 2)
      {
        const uint8_t tile = level->map[row][column];

        if ((tile == a || tile == b)
            && level->overlay[row / 2][column / 2] == KARST_OVERLAY_DERIVED)
          return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                             _ ("tile $%02X cannot cross $80: the overlay of level %d would change "
                                "at column %d, row %d"),
                             tile, number, column, row);
      }
  return TRUE;
}

static gboolean
check_swap (const KarstProject *project, int tile_set, uint8_t a, uint8_t b, GError **error)
{
  const bool crosses = (a >= KARST_FIRST_INTERIOR_TILE) != (b >= KARST_FIRST_INTERIOR_TILE);

  if (a == 0 || b == 0)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("tile $00 cannot move: it is the empty cell"));
  if (!karst_project_may_have (project, KARST_FEATURE_BEHAVIOURS)
      && project->art.tile_sets[tile_set].behaviours[a]
             != project->art.tile_sets[tile_set].behaviours[b])
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("tiles $%02X and $%02X behave differently, and this engine tells them "
                          "apart by their numbers"),
                       a, b);

  for (int i = 0; crosses && i < project->n_levels; i++)
    if (project->levels[i].tile_set == tile_set
        && !check_cover_stays (&project->levels[i], i + 1, a, b, error))
      return FALSE;
  return TRUE;
}

gboolean
karst_bank_swap_tiles (KarstProject *project, int tile_set, uint8_t a, uint8_t b, GError **error)
{
  KarstTileSet *set = &project->art.tile_sets[tile_set];
  const KarstTile first = karst_tile_get (set, a), second = karst_tile_get (set, b);

  if (!check_swap (project, tile_set, a, b, error))
    return FALSE;

  karst_tile_put (set, a, &second);
  karst_tile_put (set, b, &first);
  if (a >= KARST_FIRST_INTERIOR_TILE && b >= KARST_FIRST_INTERIOR_TILE)
    swap_pieces (project, tile_set, a - KARST_FIRST_INTERIOR_TILE, b - KARST_FIRST_INTERIOR_TILE);

  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tile_set == tile_set)
      swap_numbers (project->levels[i].map, sizeof project->levels[i].map, a, b);
  for (int i = 0; i < set->n_terrains; i++)
    swap_numbers (set->terrains[i].tiles, KARST_TERRAIN_TILES, a, b);
  for (int i = 0; i < KARST_STAMP_SLOTS; i++)
    swap_numbers (set->stamps[i].tiles, sizeof set->stamps[i].tiles, a, b);
  swap_numbers (&set->ladder, sizeof set->ladder, a, b);
  return TRUE;
}

gboolean
karst_bank_add_decor_type (KarstProject *project, GError **error)
{
  KarstArt *art = &project->art;

  if (art->n_decor_types == KARST_MAX_DECOR_TYPES)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a project holds at most %d decor types"),
                       KARST_MAX_DECOR_TYPES);

  art->decor_types[art->n_decor_types++] =
      (KarstSprite){ .n_frames = 1, .colour = KARST_BRIGHT_WHITE };
  return TRUE;
}

/* Moves the objects of later types down by one, unless some object has @type itself. */
static gboolean
vacate_type (KarstProject *project, KarstObjectKind kind, int type, GError **error)
{
  for (int i = 0; i < project->n_levels; i++)
    for (KarstObject it = { kind, 0 }; karst_object_exists (&project->levels[i], it); it.index++)
      if (karst_object_get_type (&project->levels[i], it) == type)
        return karst_fail (
            error, KARST_ERROR_INVALID,
            kind == KARST_OBJECT_DECOR
                ? _ ("level %d uses this decor type at column %d; delete it there first")
                : _ ("level %d uses this enemy type at column %d; delete it there first"),
            i + 1, karst_object_bounds (&project->levels[i], it).column);

  for (KarstLevel *level = project->levels; level < project->levels + project->n_levels; level++)
    for (KarstObject it = { kind, 0 }; karst_object_exists (level, it); it.index++)
      if (karst_object_get_type (level, it) > type)
        karst_object_store_type (level, it, karst_object_get_type (level, it) - 1);
  return TRUE;
}

gboolean
karst_bank_remove_decor_type (KarstProject *project, int type, GError **error)
{
  KarstArt *art = &project->art;

  g_return_val_if_fail (type >= 0 && type < art->n_decor_types, FALSE);

  if (!vacate_type (project, KARST_OBJECT_DECOR, type, error))
    return FALSE;
  karst_list_remove (art->decor_types, &art->n_decor_types, type);
  return TRUE;
}

gboolean
karst_bank_add_enemy_type (KarstProject *project, const KarstEnemyType *type, GError **error)
{
  KarstArt *art = &project->art;

  if (art->n_enemy_types == KARST_MAX_ENEMY_TYPES)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a project holds at most %d enemy types"),
                       KARST_MAX_ENEMY_TYPES);
  memcpy (&art->enemy_types[art->n_enemy_types++], type, sizeof *type);
  return TRUE;
}

gboolean
karst_bank_remove_enemy_type (KarstProject *project, int type, GError **error)
{
  KarstArt *art = &project->art;

  g_return_val_if_fail (type >= 0 && type < art->n_enemy_types, FALSE);

  if (art->n_enemy_types == 1)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a project needs at least one enemy type"));
  if (!vacate_type (project, KARST_OBJECT_ENEMY, type, error))
    return FALSE;
  karst_list_remove (art->enemy_types, &art->n_enemy_types, type);
  return TRUE;
}

gboolean
karst_bank_add_terrain (KarstTileSet *set, uint8_t tile, GError **error)
{
  if (set->n_terrains == KARST_MAX_TERRAINS)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("a tile set holds at most %d terrains"),
                       KARST_MAX_TERRAINS);

  KarstTerrain *terrain = &set->terrains[set->n_terrains++];
  g_autofree char *name = g_strdup_printf (_ ("Terrain %d"), set->n_terrains);

  terrain->name = g_intern_string (name);
  memset (terrain->tiles, tile, sizeof terrain->tiles);
  return TRUE;
}

void
karst_bank_remove_terrain (KarstTileSet *set, int index)
{
  karst_list_remove (set->terrains, &set->n_terrains, index);
}

void
karst_bank_replace_tile (KarstProject *project, int tile_set, uint8_t tile, const KarstStamp *stamp)
{
  for (KarstLevel *level = project->levels; level < project->levels + project->n_levels; level++)
    {
      const KarstRegion region = karst_region_of_tile (level, tile);

      if (level->tile_set == tile_set)
        karst_stamp_fill (stamp, level, &region, (KarstCell){ 0, 0 });
    }
}

static gboolean
duplicate_enemy_type (KarstProject *project, KarstMosaic *mosaic, GError **error)
{
  KarstArt *art = &project->art;

  if (!karst_bank_add_enemy_type (project, &art->enemy_types[karst_mosaic_first (mosaic)], error))
    return FALSE;
  *mosaic = karst_mosaic_single (KARST_BANK_ENEMIES, art->n_enemy_types - 1);
  return TRUE;
}

static gboolean
duplicate_decor_type (KarstProject *project, KarstMosaic *mosaic, GError **error)
{
  KarstArt *art = &project->art;
  const int added = art->n_decor_types;

  if (!karst_bank_add_decor_type (project, error))
    return FALSE;

  art->decor_types[added] = art->decor_types[karst_mosaic_first (mosaic)];
  mosaic->pictures[0][0] = (int16_t) added;
  return TRUE;
}

void
karst_bank_copy (KarstBank bank, KarstTileSet *to, int to_index, const KarstTileSet *from,
                 int from_index)
{
  if (bank == KARST_BANK_TILES)
    {
      const KarstTile tile = karst_tile_get (from, (uint8_t) from_index);

      karst_tile_put (to, (uint8_t) to_index, &tile);
    }
  else
    {
      to->pieces[to_index] = from->pieces[from_index];
      to->piece_colours[to_index] = from->piece_colours[from_index];
    }
}

bool
karst_bank_can_duplicate (KarstBank bank)
{
  return bank != KARST_BANK_SPRITES && bank < KARST_BANK_FONT;
}

gboolean
karst_bank_duplicate (KarstProject *project, KarstMosaic *mosaic, GError **error)
{
  const int grid_columns = karst_bank_layout (mosaic->bank)->columns;
  bool is_free[KARST_TILES];
  int corner;

  g_return_val_if_fail (karst_bank_can_duplicate (mosaic->bank) && mosaic->columns > 0, FALSE);

  if (mosaic->bank == KARST_BANK_DECOR)
    return duplicate_decor_type (project, mosaic, error);
  if (mosaic->bank == KARST_BANK_ENEMIES)
    return duplicate_enemy_type (project, mosaic, error);

  karst_bank_find_free (project, mosaic->bank, mosaic->tile_set, is_free);
  for (int index = 0; index < KARST_TILES; index++)
    is_free[index] = is_free[index] && !karst_mosaic_has (mosaic, index);
  corner = karst_bank_find_room (mosaic->bank, is_free, mosaic->columns, mosaic->rows);
  if (corner < 0)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("This bank has no free place of %d×%d"),
                       mosaic->columns, mosaic->rows);

  for (int y = 0; y < mosaic->rows; y++)
    for (int x = 0; x < mosaic->columns; x++)
      if (mosaic->pictures[y][x] != KARST_NO_PICTURE)
        {
          KarstTileSet *set = &project->art.tile_sets[mosaic->tile_set];
          const int from = mosaic->pictures[y][x];

          mosaic->pictures[y][x] = (int16_t) (corner + y * grid_columns + x);
          karst_bank_copy (mosaic->bank, set, mosaic->pictures[y][x], set, from);
        }
  return TRUE;
}
