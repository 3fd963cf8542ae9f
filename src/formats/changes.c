/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/changes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/bank.h"
#include "model/object-record.h"
#include "model/tile.h"

typedef struct
{
  const KarstProject *before;
  const KarstProject *after;
  GPtrArray *notes;
} Changes;

#define NOTE(changes, ...) g_ptr_array_add ((changes)->notes, g_strdup_printf (__VA_ARGS__))

static const char *
separator (const GString *list)
{
  return list->len > 0 ? ", " : "";
}

/* As in “$05, $10–$1F”. NULL if none is marked. */
static char *
list_numbers (const bool marks[KARST_TILES])
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < KARST_TILES; i++)
    if (marks[i] && (i == 0 || !marks[i - 1]))
      g_string_append_printf (list, "%s$%02X", separator (list), i);
    else if (marks[i] && (i + 1 == KARST_TILES || !marks[i + 1]))
      g_string_append_printf (list, "–$%02X", i);
  return g_string_free (list, list->len == 0);
}

static bool
is_same_picture (const Changes *changes, KarstPictureRef ref)
{
  const KarstArt *old = &changes->before->art, *new = &changes->after->art;
  const int n_frames = karst_picture_shape (old, ref).n_frames;
  const KarstCellColours old_cells = karst_picture_get_colours (old, ref),
                         new_cells = karst_picture_get_colours (new, ref);
  bool is_same = n_frames == karst_picture_shape (new, ref).n_frames
                 && karst_picture_colour (old, ref, 0) == karst_picture_colour (new, ref, 0)
                 && memcmp (&old_cells, &new_cells, sizeof old_cells) == 0;

  for (ref.frame = 0; is_same && ref.frame < n_frames; ref.frame++)
    {
      const KarstBitmap a = karst_picture_get (old, ref), b = karst_picture_get (new, ref);

      is_same = memcmp (&a, &b, sizeof a) == 0;
    }
  return is_same;
}

static bool
holds_any (const KarstLevel *level, const bool tiles[KARST_TILES])
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (tiles[level->map[row][column]])
        return true;
  return false;
}

static void
list_levels_affected (const Changes *changes, int tile_set, const bool changed[KARST_TILES])
{
  g_autoptr (GString) levels = g_string_new (NULL);

  for (int i = 0; i < changes->before->n_levels; i++)
    {
      const KarstLevel *old = &changes->before->levels[i];

      if (old->tile_set == tile_set && holds_any (old, changed)
          && memcmp (old->map, changes->after->levels[i].map, sizeof old->map) == 0)
        g_string_append_printf (levels, "%s%d", separator (levels), i + 1);
    }
  if (levels->len > 0)
    NOTE (changes, _ ("Levels that change with those tiles: %s."), levels->str);
}

static bool
is_same_drawing (KarstTile one, KarstTile other)
{
  one.behaviour = other.behaviour;
  return karst_tile_equal (&one, &other);
}

static void
list_tiles (const Changes *changes, int tile_set)
{
  const KarstTileSet *old = &changes->before->art.tile_sets[tile_set];
  const KarstTileSet *new = &changes->after->art.tile_sets[tile_set];
  bool was_free[KARST_TILES], is_new[KARST_TILES], is_redrawn[KARST_TILES];
  bool acts_otherwise[KARST_TILES], is_changed[KARST_TILES];

  karst_bank_find_free (changes->before, KARST_BANK_TILES, tile_set, was_free);
  for (int i = 0; i < KARST_TILES; i++)
    {
      const bool differs = !is_same_drawing (karst_tile_get (old, i), karst_tile_get (new, i));

      is_new[i] = differs && was_free[i];
      is_redrawn[i] = differs && !was_free[i];
      acts_otherwise[i] = old->behaviours[i] != new->behaviours[i] && !was_free[i];
      is_changed[i] = is_redrawn[i] || acts_otherwise[i];
    }

  g_autofree char *added = list_numbers (is_new);
  g_autofree char *redrawn = list_numbers (is_redrawn);
  g_autofree char *behaviours = list_numbers (acts_otherwise);

  if (added != NULL)
    NOTE (changes, _ ("New tiles: %s."), added);
  if (redrawn != NULL)
    NOTE (changes, _ ("Tiles replaced: %s."), redrawn);
  if (behaviours != NULL)
    NOTE (changes, _ ("Tiles whose behaviour was replaced: %s."), behaviours);
  list_levels_affected (changes, tile_set, is_changed);
}

static void
list_pieces (const Changes *changes, int tile_set)
{
  bool is_replaced[KARST_TILES] = { false };

  for (int i = 0; i < KARST_OVERLAY_PIECES; i++)
    is_replaced[i] =
        !is_same_picture (changes, (KarstPictureRef){ KARST_BANK_PIECES, i, 0, tile_set });

  g_autofree char *list = list_numbers (is_replaced);

  if (list != NULL)
    NOTE (changes, _ ("Overlay pieces replaced: %s."), list);
}

static void
list_sprites (const Changes *changes)
{
  g_autoptr (GString) replaced = g_string_new (NULL), added = g_string_new (NULL);

  for (KarstBank bank = KARST_BANK_SPRITES; bank <= KARST_BANK_ENEMIES; bank++)
    for (int i = 0; i < karst_bank_size (&changes->after->art, bank); i++)
      {
        const KarstPictureRef ref = { .bank = bank, .index = i };
        g_autofree char *title = karst_picture_title (&changes->after->art, ref);

        if (i >= karst_bank_size (&changes->before->art, bank))
          g_string_append_printf (added, "%s%s", separator (added), title);
        else if (!is_same_picture (changes, ref))
          g_string_append_printf (replaced, "%s%s", separator (replaced), title);
      }
  if (added->len > 0)
    NOTE (changes, _ ("New sprites: %s."), added->str);
  if (replaced->len > 0)
    NOTE (changes, _ ("Sprites replaced: %s."), replaced->str);
}

static int
count_cells (const KarstLevel *old, const KarstLevel *new)
{
  int count = 0;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      count += old->map[row][column] != 0 && old->map[row][column] != new->map[row][column];
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      count += old->overlay[row][column] != KARST_OVERLAY_DERIVED
               && old->overlay[row][column] != new->overlay[row][column];
  return count;
}

static bool
is_same_object (const KarstLevel *old, KarstObject a, const KarstLevel *new, KarstObject b)
{
  for (const KarstField *field = karst_object_describe (a.kind)->fields; field->id != NULL; field++)
    if (!karst_field_equal (field, karst_object_record (old, a), karst_object_record (new, b)))
      return false;
  return true;
}

static int
count_objects (const KarstLevel *old, const KarstLevel *new)
{
  int count = 0;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (old, &object);)
    {
      KarstObject twin = { object.kind, 0 };

      while (karst_object_exists (new, twin) && !is_same_object (old, object, new, twin))
        twin.index++;
      count += !karst_object_exists (new, twin);
    }
  return count;
}

static bool
has_replay (const KarstLevel *level, const KarstReplay *replay)
{
  for (int i = 0; i < level->n_replays; i++)
    if (level->replays[i].name == replay->name
        && g_str_equal (level->replays[i].script, replay->script))
      return true;
  return false;
}

static void
list_level (const Changes *changes, int index)
{
  const KarstLevel *old = &changes->before->levels[index], *new = &changes->after->levels[index];
  const int n_cells = count_cells (old, new), n_objects = count_objects (old, new);

  if (n_cells > 0)
    NOTE (changes, _ ("Cells replaced in level %d: %d."), index + 1, n_cells);
  if (n_objects > 0)
    NOTE (changes, _ ("Objects replaced in level %d: %d."), index + 1, n_objects);
  if (old->name != new->name || old->colour != new->colour || old->tank != new->tank
      || old->fire_rate != new->fire_rate || old->boss != new->boss
      || (*old->story != '\0' && old->story != new->story) || old->overlay_on != new->overlay_on
      || (old->tune != NULL && old->tune != new->tune))
    NOTE (changes, _ ("The settings of level %d, “%s”, were replaced."), index + 1, old->name);
  for (const KarstReplay *replay = old->replays; replay < old->replays + old->n_replays; replay++)
    if (!has_replay (new, replay))
      NOTE (changes, _ ("The replay “%s” of level %d was replaced."), replay->name, index + 1);
}

static void
list_tunes (const Changes *changes)
{
  for (int i = 0; i < changes->before->n_tunes; i++)
    {
      const KarstTune *old = &changes->before->tunes[i], *new = &changes->after->tunes[i];

      if ((old->file != NULL && old->file != new->file)
          || (old->notes != NULL && old->notes != new->notes))
        NOTE (changes, _ ("The tune “%s” was replaced."), old->name);
    }
}

void
karst_changes_list (const KarstProject *before, const KarstProject *after, GPtrArray *notes)
{
  const Changes changes = { before, after, notes };

  for (int i = 0; i < before->n_levels; i++)
    list_level (&changes, i);
  for (int i = 0; i < before->art.n_tile_sets; i++)
    {
      list_tiles (&changes, i);
      list_pieces (&changes, i);
    }
  list_sprites (&changes);
  list_tunes (&changes);
  for (int kind = 0; kind < KARST_N_SCREENS; kind++)
    if (before->art.screens[kind].present
        && memcmp (&before->art.screens[kind], &after->art.screens[kind],
                   sizeof (KarstScreenPicture))
               != 0)
      NOTE (&changes, _ ("The “%s” screen was replaced."), karst_screen_ids[kind]);
}
