/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/annex.h"

#include <string.h>

#include "model/texts.h"
#include "z80/cartridge.h"

static void
append_sign (GByteArray *bytes, const KarstFont *font, const KarstSign *sign)
{
  g_auto (GStrv) lines = karst_wrap_into (sign->text, KARST_SIGN_ROOM);
  uint8_t cells[SIGN_LINES][SIGN_WIDTH];

  g_assert (KARST_SIGN_ROOM.rows == SIGN_LINES && KARST_SIGN_ROOM.columns == SIGN_WIDTH);

  memset (cells, ' ', sizeof cells);
  for (int row = 0; lines[row] != NULL; row++)
    {
      char codes[SIGN_WIDTH + 1];

      karst_font_encode (font, codes, sizeof codes, lines[row]);

      const size_t length = strlen (codes);

      memcpy (&cells[row][(SIGN_WIDTH - length) / 2], codes, length);
    }
  g_byte_array_append (bytes, (const uint8_t *) cells, sizeof cells);
}

static void
append_door (GByteArray *bytes, const KarstLevel *level, const KarstDoor *door)
{
  for (int row = door->row; row < door->row + door->height; row++)
    for (int x = 0; x < door->width; x++)
      g_byte_array_append (bytes, &level->map[row][(uint8_t) (door->column + x)], 1);
}

GByteArray *
karst_annex_new (const KarstProject *project, int index)
{
  const KarstLevel *level = &project->levels[index];
  GByteArray *bytes = g_byte_array_sized_new (SIGN_CELLS);

  for (int i = 0; i < level->n_signs; i++)
    append_sign (bytes, &project->art.font, &level->signs[i]);
  for (int i = 0; i < level->n_doors; i++)
    append_door (bytes, level, &level->doors[i]);
  return bytes;
}
