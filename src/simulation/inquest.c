/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/inquest.h"

#include <string.h>

#include "analysis/wiring.h"

static int
pixels_between (int column, int y, int other_column, int other_y)
{
  return karst_columns_between (column, other_column) * CELL_SIZE + ABS (y - other_y);
}

static int
find_nearest_enemy (const Game *state, int column, int y)
{
  int nearest = -1, least = G_MAXINT;

  for (int i = 0; i < MAX_ENEMIES; i++)
    {
      const Enemy *enemy = &state->enemies[i];
      const int pixels = pixels_between (column, y, enemy->column, enemy->y + CELL_SIZE / 2);

      if ((enemy->flags & ENEMY_ALIVE) && pixels < least)
        {
          nearest = i;
          least = pixels;
        }
    }
  return nearest;
}

void
karst_inquest_follow (KarstInquest *inquest, const Game *before, const Game *after)
{
  for (int i = 0; i < MAX_BULLETS && (after->events & EVENT_ENEMY_FIRE); i++)
    {
      const Bullet *bullet = &after->bullets[i];

      if (before->bullets[i].ticks_left == 0)
        inquest->shooters[i] =
            find_nearest_enemy (before, bullet->column - bullet->dx, bullet->y - bullet->dy);
    }
}

/* A bullet is left where it ends. One from close by may be fired and spent within the tick. */
static int
find_shooter (const KarstInquest *inquest, const Game *before, const Game *after)
{
  int shooter = -1, least = G_MAXINT;

  for (int i = 0; i < MAX_BULLETS; i++)
    {
      const Bullet *bullet = &after->bullets[i];
      const int pixels =
          pixels_between (bullet->column, bullet->y, after->blast_column, after->blast_y);

      if (bullet->ticks_left == 0 && memcmp (bullet, &before->bullets[i], sizeof *bullet) != 0
          && pixels < least)
        {
          shooter = inquest->shooters[i];
          least = pixels;
        }
    }
  return shooter;
}

KarstPeril
karst_inquest_hold (const KarstInquest *inquest, const Game *before, const Game *after, int *enemy)
{
  *enemy = -1;
  switch (after->cause)
    {
    case CAUSE_GIVING_UP:
      return before->mode == MODE_SHIP && ask_range (before) == 0 ? KARST_PERIL_FUEL
                                                                  : KARST_PERIL_STRANDED;
    case CAUSE_ROCK:
    case CAUSE_SCRAPE:
      return KARST_PERIL_WALL;
    case CAUSE_FALL:
      return KARST_PERIL_FALL;
    case CAUSE_HAZARD:
      return KARST_PERIL_HAZARD;
    case CAUSE_BULLET:
      *enemy = find_shooter (inquest, before, after);
      return KARST_PERIL_BULLET;
    case CAUSE_BOSS:
      return KARST_PERIL_BOSS;
    default:
      *enemy = after->cause - CAUSE_ENEMY;
      return KARST_PERIL_ENEMY;
    }
}
