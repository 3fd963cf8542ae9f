/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Sound effects. A project has one for each row of the table in sound-effect.c. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KARST_N_SOUND_EFFECTS 17
#define KARST_ENGINE_SOUND    (KARST_N_SOUND_EFFECTS - 1)

typedef enum
{
  KARST_SOUND_PITCH,  /* higher is higher: see karst_sound_effect_half_period() */
  KARST_SOUND_SWEEP,  /* what the pitch gains in a tick */
  KARST_SOUND_NOISE,  /* 0 for a pure tone; more is coarser */
  KARST_SOUND_LENGTH, /* in ticks; 0 for silence */
  KARST_SOUND_VOLUME, /* on the AY; the beeper has only one */
  KARST_N_SOUND_FIELDS,
} KarstSoundEffectField;

typedef struct
{
  int16_t values[KARST_N_SOUND_FIELDS];
} KarstSoundEffect;

typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated */
  int min;
  int max;
} KarstSoundEffectRange;

typedef struct
{
  const char *id;
  const char *title;
  uint16_t events; /* of rules/game.h, any of which starts it; 0 for the ship's engine */
  bool is_frozen;  /* play stands still for it, so the beeper has more time */
  KarstSoundEffect usual;
} KarstSoundEffectKind;

extern const KarstSoundEffectRange karst_sound_effect_ranges[KARST_N_SOUND_FIELDS];

/* Where several start in one tick, the first is heard. */
const KarstSoundEffectKind *karst_sound_effect_describe (int index);

/* A pitch in the beeper's units, and as a frequency. */
int karst_sound_effect_half_period (int pitch);
int karst_sound_effect_hertz (int pitch);
