/* SPDX-License-Identifier: MIT */

/* How a game in play follows an edit of its level. */

#include <string.h>

#include "rules/host.h"
#include "rules/parts.h"

#define DIFFERS(member) (memcmp (&before->member, &cave->member, sizeof cave->member) != 0)

static void
follow_enemies (const Cave *before)
{
  game.guardians = 0;
  for (int i = 0; i < MAX_ENEMIES; i++)
    {
      if (DIFFERS (enemies[i]) || DIFFERS (breeds[i]))
        game.enemies[i] = cave->enemies[i];
      game.guardians += cave->breeds[i].is_guardian && (game.enemies[i].flags & ENEMY_ALIVE);
    }
}

/* What has moved or changed can be had again. */
static void
follow_goals (const Cave *before)
{
  for (int i = 0; i < MAX_WORKERS; i++)
    if (DIFFERS (workers[i]))
      game.workers_saved &= ~bit_masks[i];
  for (int i = 0; i < MAX_PICKUPS; i++)
    if (DIFFERS (pickups[i]))
      game.taken[i / 8] &= ~bit_masks[i % 8];
  if (DIFFERS (all_workers) || DIFFERS (breeds) || DIFFERS (enemies))
    game.exit_open = !(cave->all_workers & ~game.workers_saved) && !game.guardians;
  if (game.checkpoint > cave->n_checkpoints)
    game.checkpoint = 0;
  if (DIFFERS (signs) || DIFFERS (n_signs))
    game.sign = 0;
  if (!cave->n_switches)
    game.pressed = 0;
}

static void
follow_doors (const Cave *before)
{
  const uint16_t events = game.events;

  if (!DIFFERS (doors))
    return;
  game.n_open = 0;
  for (int i = 0; i < MAX_DOORS; i++)
    {
      if (DIFFERS (doors[i]))
        game.doors[i] = 0;
      game.n_open += game.doors[i] >= DOOR_OPEN;
    }
  body_locate ();
  doors_settle ();
  game.events = events;
}

static void
follow_player (const Cave *before)
{
  game.column_cost = cave->rules.column_cost;
  if (DIFFERS (tank) && game.fuel > cave->tank)
    game.fuel = cave->tank;

  /* The ball and racket have places only in the court where they began. */
  if (DIFFERS (court) && game.mode == MODE_COURT)
    {
      game.mode = MODE_SHIP;
      game.hold = HOLD_PAN;
    }
  if (DIFFERS (on_foot) && game.mode < MODE_DYING)
    life_begin (0, AT_START);
}

void
host_follow_edit (Game *state, const Cave *before, const Cave *after)
{
  cave = after;
  game = *state;
  follow_enemies (before);
  follow_goals (before);
  follow_player (before);
  follow_doors (before);
  *state = game;
}
