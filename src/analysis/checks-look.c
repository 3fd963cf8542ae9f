/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether the player can see what matters, in the colours that the level has. */

#include <glib/gi18n.h>

#include "analysis/check.h"
#include "model/objects.h"
#include "model/overlay.h"

static const KarstCell sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

static uint8_t
tile_at (const KarstInspection *it, KarstCell cell)
{
  return it->level->map[cell.row][(uint8_t) cell.column];
}

static uint8_t
attribute_at (const KarstInspection *it, KarstCell cell)
{
  return karst_scenery_attribute (it->level, it->tile_set, cell, false);
}

static bool
is_harmless (const KarstInspection *it, KarstCell cell)
{
  return it->tile_set->behaviours[tile_at (it, cell)] <= KARST_BEHAVIOUR_BACKDROP;
}

/* A bit for each colour that the cell shows in any frame. Brightness is too faint to count. */
static guint
list_colours (const KarstInspection *it, KarstCell cell)
{
  const uint8_t tile = tile_at (it, cell), attribute = attribute_at (it, cell);
  const guint ink = 1u << (attribute & KARST_ATTRIBUTE_INK);
  const guint paper = 1u << ((attribute & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT);
  guint colours = 0;

  for (int frame = 0; frame < karst_tile_set_count_frames (it->tile_set, tile); frame++)
    for (int y = 0; y < KARST_TILE_SIZE; y++)
      {
        const uint8_t bits = karst_tile_set_lines (it->tile_set, tile, frame)[y];

        colours |= (bits != 0x00 ? ink : 0) | (bits != 0xFF ? paper : 0);
      }
  return colours;
}

/* A plain tile is seen by its edge, and one that lies deep in rock need not be seen at all. */
static bool
merges_with_air (const KarstInspection *it, KarstCell cell)
{
  const guint colours = list_colours (it, cell);
  const bool is_plain = (colours & (colours - 1)) == 0;

  for (size_t i = 0; i < G_N_ELEMENTS (sides) && is_plain; i++)
    {
      const KarstCell next = { cell.column + sides[i].column, cell.row + sides[i].row };

      if (next.row >= 0 && next.row < KARST_ROWS && is_harmless (it, next)
          && list_colours (it, next) == colours)
        return true;
    }
  return false;
}

static void
check_tiles (const KarstInspection *it)
{
  KarstCell first = { 0, 0 };
  int count = 0;

  for (KarstCell cell = { 0, 0 }; cell.column < KARST_COLUMNS; cell.column++)
    for (cell.row = 0; cell.row < KARST_ROWS; cell.row++)
      if (!is_harmless (it, cell) && merges_with_air (it, cell) && count++ == 0)
        first = cell;
  if (count > 0)
    karst_check_report (
        it, KARST_SEVERITY_WARNING, &first,
        ngettext (
            "%d cell of wall or hazard looks like the air beside it; draw or colour tile $%02X",
            "%d cells of wall or hazard look like the air beside them; draw or colour their tiles, "
            "such as $%02X",
            count),
        count, tile_at (it, first));
}

static bool
is_lost_at (const KarstInspection *it, KarstPictureRef ref, KarstCell cell)
{
  return karst_attribute_is_plain (
      karst_picture_colour (&it->project->art, ref, attribute_at (it, cell)));
}

static void
report_lost (const KarstInspection *it, const char *title, KarstCell cell)
{
  karst_check_report (
      it, KARST_SEVERITY_WARNING, &cell,
      _ ("“%s” cannot be seen: its ink is the colour of the paper behind it. Change one of them"),
      title);
}

/* For what may go wherever there is no wall. */
static void
check_roamer (const KarstInspection *it, KarstSpriteKind kind, const char *title)
{
  const KarstPictureRef ref = { .bank = KARST_BANK_SPRITES, .index = kind };

  for (KarstCell cell = { 0, 0 }; cell.column < KARST_COLUMNS; cell.column++)
    for (cell.row = 0; cell.row < KARST_ROWS; cell.row++)
      if (is_harmless (it, cell) && is_lost_at (it, ref, cell))
        {
          report_lost (it, title != NULL ? title : _ (karst_sprite_shape (kind)->title), cell);
          return;
        }
}

static bool
has_pad (const KarstInspection *it)
{
  for (KarstCell cell = { 0, 0 }; cell.row < KARST_ROWS; cell.row++)
    for (cell.column = 0; cell.column < KARST_COLUMNS; cell.column++)
      if (it->tile_set->behaviours[tile_at (it, cell)] == KARST_BEHAVIOUR_PAD)
        return true;
  return false;
}

static bool
is_wholly_lost (const KarstInspection *it, const KarstPlacedPicture *placed)
{
  const KarstArt *art = &it->project->art;
  const KarstPictureShape shape = karst_picture_shape (art, placed->ref);
  const int last_row = MIN ((placed->top + shape.height - 1) / KARST_TILE_SIZE, KARST_ROWS - 1);

  for (int row = placed->top / KARST_TILE_SIZE; row <= last_row; row++)
    for (int x = 0; x < shape.width / KARST_TILE_SIZE; x++)
      if (!is_lost_at (it, placed->ref, (KarstCell){ placed->column + x, row }))
        return false;
  return karst_cell_colours_follow_level (karst_picture_get_colours (art, placed->ref));
}

/* Each picture is reported once, where it first stands. */
static void
check_objects (const KarstInspection *it)
{
  bool reported[KARST_N_BANKS][KARST_TILES] = { { false } };

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (it->level, &object);)
    {
      KarstPlacedPicture placed;

      if (object.kind != KARST_OBJECT_START
          && karst_object_find_picture (it->level, &it->project->art, object, &placed)
          && !reported[placed.ref.bank][placed.ref.index] && is_wholly_lost (it, &placed))
        {
          g_autofree char *title = karst_picture_title (&it->project->art, placed.ref);

          reported[placed.ref.bank][placed.ref.index] = true;
          report_lost (it, title, (KarstCell){ placed.column, placed.top / KARST_TILE_SIZE });
        }
    }
}

static void
check_sprites (const KarstInspection *it)
{
  const KarstLevel *level = it->level;

  if (!level->start.on_foot)
    check_roamer (it, KARST_SPRITE_SHIP, NULL);
  if (level->start.on_foot || has_pad (it))
    check_roamer (it, KARST_SPRITE_PILOT, NULL);
  if (level->boss != KARST_BOSS_NEVER)
    check_roamer (it, KARST_SPRITE_BOSS, NULL);
  if (level->court.present)
    check_roamer (it, KARST_SPRITE_RACKET, NULL);
  if (level->court.present || level->n_enemies > 0)
    check_roamer (it, KARST_SPRITE_BALL, _ ("Ball and Bullets"));
  check_objects (it);
}

const KarstCheck karst_look_checks[] = {
  { .id = "unseen-tile", .run = check_tiles },
  { .id = "unseen-sprite", .run = check_sprites },
  { 0 },
};
