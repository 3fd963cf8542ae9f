/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/objects.h"

#include <string.h>

#include "formats/raw/bytes.h"

#define HEADING_RIGHT 0x40
#define HEADING_DOWN  0x20

/* The court, its dock, workers and decor; and ladders, which have a blob of their own. */
#define N_KINDS_HELD_WHOLE 5

const KarstSpill karst_spills[] = {
  { KARST_OBJECT_START, 1 },
  { KARST_OBJECT_EXIT, 1 },
  { KARST_OBJECT_STATION, 1 },
  { KARST_OBJECT_CHECKPOINT, 0 },
  { KARST_OBJECT_PICKUP, 0 },
  { KARST_OBJECT_SWITCH, 0 },
  { KARST_OBJECT_DOOR, 0 },
  { KARST_OBJECT_SIGN, 0 },
  { KARST_OBJECT_ENEMY, KARST_MAX_ENEMIES },
  { KARST_OBJECT_NONE, 0 },
};
G_STATIC_ASSERT (G_N_ELEMENTS (karst_spills) + N_KINDS_HELD_WHOLE == KARST_N_OBJECT_KINDS);

void
karst_objects_blob_write (GByteArray *out, const KarstLevel *level)
{
  const KarstCourt *court = &level->court;

  KARST_APPEND (out, level->colour, level->tank, level->overlay_on, level->n_stations > 0,
                level->stations[0].column, level->stations[0].altitude, court->column, court->row,
                court->width, court->height, court->dock_column, court->dock_row, level->n_workers);
  for (int i = 0; i < level->n_workers; i++)
    KARST_APPEND (out, level->workers[i].column, level->workers[i].row);
  KARST_APPEND (out, level->n_enemies);
  for (const KarstEnemy *enemy = level->enemies; enemy < level->enemies + level->n_enemies; enemy++)
    KARST_APPEND (out, enemy->column, enemy->altitude,
                  enemy->heading_right * HEADING_RIGHT | enemy->heading_down * HEADING_DOWN);
  KARST_APPEND (out, level->n_decor);
  for (int i = 0; i < level->n_decor; i++)
    KARST_APPEND (out, level->decor[i].column, level->decor[i].row, level->decor[i].type);
}

gboolean
karst_objects_blob_read (KarstLevel *level, const uint8_t *bytes, GError **error)
{
  const uint8_t *in = bytes + KARST_SETTINGS_SIZE;

  level->colour = bytes[0];
  level->tank = bytes[1];
  level->overlay_on = bytes[2] != 0;
  memset (level->stations, 0, sizeof level->stations);
  level->n_stations = 0;
  if (bytes[3] != 0)
    level->stations[level->n_stations++] = (KarstBerth){ bytes[4], bytes[5] };
  level->court = (KarstCourt){ 0 };
  if (bytes[8] != 0)
    level->court =
        (KarstCourt){ true, bytes[6], bytes[7], bytes[8], bytes[9], bytes[10], bytes[11] };

  if (!karst_blob_check_count (*in, KARST_MAX_WORKERS, in - bytes, error))
    return FALSE;
  level->n_workers = *in++;
  for (int i = 0; i < level->n_workers; i++, in += 2)
    level->workers[i] = (KarstWorker){ in[0], in[1], 0 };
  if (!karst_blob_check_count (*in, KARST_MAX_ENEMIES, in - bytes, error))
    return FALSE;
  level->n_enemies = *in++;
  for (int i = 0; i < level->n_enemies; i++, in += 3)
    level->enemies[i] =
        (KarstEnemy){ in[0], in[1], in[2] & HEADING_RIGHT, in[2] & HEADING_DOWN, 0, 0 };
  if (!karst_blob_check_count (*in, KARST_MAX_DECOR, in - bytes, error))
    return FALSE;
  level->n_decor = *in++;
  for (int i = 0; i < level->n_decor; i++, in += 3)
    level->decor[i] = (KarstDecor){ in[0], in[1], in[2], 0 };
  return TRUE;
}
