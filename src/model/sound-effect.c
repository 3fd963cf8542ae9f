/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/sound-effect.h"

#include <glib/gi18n.h>

#include "machine/hardware.h"
#include "rules/game.h"
#include "z80/tune.h"

#define MAX_PITCH 255

const KarstSoundEffectRange karst_sound_effect_ranges[] = {
  [KARST_SOUND_PITCH] = { "pitch", N_ ("Pitch"), 1, MAX_PITCH },
  [KARST_SOUND_SWEEP] = { "sweep", N_ ("Sweep"), -40, 40 },
  [KARST_SOUND_NOISE] = { "noise", N_ ("Noise"), 0, 31 },
  [KARST_SOUND_LENGTH] = { "length", N_ ("Length"), 0, 50 },
  [KARST_SOUND_VOLUME] = { "volume", N_ ("Volume"), 1, 15 },
};
G_STATIC_ASSERT (KARST_SOUND_VOLUME == KARST_N_SOUND_FIELDS - 1);

/* A project file leaves out an effect that is as usual, so these values must never change. */
static const KarstSoundEffectKind kinds[] = {
  { "death", N_ ("Life lost"), EVENT_DEATH, true, { { 226, -7, 0, 28, 15 } } },
  { "next_level", N_ ("Level finished"), EVENT_NEXT_LEVEL, false, { { 146, 6, 0, 15, 15 } } },
  { "new_life", N_ ("Life begins"), EVENT_NEW_LIFE, true, { { 170, 4, 0, 0, 13 } } },
  { "refill", N_ ("Refuelling"), EVENT_REFILL, true, { { 126, 4, 0, 24, 14 } } },
  { "rescue", N_ ("Worker rescued"), EVENT_RESCUE, false, { { 212, 5, 0, 6, 15 } } },
  { "kill", N_ ("Enemy destroyed"), EVENT_KILL, false, { { 206, -12, 0, 4, 15 } } },
  { "ball_lost", N_ ("Ball lost"), EVENT_BALL_LOST, false, { { 216, -9, 0, 7, 14 } } },
  { "break", N_ ("Tile broken"), EVENT_BREAK, false, { { 234, -6, 0, 2, 14 } } },
  { "hatch", N_ ("Landing, boarding or a door"), EVENT_HATCH, false, { { 186, 14, 0, 3, 14 } } },
  { "laser", N_ ("Laser fired"), EVENT_LASER, false, { { 244, -7, 0, 3, 13 } } },
  { "thing", N_ ("Pick-up, switch or checkpoint"), EVENT_THING, false, { { 205, 8, 0, 5, 14 } } },
  { "hit", N_ ("Shield hit"), EVENT_HIT, false, { { 161, 0, 0, 1, 15 } } },
  { "jump", N_ ("Jump"), EVENT_JUMP, false, { { 196, 9, 0, 3, 13 } } },
  { "bounce", N_ ("Ball or shot bounces"), EVENT_BOUNCE, false, { { 208, 0, 0, 1, 14 } } },
  { "enemy_fire", N_ ("Enemy fires"), EVENT_ENEMY_FIRE, false, { { 228, -3, 0, 2, 12 } } },
  { "dissolve", N_ ("Overlay dissolves"), EVENT_DISSOLVE, false, { { 76, 0, 0, 1, 12 } } },
  { "engine", N_ ("Ship’s engine"), 0, false, { { 236, 0, 24, 0, 10 } } },
};

G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == KARST_N_SOUND_EFFECTS);

const KarstSoundEffectKind *
karst_sound_effect_describe (int index)
{
  return &kinds[index];
}

int
karst_sound_effect_half_period (int pitch)
{
  return MAX_PITCH + 1 - pitch;
}

int
karst_sound_effect_hertz (int pitch)
{
  return KARST_CLOCK_HZ / 2
         / (karst_sound_effect_half_period (pitch) * BEEP_UNIT_TSTATES + BEEP_EXTRA_TSTATES);
}
