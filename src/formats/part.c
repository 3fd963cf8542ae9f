/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/part.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "model/screens.h"

static const struct
{
  const char *id;
  const char *title;
} parts[] = {
  [KARST_PART_AUTO] = { "auto", N_ ("Automatic") },
  [KARST_PART_GAME] = { "game", N_ ("Game") },
  [KARST_PART_LEVEL] = { "level", N_ ("Level") },
  [KARST_PART_MAP] = { "map", N_ ("Map") },
  [KARST_PART_TILES] = { "tiles", N_ ("Tiles") },
  [KARST_PART_OVERLAY] = { "overlay", N_ ("Overlay") },
  [KARST_PART_BEHAVIOURS] = { "behaviours", N_ ("Behaviours") },
  [KARST_PART_OBJECTS] = { "objects", N_ ("Objects") },
  [KARST_PART_LADDERS] = { "ladders", N_ ("Ladders") },
  [KARST_PART_COLOURS] = { "colours", N_ ("Tile Colours") },
  [KARST_PART_ANIMATION] = { "animation", N_ ("Tile Animation") },
  [KARST_PART_THINGS] = { "things", N_ ("Things") },
  [KARST_PART_SCREEN] = { "screen", N_ ("Screen") },
  [KARST_PART_TELETEXT] = { "teletext", N_ ("Teletext") },
  [KARST_PART_SPRITES] = { "sprites", N_ ("Sprites") },
  [KARST_PART_BLOCK] = { "block", N_ ("Level as the Game Loads It") },
  [KARST_PART_TUNE] = { "tune", N_ ("Tune") },
  [KARST_PART_FONT] = { "font", N_ ("Font") },
  [KARST_PART_RULES] = { "rules", N_ ("Rules and Enemy Types") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (parts) == KARST_N_PARTS);

const char *
karst_part_id (KarstPart part)
{
  return parts[part].id;
}

const char *
karst_part_title (KarstPart part)
{
  return _ (parts[part].title);
}

gboolean
karst_part_parse (const char *id, KarstPart *part, GError **error)
{
  g_autofree char *all = karst_part_list (~KARST_PARTS (AUTO));

  for (*part = KARST_PART_AUTO; *part < KARST_N_PARTS; ++*part)
    if (g_ascii_strcasecmp (id, parts[*part].id) == 0)
      return TRUE;
  return karst_fail (error, KARST_ERROR_USAGE, _ ("“%s” is not a part; the parts are %s"), id, all);
}

gboolean
karst_part_decide (KarstPart *part, const char *item, GError **error)
{
  if (item == NULL || *part == KARST_PART_TUNE)
    return TRUE;

  const KarstPart implied =
      karst_screen_find (item) != KARST_N_SCREENS ? KARST_PART_SCREEN : KARST_PART_SPRITES;

  if (*part != KARST_PART_AUTO && *part != implied)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("the part “%s” has no item “%s”"),
                       karst_part_id (*part), item);
  *part = implied;
  return TRUE;
}

char *
karst_part_list (guint set)
{
  GString *list = g_string_new (NULL);

  for (int part = 0; part < KARST_N_PARTS; part++)
    if (set & KARST_PART_BIT (part))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", parts[part].id);
  return g_string_free (list, FALSE);
}
