/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether keys, switches, doors, pick-ups and checkpoints do what they seem to. */

#include <glib/gi18n.h>

#include "analysis/check.h"
#include "analysis/names.h"
#include "analysis/traps.h"
#include "rules/host.h"

/* A player needs this long to take in a new place, and get out of harm's way. */
#define REACTION_SECONDS 3
#define TICKS_A_SECOND   25

/* No spot that is further from a cell has it in reach. */
#define REACH 2

static const KarstWiring *
get_wiring (const KarstInspection *it)
{
  return &it->survey->atlas->wiring;
}

static KarstCell
to_cell (Cell cell)
{
  return (KarstCell){ cell.column, cell.row };
}

static KarstCell
berth_cell (const Berth *berth)
{
  return (KarstCell){ berth->column, berth->y / CELL_SIZE };
}

static bool
has_tiles (const Cave *level, const Door *door)
{
  for (int row = door->row; row < MIN (door->row + door->height, CAVE_ROWS); row++)
    for (int x = 0; x < door->width; x++)
      if (level->map[row][(uint8_t) (door->column + x)] != 0)
        return true;
  return false;
}

static void
check_empty_doors (const KarstInspection *it)
{
  const Cave *level = &get_wiring (it)->level;

  for (int i = 0; i < level->n_doors; i++)
    if (!has_tiles (level, &level->doors[i]))
      karst_check_report (
          it, KARST_SEVERITY_WARNING, &(KarstCell){ level->doors[i].column, level->doors[i].row },
          _ ("Door %d has no tiles: paint in it what is there while it is shut"), i + 1);
}

static void
check_dead_doors (const KarstInspection *it)
{
  const KarstWiring *wiring = get_wiring (it);
  const KarstThings standing = wiring->walls & ~it->survey->network->shootable;

  for (int i = 0; i < wiring->level.n_doors; i++)
    {
      const Door *door = &wiring->level.doors[i];
      const KarstCell cell = { door->column, door->row };

      if (door->channel != NO_CHANNEL && !((wiring->keyed | wiring->switched) & 1 << door->channel))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("%s has no key or switch"),
                            karst_name_door (&wiring->level, door->channel));
      else if ((standing & KARST_THING (KARST_FIRST_WALL + i)) && has_tiles (&wiring->level, door))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                            _ ("Door %d cannot be shot: only a ship fires, and only sideways"),
                            i + 1);
    }
}

static void
check_idle_openers (const KarstInspection *it)
{
  const KarstWiring *wiring = get_wiring (it);
  const Cave *level = &wiring->level;

  for (const Pickup *key = level->pickups; key < level->pickups + level->n_pickups; key++)
    if (key->effect < N_CHANNELS && !(wiring->phase_bits & 1 << key->effect))
      karst_check_report (it, KARST_SEVERITY_WARNING,
                          &(KarstCell){ key->cell.column, key->cell.row }, _ ("%s works no door"),
                          karst_name_key (key->effect));
  for (const Switch *lever = level->switches; lever < level->switches + level->n_switches; lever++)
    if (!(wiring->phase_bits & 1 << lever->channel))
      karst_check_report (it, KARST_SEVERITY_WARNING,
                          &(KarstCell){ lever->cell.column, lever->cell.row },
                          _ ("%s works no door"), karst_name_switch (lever->channel));
}

/* All that the ship finds from where it can be, round @cell. */
static Finds
look_round (const KarstInspection *it, KarstCell cell)
{
  const Game open = karst_wiring_open_all (get_wiring (it));
  Finds all = { 0 };

  for (int row = MAX (cell.row - REACH, 0); row <= cell.row; row++)
    for (int column = cell.column - REACH; column <= cell.column + REACH; column++)
      if (it->survey->is_flown[karst_spot_at (column, row)])
        {
          const Finds finds =
              ask_ship (&get_wiring (it)->level, &open, (uint8_t) column, row * CELL_SIZE).finds;

          all.pickups |= finds.pickups;
          all.switches |= finds.switches;
        }
  return all;
}

/* A new life at the birthplace, with the doors as they first can be then. */
static bool
suppose_birth (const KarstInspection *it, int birthplace, Game *state)
{
  const KarstNetwork *network = it->survey->network;

  for (uint32_t i = 0; i < network->n_nodes; i++)
    {
      const KarstNode *node = karst_network_node (network, i);

      if (node->place == KARST_PLACE_BIRTH && node->checkpoint == birthplace)
        {
          const Game before =
              karst_wiring_suppose (get_wiring (it), (KarstWorld){ 0, node->phase });

          *state = ask_new_life (&get_wiring (it)->level, &before, birthplace);
          return true;
        }
    }
  return false;
}

/* In a level that cannot be finished, the cause of that is likely to be the cause of these. */
static void
check_unreachable (const KarstInspection *it)
{
  const Cave *level = &get_wiring (it)->level;
  const KarstRegion *trodden = &it->survey->on_foot;
  Game state;

  if (karst_survey_is_hopeless (it->survey) || it->survey->doubts.is_total)
    return;
  for (int i = 0; i < level->n_pickups; i++)
    {
      const KarstCell cell = to_cell (level->pickups[i].cell);

      if (!karst_region_has (trodden, cell) && !(look_round (it, cell).pickups & 1U << i))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("Pick-up %d cannot be reached"),
                            i + 1);
    }
  for (int i = 0; i < level->n_switches; i++)
    {
      const KarstCell cell = to_cell (level->switches[i].cell);

      if (!karst_region_has (trodden, cell) && !(look_round (it, cell).switches & 1 << i))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell, _ ("Switch %d cannot be reached"),
                            i + 1);
    }
  for (int i = 0; i < level->n_checkpoints; i++)
    {
      const KarstCell cell = berth_cell (&level->checkpoints[i]);

      if (!suppose_birth (it, 1 + i, &state))
        karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                            _ ("Checkpoint %d cannot be reached"), i + 1);
    }
}

/* A switch if the channel has one: a key can only do what one does. */
static const char *
find_culprit (const Cave *level, int channel, KarstCell *cell)
{
  for (int i = 0; i < level->n_switches; i++)
    if (level->switches[i].channel == channel)
      {
        *cell = to_cell (level->switches[i].cell);
        return karst_name_switch (channel);
      }
  for (int i = level->n_pickups - 1; i >= 0; i--)
    if (level->pickups[i].effect == channel)
      *cell = to_cell (level->pickups[i].cell);
  return karst_name_key (channel);
}

static void
report_trap (const KarstInspection *it, const KarstTrap *trap)
{
  const Cave *level = &get_wiring (it)->level;
  KarstCell cell = berth_cell (&level->checkpoints[trap->checkpoint]);

  if (trap->channel == NO_CHANNEL)
    {
      karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                          _ ("Checkpoint %d traps the player for good: no life that begins there "
                             "can reach the exit"),
                          trap->checkpoint + 1);
      return;
    }

  const char *culprit = find_culprit (level, trap->channel, &cell);

  if (trap->goal == KARST_GOAL_EXIT)
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("%s can trap the player for good, so that no new life reaches the exit"),
                        culprit);
  else
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("%s can shut off worker %d for good, so that no new life reaches them"),
                        culprit, trap->goal + 1);
}

static void
check_traps (const KarstInspection *it)
{
  KarstTrap traps[KARST_MAX_TRAPS];
  const int n_traps = karst_traps_find (it->survey->network, traps);

  for (int i = 0; i < n_traps; i++)
    report_trap (it, &traps[i]);
}

static char *
name_killer (int cause)
{
  if (cause >= CAUSE_ENEMY)
    return g_strdup_printf (_ ("enemy %d"), cause - CAUSE_ENEMY + 1);
  if (cause == CAUSE_BULLET)
    return g_strdup (_ ("a bullet"));
  if (cause == CAUSE_BOSS)
    return g_strdup (_ ("the boss"));
  return g_strdup (cause == CAUSE_HAZARD ? _ ("a hazard") : _ ("a fall"));
}

static void
wait_at (const KarstInspection *it, int birthplace, Game *state)
{
  const Cave *level = &get_wiring (it)->level;
  const KarstCell cell =
      berth_cell (birthplace > 0 ? &level->checkpoints[birthplace - 1] : &level->start);
  int ticks = 0;

  for (; ticks < REACTION_SECONDS * TICKS_A_SECOND && state->mode < MODE_DYING; ticks++)
    host_tick (state, level, 0);
  if (state->mode != MODE_DYING)
    return;

  g_autofree char *killer = name_killer (state->cause);
  const double seconds = (double) ticks / TICKS_A_SECOND;

  if (birthplace == 0)
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("At the start, %s kills a player who has not moved in %.1f seconds"),
                        killer, seconds);
  else
    karst_check_report (it, KARST_SEVERITY_WARNING, &cell,
                        _ ("At checkpoint %d, %s kills a player who has not moved in %.1f seconds"),
                        birthplace, killer, seconds);
}

static void
check_ambushes (const KarstInspection *it)
{
  Game state = get_wiring (it)->state;

  for (int i = 0; i <= get_wiring (it)->level.n_checkpoints; i++)
    if (i == 0 || suppose_birth (it, i, &state))
      wait_at (it, i, &state);
}

const KarstCheck karst_thing_checks[] = {
  { .id = "empty-door", .run = check_empty_doors },
  { .id = "door-never-moves", .run = check_dead_doors },
  { .id = "works-no-door", .run = check_idle_openers },
  { .id = "unreachable", .run = check_unreachable },
  { .id = "trap", .run = check_traps },
  { .id = "ambush", .run = check_ambushes },
  { 0 },
};
