/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/game-rules.h"

#include <glib/gi18n.h>

#define RULE(member, title, min, max, usual)                                                       \
  KARST_FIELD (KarstRules, member, title, NUMBER, min, max, usual)

/* Longer than a quick tap, which is two or three ticks. */
#define MODERN_RUN_UP      3
#define MODERN_BULLET_HARM 32 /* the third kills */

const KarstField karst_rules_fields[] = {
  { RULE (lives, N_ ("Lives"), 1, 9, 5), .hint = N_ ("At the start of a game") },
  { RULE (flying_speed, N_ ("Flying Speed"), 1, KARST_TOP_FLYING_SPEED, KARST_TOP_FLYING_SPEED),
    .hint = N_ ("Columns in four ticks") },
  { RULE (run_up, N_ ("Run-Up"), 0, 8, 0),
    .hint = N_ ("Ticks that the ship waits after its first column, so that a tap moves only one") },
  { RULE (climbing_speed, N_ ("Climbing Speed"), 1, 6, 3),
    .hint = N_ ("Pixels a tick, up or down, once the key has been held for three") },
  { RULE (columns_per_fuel, N_ ("Columns to a Unit of Fuel"), 2, 16, 8),
    .hint = N_ ("Fewer make the ship thirstier") },
  { RULE (bullet_harm, N_ ("Bullet’s Harm"), 1, KARST_DEADLY, KARST_DEADLY),
    .hint = N_ ("Units of shield; 95 always kills") },
  { RULE (worker_score, N_ ("Score for a Worker"), 0, KARST_MAX_SCORE, 50) },
  { RULE (pickup_score, N_ ("Score for a Gem"), 0, KARST_MAX_SCORE, 100) },
  { RULE (boss_score, N_ ("Score for the Boss"), 0, KARST_MAX_SCORE, 20) },
  { RULE (level_score, N_ ("Score for a Level"), 0, KARST_MAX_SCORE, 1000) },
  { NULL },
};

KarstRules
karst_rules_classic (void)
{
  KarstRules rules = { 0 };

  karst_fields_reset (karst_rules_fields, &rules);
  return rules;
}

KarstRules
karst_rules_modern (void)
{
  KarstRules rules = karst_rules_classic ();

  rules.run_up = MODERN_RUN_UP;
  rules.bullet_harm = MODERN_BULLET_HARM;
  return rules;
}
