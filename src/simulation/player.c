/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/player.h"

#include "rules/host.h"
#include "simulation/inquest.h"
#include "simulation/memo.h"
#include "simulation/mind.h"
#include "simulation/racket.h"

/* In ticks. A player who is past either of the last two is one whom the model cannot steer. */
#define LONGEST_START 25
#define LONGEST_STALL 1000
#define LONGEST_GAME  30000

/* Each way of breaking the court's tiles needs an atlas of its own, so players share a few games.
 * Neighbours in the crowd have the same one, so that the first findings need only that. */
#define COURT_GAMES      4
#define PLAYERS_IN_A_ROW 25

struct KarstVenue
{
  Cave level;
  Game start;
  KarstPicture picture;
  const KarstHabits *habits;
  guint32 seed;
  const KarstDeadline *deadline;
  KarstNavigator *navigator;
  KarstMemo *court_games; /* by Docking */
};

/* A key, and so without padding. */
typedef struct
{
  const KarstNetwork *network;
  KarstThings things;
  Ball ball;
  uint8_t column, row;
  uint32_t phase;
  uint32_t game;
} Docking;

typedef struct
{
  KarstVenue *venue;
  int number;
  KarstMind mind;
  KarstInquest inquest;
  KarstStory *story;
  Game *state;                 /* the story's */
  const KarstNetwork *network; /* of the latest plan */
  bool is_on_foot;             /* or was, on dying */
  bool is_newborn;
  guint saved_at; /* the tick on which this life began, or last came to another checkpoint */
} Player;

static GRand *
new_random (const KarstVenue *venue, guint32 number)
{
  return g_rand_new_with_seed_array ((guint32[]){ venue->seed, number }, 2);
}

static gpointer
make_court_game (gconstpointer key, gpointer data)
{
  const KarstVenue *venue = data;
  const Docking *docking = key;
  g_autoptr (GRand) random = new_random (venue, ~docking->game);
  Game state = karst_wiring_suppose (&docking->network->atlas->wiring,
                                     (KarstWorld){ docking->things, docking->phase });

  state.mode = MODE_COURT;
  state.ball = docking->ball;
  state.ship_column = docking->column;
  state.altitude = docking->row * CELL_SIZE;
  return karst_racket_play (docking->network, &state, venue->habits, random, venue->deadline);
}

KarstVenue *
karst_venue_new (const Cave *level, int index, KarstSkill skill, guint32 seed,
                 const KarstDeadline *deadline)
{
  KarstVenue *venue = g_new (KarstVenue, 1);

  venue->level = *level;
  venue->level.is_last = true;
  host_start (&venue->start, &venue->level, index, 0, AT_START);
  karst_picture_init (&venue->picture, &venue->level);
  venue->habits = karst_habits_of (skill);
  venue->seed = seed;
  venue->deadline = deadline;
  venue->navigator = karst_navigator_new (&venue->level, &venue->start, deadline);
  venue->court_games = karst_memo_new (sizeof (Docking), make_court_game, venue,
                                       (GDestroyNotify) g_byte_array_unref);
  return venue;
}

void
karst_venue_free (KarstVenue *venue)
{
  karst_memo_free (venue->court_games);
  karst_navigator_free (venue->navigator);
  g_free (venue);
}

static void
note_death (const Player *player, const Game *before)
{
  KarstStory *story = player->story;
  KarstDeath death = { .cell = story->cell,
                       .player = player->number,
                       .tick = (int) story->keys->len };

  death.peril = karst_inquest_hold (&player->inquest, before, player->state, &death.enemy);
  g_array_append_val (story->deaths, death);
  story->lost_ticks += (int) (story->keys->len - player->saved_at);
}

/* A hit from an enemy or a bullet begins a time of grace, and one from a wall does not. */
static void
press (Player *player, uint8_t keys)
{
  KarstStory *story = player->story;
  Game *state = player->state;
  const Game before = *state;

  host_tick (state, &player->venue->level, keys);
  g_byte_array_append (story->keys, &keys, 1);
  karst_memory_add (&player->mind.memory, (int) story->keys->len, state);
  karst_itinerary_follow (&player->mind.itinerary, state);
  karst_inquest_follow (&player->inquest, &before, state);

  const bool is_born = state->events & EVENT_NEW_LIFE;

  if (state->mode < MODE_DYING)
    player->is_on_foot = ask_is_on_foot (state);
  story->cell = karst_cell_of_player (state, player->is_on_foot);
  story->visited.cells[story->cell.row][story->cell.column] = true;
  story->lowest_fuel = MIN (story->lowest_fuel, state->fuel);
  story->lowest_shield = MIN (story->lowest_shield, state->shield);
  if ((state->events & EVENT_HIT) && state->grace <= before.grace)
    g_array_append_val (story->scrapes, story->cell);
  if (before.fuel > 0 && state->fuel == 0)
    g_array_append_val (story->drying, story->cell);
  if (is_born || state->checkpoint != before.checkpoint)
    player->saved_at = story->keys->len;
  player->is_newborn |= is_born;
  if (state->events & EVENT_DEATH)
    note_death (player, &before);
}

static void
rest (Player *player, int ticks, bool shoots)
{
  KarstMotion motion = { { .ticks = ticks, .shoots = shoots }, 0 };
  uint8_t keys = 0;

  while (karst_motion_next (&motion, player->mind.habits, player->state, &keys))
    press (player, keys);
}

/* For a key that works only as it goes down. */
static void
strike (Player *player, uint8_t key)
{
  rest (player, player->mind.habits->pace, false);
  if (karst_heeds_keys (player->state))
    press (player, key);
}

static void
make_move (Player *player, KarstMove move)
{
  const KarstHabits *habits = player->mind.habits;
  const bool is_tap =
      move.ticks < habits->pace && !move.jumps && (move.keys & ~player->state->keys);
  const int slip = karst_habits_draw_slip (habits, player->mind.random);
  KarstMotion motion = { karst_move_slip (move, slip), 0 };
  uint8_t keys = 0;

  while (karst_motion_next (&motion, habits, player->state, &keys))
    press (player, keys);
  if (is_tap)
    rest (player, habits->pace, move.shoots);
}

static bool
play_court (Player *player)
{
  const KarstWiring *wiring = &player->network->atlas->wiring;
  const KarstWorld world = karst_wiring_read (wiring, player->state);
  const Docking docking = {
    .network = player->network,
    .things = world.things & (wiring->workers | wiring->keys | wiring->walls),
    .ball = player->state->ball,
    .column = wiring->level.court.dock.column,
    .row = wiring->level.court.dock.row,
    .phase = world.phase,
    .game = player->number / PLAYERS_IN_A_ROW % COURT_GAMES,
  };
  const GByteArray *keys = karst_memo_get (player->venue->court_games, &docking);

  if (keys == NULL)
    return false;
  for (guint i = 0; i < keys->len; i++)
    press (player, keys->data[i]);
  press (player, KEY_UP);
  return true;
}

/* False if the model cannot steer the player. */
static bool
take_turn (Player *player)
{
  switch (karst_itinerary_advise (&player->mind.itinerary, player->state))
    {
    case KARST_ADVICE_GO_ON:
      player->network = player->mind.itinerary.plan->network;
      make_move (player, karst_mind_choose (&player->mind));
      return karst_mind_get_stall (&player->mind) < LONGEST_STALL;
    case KARST_ADVICE_BOARD:
      strike (player, KEY_DOWN);
      return true;
    case KARST_ADVICE_PLAY_COURT:
      return player->network != NULL && play_court (player);
    case KARST_ADVICE_LEAVE_COURT:
      strike (player, KEY_UP);
      return true;
    case KARST_ADVICE_GIVE_UP:
      strike (player, KEY_GIVEUP);
      return true;
    case KARST_ADVICE_NONE:
      return false;
    }
  g_assert_not_reached ();
}

static void
hesitate (Player *player)
{
  player->is_newborn = false;
  rest (player, g_rand_int_range (player->mind.random, 0, LONGEST_START), false);
}

static KarstFate
play (Player *player)
{
  const Game *state = player->state;

  while (state->mode != MODE_WON && state->lives > 0)
    if (!karst_heeds_keys (state))
      press (player, 0);
    else if (player->is_newborn)
      hesitate (player);
    else if (player->story->keys->len > LONGEST_GAME
             || karst_deadline_has_passed (player->venue->deadline) || !take_turn (player))
      return KARST_FATE_UNSTEERED;
  return state->mode == MODE_WON ? KARST_FATE_FINISHED : KARST_FATE_GAME_OVER;
}

static KarstStory *
new_story (const Game *start)
{
  KarstStory *story = g_new0 (KarstStory, 1);

  story->state = *start;
  story->cell = karst_cell_of_player (start, ask_is_on_foot (start));
  story->lowest_fuel = start->fuel;
  story->lowest_shield = start->shield;
  story->keys = g_byte_array_new ();
  story->deaths = g_array_new (FALSE, FALSE, sizeof (KarstDeath));
  story->scrapes = g_array_new (FALSE, FALSE, sizeof (KarstCell));
  story->drying = g_array_new (FALSE, FALSE, sizeof (KarstCell));
  return story;
}

KarstStory *
karst_venue_play (KarstVenue *venue, int number, GHashTable *gunners)
{
  g_autoptr (GRand) random = new_random (venue, number);
  KarstStory *story = new_story (&venue->start);
  Player player = {
    .venue = venue,
    .number = number,
    .mind = { .habits = venue->habits,
              .picture = &venue->picture,
              .random = random,
              .itinerary = karst_itinerary_begin (venue->navigator, &venue->level, gunners) },
    .story = story,
    .state = &story->state,
    .is_on_foot = venue->level.on_foot,
    .is_newborn = true,
  };

  karst_memory_add (&player.mind.memory, 0, player.state);
  story->fate = play (&player);
  return story;
}

void
karst_story_free (KarstStory *story)
{
  g_byte_array_unref (story->keys);
  g_array_unref (story->deaths);
  g_array_unref (story->scrapes);
  g_array_unref (story->drying);
  g_free (story);
}
