/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/mind.h"

#include <string.h>

#include "simulation/options.h"

/* Ticks without progress. After each of the first two, that danger counts for half. */
#define NERVE_FOR_SLIPS   6
#define NERVE_FOR_ENEMIES 60
#define PATIENCE          24

#define BOREDOM_PRICE (KARST_GUIDE_COLUMN / 8)
#define MOST_WHIM     (KARST_GUIDE_COLUMN / 2)

/* A belief, and the weight that is given to a danger in it that may yet be dodged. */
typedef struct
{
  const KarstMind *mind;
  Game state;
  double fear;
} Lookout;

int
karst_mind_get_stall (const KarstMind *mind)
{
  return mind->memory.tick - mind->record_tick;
}

static void
note_progress (KarstMind *mind, const Game *state, int32_t distance)
{
  if (mind->stage != mind->itinerary.stage || distance < mind->record)
    {
      mind->stage = mind->itinerary.stage;
      mind->record = distance;
      mind->record_tick = mind->memory.tick;
      if (mind->is_bored)
        memset (mind->boredom, 0, sizeof mind->boredom);
    }

  const KarstCell cell = karst_cell_of_player (state, ask_is_on_foot (state));

  mind->is_bored = karst_mind_get_stall (mind) > PATIENCE;
  if (mind->is_bored && mind->boredom[cell.row][cell.column] < UINT8_MAX)
    mind->boredom[cell.row][cell.column]++;
}

static double
fade (const KarstMind *mind, int nerve)
{
  const double stall = (double) karst_mind_get_stall (mind) / nerve;

  return 1 / (1 + stall * stall);
}

/* What comes of holding @keys after a move. The later it comes, the less it counts. */
static int32_t
price_aftermath (const Lookout *lookout, Game state, uint8_t keys, bool shoots)
{
  const KarstHabits *habits = lookout->mind->habits;

  for (int left = habits->foresight; left > 0 && state.hold == HOLD_NONE; left--)
    {
      const int32_t harm = karst_try_keys (&state, &lookout->mind->picture->expected,
                                           keys | (shoots ? karst_trigger (habits, &state) : 0));

      if (harm > 0)
        return harm * left / (habits->foresight + 1);
    }
  return 0;
}

/* Nobody grows so bold as to walk into what is sure to kill. */
static int32_t
price_danger (const Lookout *lookout, KarstMove move)
{
  const Cave *level = &lookout->mind->picture->expected;
  KarstMotion motion = { move, 0 };
  Game state = lookout->state;
  int32_t harm = 0;
  uint8_t keys = 0;

  while (karst_motion_next (&motion, lookout->mind->habits, &state, &keys))
    harm += karst_try_keys (&state, level, keys);
  while (karst_is_airborne (&state))
    harm += karst_try_keys (&state, level, 0);
  if (state.mode == MODE_DYING)
    return 2 * KARST_DEATH_PRICE - motion.done;

  int32_t after = price_aftermath (lookout, state, 0, move.shoots);

  if (after > 0 && (move.keys & ~KEY_TURN))
    after = MIN (after, price_aftermath (lookout, state, move.keys, move.shoots));
  return (int32_t) (lookout->fear * (harm + after));
}

/* A jump cannot be called off, so it is also tried a tick early and a tick late. */
static int32_t
price_option (const Lookout *lookout, const KarstOption *option, int32_t to_beat)
{
  int32_t price = option->price + price_danger (lookout, option->move);

  for (int slip = -1; option->move.jumps && slip <= 1 && price < to_beat; slip += 2)
    price += (int32_t) (lookout->fear * karst_habits_slip_chance (lookout->mind->habits, slip)
                        * price_danger (lookout, karst_move_slip (option->move, slip)) / 100);
  return price;
}

static KarstOption
take_cheapest (KarstOption *options, int *n_options)
{
  KarstOption *cheapest = options;

  for (int i = 1; i < *n_options; i++)
    cheapest = options[i].price < cheapest->price ? &options[i] : cheapest;

  const KarstOption taken = *cheapest;

  *cheapest = options[--*n_options];
  return taken;
}

static bool
faces_away (const KarstItinerary *itinerary, const Game *state)
{
  const KarstLeg *leg = karst_itinerary_get_leg (itinerary);

  if (!karst_leg_is_shooting (leg) || state->mode != MODE_SHIP)
    return false;

  const int thing = karst_things_first (leg->thing);
  const int column = leg->kind == KARST_LEG_HUNT
                         ? state->enemies[thing - KARST_FIRST_GUARDIAN].column
                         : itinerary->level->doors[thing - KARST_FIRST_WALL].column;

  return ((int8_t) (column - state->ship_column) > 0) != state->facing;
}

/* Gives the best option, with the price of its danger added. @lookout may be NULL. */
static KarstOption
weigh (const KarstMind *mind, const KarstOutlook *outlook, const Lookout *lookout, bool shoots,
       bool *is_in_danger)
{
  const int stall = karst_mind_get_stall (mind);
  const bool must_turn = faces_away (&mind->itinerary, outlook->state);
  KarstOption options[KARST_MAX_OPTIONS];
  int n_options = karst_options_list (outlook, options);
  KarstOption best = { .price = G_MAXINT32 };

  for (KarstOption *option = options; option < options + n_options; option++)
    {
      option->move.shoots = shoots;
      if (must_turn && !(option->move.keys & (KEY_LEFT | KEY_RIGHT)))
        option->move.keys |= KEY_TURN;
      if (mind->is_bored)
        option->price += mind->boredom[option->end.row][option->end.column] * BOREDOM_PRICE
                         + g_rand_int_range (mind->random, 0, MIN (stall, MOST_WHIM));
    }
  while (n_options > 0)
    {
      KarstOption option = take_cheapest (options, &n_options);
      const int32_t price_alone = option.price;

      if (option.price >= best.price)
        break;
      if (lookout != NULL)
        option.price = price_option (lookout, &option, best.price);
      best = option.price < best.price ? option : best;
      *is_in_danger |= option.price > price_alone;
      if (!outlook->is_thorough)
        break;
    }
  return best;
}

KarstMove
karst_mind_choose (KarstMind *mind)
{
  const KarstItinerary *itinerary = &mind->itinerary;
  Game state = karst_memory_get_bare (&mind->memory, mind->habits);

  note_progress (mind, &state, karst_itinerary_measure (itinerary, &state));
  state.altitude = karst_judge_altitude (itinerary->level, &state, mind->habits, mind->random);

  const int32_t distance = karst_itinerary_measure (itinerary, &state);
  Lookout lookout = { .mind = mind, .fear = fade (mind, NERVE_FOR_ENEMIES) };
  const bool sees = karst_memory_get_expected (&mind->memory, mind->habits, mind->picture,
                                               mind->random, &lookout.state);
  const bool looks = sees && g_rand_int_range (mind->random, 0, 100) >= mind->habits->lapses;
  const bool shoots =
      state.mode == MODE_SHIP
      && (sees ? karst_gunner_has_target (itinerary->gunner, itinerary->leg, &lookout.state)
               : karst_itinerary_get_leg (itinerary)->kind == KARST_LEG_SHOOT);
  KarstOutlook outlook = {
    itinerary,      mind->habits, &mind->picture->bare,
    &state,         distance,     fade (mind, NERVE_FOR_SLIPS),
    mind->is_bored,
  };
  bool is_in_danger = false;

  lookout.state.altitude = state.altitude;

  const KarstOption plain = weigh (mind, &outlook, looks ? &lookout : NULL, shoots, &is_in_danger);

  if (!is_in_danger || outlook.is_thorough)
    return plain.move;
  outlook.is_thorough = true;
  return weigh (mind, &outlook, &lookout, state.mode == MODE_SHIP, &is_in_danger).move;
}
