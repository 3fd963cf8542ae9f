/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/options.h"

#include "rules/host.h"

#define LONGEST_HOLD 6 /* ticks, before the player thinks again */
#define SHORT_HOLD   3
#define N_OUTCOMES   (LONGEST_HOLD + KARST_LATEST_SLIP + 1)

#define SCRAPE_PRICE (2 * KARST_GUIDE_COLUMN)
#define SHIELD_PRICE KARST_GUIDE_COLUMN /* a unit */
#define ASTRAY_PRICE (KARST_DEATH_PRICE / 2)
#define TAP_PRICE    2 /* so that of two moves that get as far, the plainer is made */
#define STOP_PRICE   (KARST_GUIDE_COLUMN / 2)

/* On foot, a slip that costs less than this is not worth a thought. */
#define SETBACK (8 * KARST_GUIDE_COLUMN)

/* How things stand once a move is over, and the pilot is on the ground again. */
typedef struct
{
  int32_t distance; /* on foot, with the time that it took */
  int32_t harm;
  KarstCell cell;
} Outcome;

typedef struct
{
  const KarstOutlook *outlook;
  bool is_on_foot;
  KarstOption *options;
  int n_options;
} Lister;

int32_t
karst_try_keys (Game *state, const Cave *level, uint8_t keys)
{
  const int shield = state->shield;

  host_tick (state, level, keys);
  if (state->events & EVENT_DEATH)
    return KARST_DEATH_PRICE;
  return state->events & EVENT_HIT ? SCRAPE_PRICE + MAX (shield - state->shield, 0) * SHIELD_PRICE
                                   : 0;
}

static bool
has_stood_still (const Game *before, const Game *after)
{
  return before->mode == after->mode && before->pilot.x == after->pilot.x
         && before->pilot.y == after->pilot.y;
}

/* Lets @state come down, if it is in the air. As on the footpaths, frozen ticks do not count. */
static Outcome
judge (const Lister *lister, Game *state, int ticks, int32_t harm)
{
  const KarstOutlook *outlook = lister->outlook;

  while (karst_is_airborne (state))
    {
      ticks += state->hold == HOLD_NONE;
      harm += karst_try_keys (state, outlook->level, 0);
    }

  Outcome outcome = { outlook->distance, harm, karst_cell_of_player (state, lister->is_on_foot) };

  if (state->mode == MODE_DYING)
    return outcome;

  const int32_t distance = karst_itinerary_foresee (outlook->itinerary, state, outlook->distance);

  /* Or a key that does nothing would be a cheaper way to wait than a rest is. */
  if (distance >= outlook->distance && has_stood_still (outlook->state, state))
    ticks = MAX (ticks, SHORT_HOLD + 1);
  if (distance >= KARST_FAR)
    outcome.harm += ASTRAY_PRICE;
  else
    outcome.distance = distance + (lister->is_on_foot ? ticks * KARST_GUIDE_COLUMN : 0);
  return outcome;
}

static Outcome
jump (const Lister *lister, Game state, uint8_t keys, int ticks)
{
  const KarstOutlook *outlook = lister->outlook;
  const int leap = karst_footpaths_leap (outlook->itinerary->plan->network->atlas->paths,
                                         outlook->level, &state, keys | KEY_FIRE);

  if (leap > 0)
    return judge (lister, &state, ticks + leap, 0);

  const int32_t harm = karst_try_keys (&state, outlook->level, keys | KEY_FIRE);

  return judge (lister, &state, ticks + 1, harm);
}

static bool
leads_nowhere (const Lister *lister, const Outcome *first)
{
  const KarstOutlook *outlook = lister->outlook;

  return !outlook->is_thorough && !lister->is_on_foot && first->distance > outlook->distance;
}

static bool
is_move_over (const Lister *lister, const Game *state)
{
  return !karst_heeds_keys (state) || ask_is_on_foot (state) != lister->is_on_foot;
}

/* Fills in @holds, by the ticks for which @keys are held. False if they are not worth holding. */
static bool
try_holding (const Lister *lister, uint8_t keys, Outcome holds[N_OUTCOMES])
{
  Game state = *lister->outlook->state;
  bool is_over = false;

  holds[0] = (Outcome){ .distance = lister->outlook->distance };
  for (int ticks = 1; ticks < N_OUTCOMES; ticks++)
    {
      holds[ticks] = holds[ticks - 1];
      if (!is_over)
        {
          const int32_t harm =
              holds[ticks].harm + karst_try_keys (&state, lister->outlook->level, keys);

          is_over = is_move_over (lister, &state);
          holds[ticks] = judge (lister, &state, ticks, harm);
        }
      if (ticks == SHORT_HOLD && leads_nowhere (lister, &holds[1])
          && leads_nowhere (lister, &holds[ticks]))
        return false;
    }
  return true;
}

/* Turns the @outcomes of holding @keys into those of jumping then, wherever the pilot still can. */
static void
try_jumping (const Lister *lister, uint8_t keys, Outcome outcomes[N_OUTCOMES])
{
  Game state = *lister->outlook->state;

  for (int ticks = 0; ticks < N_OUTCOMES && !is_move_over (lister, &state); ticks++)
    {
      outcomes[ticks] = jump (lister, state, keys, ticks);
      host_tick (&state, lister->outlook->level, keys);
    }
}

static KarstOption
price_move (const Lister *lister, KarstMove move, const Outcome outcomes[N_OUTCOMES])
{
  const KarstOutlook *outlook = lister->outlook;
  const Outcome *meant = &outcomes[move.ticks];
  int32_t risk = 0;

  for (int slip = KARST_EARLIEST_SLIP; slip <= KARST_LATEST_SLIP; slip++)
    {
      const Outcome *slipped = &outcomes[karst_move_slip (move, slip).ticks];
      const int32_t setback =
          lister->is_on_foot ? slipped->distance - meant->distance - SETBACK : 0;

      risk += karst_habits_slip_chance (outlook->habits, slip)
              * MIN (MAX (slipped->harm - meant->harm, 0) + MAX (setback, 0), KARST_DEATH_PRICE);
    }

  int32_t price = meant->distance + meant->harm + (int32_t) (outlook->caution * risk / 100);

  if (lister->is_on_foot)
    price += (move.jumps ? 0 : STOP_PRICE) - move.ticks;
  else if (move.keys != 0)
    price += TAP_PRICE + (move.ticks == 1);
  return (KarstOption){ move, price, meant->cell };
}

static void
add (Lister *lister, KarstOption option)
{
  lister->options[lister->n_options++] = option;
}

static void
add_holds (Lister *lister, uint8_t keys, const Outcome holds[N_OUTCOMES])
{
  KarstOption best = price_move (lister, (KarstMove){ .keys = keys, .ticks = 1 }, holds);

  for (int ticks = 2; ticks <= LONGEST_HOLD; ticks++)
    {
      const KarstOption option =
          price_move (lister, (KarstMove){ .keys = keys, .ticks = ticks }, holds);

      best = option.price < best.price ? option : best;
    }
  add (lister, best);
  for (int ticks = SHORT_HOLD; lister->outlook->is_thorough && ticks <= LONGEST_HOLD;
       ticks += SHORT_HOLD)
    if (ticks != best.move.ticks)
      add (lister, price_move (lister, (KarstMove){ .keys = keys, .ticks = ticks }, holds));
}

static void
add_rest (Lister *lister, uint8_t keys)
{
  const KarstOutlook *outlook = lister->outlook;
  const int32_t delay = lister->is_on_foot ? SHORT_HOLD * KARST_GUIDE_COLUMN : 0;

  add (lister, (KarstOption){ { .keys = keys, .ticks = SHORT_HOLD },
                              outlook->distance + delay + (keys != 0),
                              karst_cell_of_player (outlook->state, lister->is_on_foot) });
}

static void
list_flights (Lister *lister)
{
  static const uint8_t ways[] = {
    KEY_RIGHT,
    KEY_LEFT,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT | KEY_UP,
    KEY_RIGHT | KEY_DOWN,
    KEY_LEFT | KEY_UP,
    KEY_LEFT | KEY_DOWN,
  };
  Outcome holds[N_OUTCOMES];

  for (size_t i = 0; i < G_N_ELEMENTS (ways); i++)
    if (try_holding (lister, ways[i], holds))
      add_holds (lister, ways[i], holds);
  if (lister->outlook->is_thorough)
    add_rest (lister, KEY_TURN);
}

/* Whether it is as good a way as any, for as far as the player looks. */
static bool
is_plain_going (const Lister *lister, const Outcome holds[N_OUTCOMES])
{
  const Outcome *last = &holds[N_OUTCOMES - 1];

  return last->harm == 0 && last->distance <= lister->outlook->distance + KARST_GUIDE_COLUMN;
}

static void
list_steps (Lister *lister)
{
  static const uint8_t ways[] = { KEY_RIGHT, KEY_LEFT, KEY_UP, KEY_DOWN };
  Outcome outcomes[G_N_ELEMENTS (ways)][N_OUTCOMES];

  for (size_t i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      try_holding (lister, ways[i], outcomes[i]);
      add_holds (lister, ways[i], outcomes[i]);
      if (!lister->outlook->is_thorough && is_plain_going (lister, outcomes[i]))
        return;
    }
  for (size_t i = 0; ways[i] & (KEY_RIGHT | KEY_LEFT); i++)
    {
      try_jumping (lister, ways[i], outcomes[i]);
      for (int ticks = 0; ticks <= LONGEST_HOLD; ticks++)
        add (lister,
             price_move (lister, (KarstMove){ ways[i], ticks, .jumps = true }, outcomes[i]));
    }

  const Outcome hop = jump (lister, *lister->outlook->state, 0, 0);

  add (lister, (KarstOption){ { .jumps = true }, hop.distance + hop.harm + STOP_PRICE, hop.cell });
}

int
karst_options_list (const KarstOutlook *outlook, KarstOption options[KARST_MAX_OPTIONS])
{
  Lister lister = { outlook, ask_is_on_foot (outlook->state), options, 0 };

  add_rest (&lister, 0);
  (lister.is_on_foot ? list_steps : list_flights) (&lister);
  return lister.n_options;
}
