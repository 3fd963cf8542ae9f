/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/share.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "target/modules.h"

#define N_LARGEST 5

char *
karst_share_title (const KarstShare *share)
{
  switch (share->kind)
    {
    case KARST_SHARE_CODE:
      return g_strdup_printf (_ ("Code: %s"), karst_module_title (share->index));
    case KARST_SHARE_BUFFERS:
      return g_strdup (_ ("Working memory"));
    case KARST_SHARE_MENU:
      return g_strdup (_ ("Menu"));
    case KARST_SHARE_WORDS:
      return g_strdup (_ ("Words and font"));
    case KARST_SHARE_PICTURE:
      return g_strdup (karst_screen_title (share->index));
    case KARST_SHARE_SPRITES:
      return g_strdup (_ ("Sprites"));
    case KARST_SHARE_ENEMIES:
      return g_strdup (_ ("Enemies"));
    case KARST_SHARE_DECOR:
      return g_strdup (_ ("Decor"));
    case KARST_SHARE_TILE_SET:
      return g_strdup_printf (_ ("Tile set %d"), share->index + 1);
    case KARST_SHARE_LEVEL:
      return g_strdup_printf (_ ("Level %d"), share->index + 1);
    case KARST_SHARE_EFFECTS:
      return g_strdup (_ ("Sound effects"));
    case KARST_SHARE_MELODIES:
      return g_strdup (_ ("Beeper tunes"));
    case KARST_SHARE_MUSIC:
      return g_strdup (_ ("Music"));
    case KARST_SHARE_DEMO:
      return g_strdup (_ ("Demo"));
    case KARST_N_SHARE_KINDS:
      break;
    }
  g_assert_not_reached ();
}

static int
compare_things (const KarstShare *a, const KarstShare *b)
{
  return a->kind != b->kind ? (int) a->kind - (int) b->kind : a->index - b->index;
}

void
karst_shares_add (KarstShares *shares, KarstShare share)
{
  KarstShare *place = shares->items;
  const KarstShare *end = shares->items + shares->count;

  while (place < end && compare_things (place, &share) < 0)
    place++;
  if (place < end && compare_things (place, &share) == 0)
    place->bytes += share.bytes;
  else if (share.bytes > 0)
    {
      g_assert (shares->count < KARST_MAX_SHARES);
      memmove (place + 1, place, (end - place) * sizeof *place);
      *place = share;
      shares->count++;
    }
}

int
karst_shares_sum (const KarstShares *shares)
{
  int sum = 0;

  for (int i = 0; i < shares->count; i++)
    sum += shares->items[i].bytes;
  return sum;
}

static int
compare_sizes (const void *one, const void *other)
{
  const KarstShare *a = one, *b = other;

  return a->bytes != b->bytes ? b->bytes - a->bytes : compare_things (a, b);
}

char *
karst_shares_list_largest (const KarstShares *shares)
{
  KarstShares sorted = *shares;
  GString *list = g_string_new (NULL);

  qsort (sorted.items, sorted.count, sizeof *sorted.items, compare_sizes);
  for (int i = 0; i < MIN (sorted.count, N_LARGEST); i++)
    {
      g_autofree char *title = karst_share_title (&sorted.items[i]);

      g_string_append_printf (list, "%s%s (%d)", i > 0 ? ", " : "", title, sorted.items[i].bytes);
    }
  return g_string_free (list, FALSE);
}
