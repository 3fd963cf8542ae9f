/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/squeeze-map.h"

#include <string.h>

#include "z80/cartridge.h"

#define N_LISTS 256

typedef struct
{
  uint8_t tiles[N_GUESSES];
} List;

typedef struct
{
  List by_left[N_LISTS];
  List by_pair[N_LISTS];
  uint8_t owners[N_LISTS]; /* the left tile of the pair that has each of those, which settles the
                              other */
} Model;

static uint8_t
slot_of_pair (uint8_t left, uint8_t above)
{
  return (left << 3 | left >> 5) + above;
}

/* Or N_GUESSES. */
static int
find (const List *list, uint8_t tile)
{
  const uint8_t *found = memchr (list->tiles, tile, N_GUESSES);

  return found != NULL ? (int) (found - list->tiles) : N_GUESSES;
}

/* One surprise does not unseat a proven guess: a tile goes second before it goes first. */
static void
promote (List *list, uint8_t tile, bool is_unproven)
{
  const int from = MIN (find (list, tile), N_GUESSES - 1);
  const int to = is_unproven || from <= 1 ? 0 : 1;

  memmove (&list->tiles[to + 1], &list->tiles[to], from - to);
  list->tiles[to] = tile;
}

static void
write_surprise (KarstBitWriter *writer, const List *list, uint8_t tile)
{
  const int place = find (list, tile);

  karst_write_bit (writer, place < N_GUESSES);
  if (place < N_GUESSES)
    karst_write_number (writer, place);
  else
    karst_write_byte (writer, tile);
}

void
karst_squeeze_map (KarstBitWriter *writer, const uint8_t *tiles, int size)
{
  Model model = { 0 };
  guint n_right = 0;

  for (int at = 0; at < size; at++)
    {
      const uint8_t left = at > 0 ? tiles[at - 1] : 0;
      const uint8_t slot = slot_of_pair (left, at >= CAVE_COLUMNS ? tiles[at - CAVE_COLUMNS] : 0);
      const bool is_new = model.owners[slot] != left;
      List *list = &model.by_pair[slot];

      if (is_new)
        {
          model.owners[slot] = left;
          *list = model.by_left[left];
        }
      if (tiles[at] == list->tiles[0])
        {
          n_right++;
          continue;
        }

      karst_write_number (writer, n_right + 1);
      n_right = 0;
      write_surprise (writer, list, tiles[at]);
      promote (list, tiles[at], is_new);
      promote (&model.by_left[left], tiles[at], false);
    }
  karst_write_number (writer, n_right + 1);
}
