/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/step.h"

#include <glib/gi18n.h>

#define MAX_DISTANCE 63
#define MAX_TIME     250
#define MAX_RANGE    16 /* half a screen */
#define ONE_SECOND   12

static const KarstChoice directions[] = {
  { "ahead", N_ ("Ahead") },
  { "left", N_ ("Left") },
  { "right", N_ ("Right") },
  { "up", N_ ("Up") },
  { "down", N_ ("Down") },
  { "ahead-up", N_ ("Ahead and Up") },
  { "ahead-down", N_ ("Ahead and Down") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (directions) == KARST_N_DIRECTIONS);

static const KarstChoice aims[] = {
  { "aimed", N_ ("At the Player") }, { "ahead", N_ ("Ahead") },        { "up", N_ ("Up") },
  { "down", N_ ("Down") },           { "spread", N_ ("In a Spread") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (aims) == KARST_N_AIMS);

static const KarstChoice turns[] = { { "round", N_ ("Round") },
                                     { "to-player", N_ ("To the Player") } };
G_STATIC_ASSERT (G_N_ELEMENTS (turns) == KARST_N_TURNS);

static const KarstChoice speeds[] = { { "slow", N_ ("Slow") },
                                      { "medium", N_ ("Medium") },
                                      { "fast", N_ ("Fast") } };
G_STATIC_ASSERT (G_N_ELEMENTS (speeds) == KARST_N_SPEEDS);

/* The actions share a step's members, and each has its own names for them. */
#define ARGUMENT(name, member, label, what, least, most, first)                                    \
  .id = (name), .title = (label), .role = KARST_ROLE_##what,                                       \
  .offset = offsetof (KarstRoutineStep, member), .size = 1, .min = (least), .max = (most),         \
  .usual = (first)
#define WAY(name, label, list)                                                                     \
  ARGUMENT (name, way, label, CHOICE, 0, G_N_ELEMENTS (list) - 1, 0), .choices = (list)
#define SPEED                                                                                      \
  ARGUMENT ("speed", speed, N_ ("Speed"), CHOICE, 0, KARST_N_SPEEDS - 1, KARST_SPEED_MEDIUM),      \
      .choices = speeds
#define DISTANCE                                                                                   \
  ARGUMENT ("distance", count, N_ ("Distance"), NUMBER, 0, MAX_DISTANCE, 0),                       \
      .hint = N_ ("Cells; 0 is as far as it can go")
#define TIME(first)                                                                                \
  ARGUMENT ("time", count, N_ ("Time"), NUMBER, 0, MAX_TIME, first),                               \
      .hint = N_ ("Moves, of which 25 take two seconds; 0 is for ever")

static const KarstActionDescriptor descriptors[] = {
  [KARST_ACTION_ROAM] = {
    "roam", N_ ("Roam"), N_ ("Flies on a slant, bounces off walls, and turns now and then"),
    { { TIME (0) },
      { ARGUMENT ("fires", way, N_ ("Fires"), SWITCH, false, true, true),
        .hint = N_ ("At the ship, as often as the level’s fire rate says") } },
  },
  [KARST_ACTION_MOVE] = {
    "move", N_ ("Move"), N_ ("Flies in a straight line; a wall ends the step"),
    { { WAY ("direction", N_ ("Direction"), directions) }, { DISTANCE }, { SPEED } },
  },
  [KARST_ACTION_WALK] = {
    "walk", N_ ("Walk"), N_ ("Drops to a floor and follows it; a wall or an edge ends the step"),
    { { DISTANCE }, { SPEED } },
  },
  [KARST_ACTION_CHASE] = {
    "chase", N_ ("Chase"), N_ ("Flies towards the player, and slides along walls"),
    { { TIME (2 * ONE_SECOND) }, { SPEED } },
  },
  [KARST_ACTION_FLEE] = {
    "flee", N_ ("Flee"), N_ ("Flies away from the player, and slides along walls"),
    { { TIME (ONE_SECOND) }, { SPEED } },
  },
  [KARST_ACTION_FALL] = { "fall", N_ ("Fall"), N_ ("Drops, faster and faster, until it lands") },
  [KARST_ACTION_WAIT] = { "wait", N_ ("Wait"), N_ ("Stays still"), { { TIME (ONE_SECOND) } } },
  [KARST_ACTION_LURK] = {
    "lurk", N_ ("Wait for the Player"), N_ ("Stays still until the player is near"),
    { { ARGUMENT ("range", count, N_ ("Range"), NUMBER, 0, MAX_RANGE, MAX_RANGE / 2),
        .hint = N_ ("Columns to either side, at any height") } },
  },
  [KARST_ACTION_FIRE] = {
    "fire", N_ ("Fire"), N_ ("Fires once, if it is on the screen"),
    { { WAY ("aim", N_ ("Aim"), aims) } },
  },
  [KARST_ACTION_TURN] = {
    "turn", N_ ("Turn"), N_ ("Changes the side that it faces"),
    { { WAY ("way", N_ ("Way"), turns) } },
  },
  [KARST_ACTION_VANISH] = {
    "vanish", N_ ("Vanish"), N_ ("Is gone until the player’s next life, and scores nothing"),
  },
};
G_STATIC_ASSERT (G_N_ELEMENTS (descriptors) == KARST_N_ACTIONS);

const KarstActionDescriptor *
karst_action_describe (KarstAction action)
{
  return &descriptors[action];
}

KarstRoutineStep
karst_step_make (KarstAction action)
{
  KarstRoutineStep step = { .action = action };

  karst_fields_reset (descriptors[action].fields, &step);
  return step;
}
