/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/pt3-tables.h"

#include <glib.h>
#include <stdbool.h>

#include "music/score.h"

#define SEMITONES    12
#define MAX_ODDITIES 10

#define FIRST_WITH_NEW_NOTES   4
#define FIRST_WITH_NEW_VOLUMES 5

/* Each octave halves the periods of the one below, except for a few odd notes. */
typedef struct
{
  uint16_t lowest[SEMITONES]; /* in half periods */
  bool is_rounded;            /* to the nearest, and not down */
  struct
  {
    uint8_t note;
    uint16_t period; /* 0 ends the list */
  } oddities[MAX_ODDITIES];
} Tuning;

static const Tuning old_pro_tracker = {
  .lowest = { 6210, 5862, 5532, 5222, 4928, 4652, 4390, 4144, 3912, 3692, 3484, 3290 },
};

static const Tuning pro_tracker = {
  .lowest = { 6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485, 3290 },
  .is_rounded = true,
  .oddities = { { 94, 13 }, { 95, 12 } },
};

static const Tuning sound_tracker = {
  .lowest = { 7664, 7200, 6848, 6400, 6064, 5712, 5392, 5088, 4800, 4544, 4272, 4032 },
  .oddities = { { 23, 1021 }, { 46, 266 } },
};

static const Tuning old_sound_master = {
  .lowest = { 6779, 6400, 6039, 5699, 5380, 5079, 4792, 4524, 4271, 4032, 3804, 3591 },
  .is_rounded = true,
  .oddities = { { 65, 80 },
                { 70, 60 },
                { 78, 38 },
                { 79, 36 },
                { 80, 34 },
                { 83, 29 },
                { 84, 27 },
                { 85, 26 },
                { 86, 25 },
                { 87, 24 } },
};

static const Tuning sound_master = {
  .lowest = { 6688, 6313, 5959, 5624, 5309, 5011, 4729, 4464, 4213, 3977, 3754, 3543 },
  .is_rounded = true,
  .oddities = { { 93, 15 }, { 94, 14 }, { 95, 13 } },
};

static const Tuning old_real_sound = {
  .lowest = { 6580, 6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485 },
  .is_rounded = true,
  .oddities = { { 43, 275 }, { 95, 13 } },
};

static const Tuning real_sound = {
  .lowest = { 6580, 6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485 },
  .is_rounded = true,
  .oddities = { { 95, 13 } },
};

/* The old and the new of each table. */
static const Tuning *const tunings[KARST_PT3_N_NOTE_TABLES][2] = {
  { &old_pro_tracker, &pro_tracker },
  { &sound_tracker, &sound_tracker },
  { &old_sound_master, &sound_master },
  { &old_real_sound, &real_sound },
};

void
karst_pt3_tune_notes (uint16_t periods[KARST_PT3_N_NOTES], int table, int version)
{
  const Tuning *tuning = tunings[table][version >= FIRST_WITH_NEW_NOTES];

  for (int note = 0; note < KARST_PT3_N_NOTES; note++)
    {
      const int halves = tuning->lowest[note % SEMITONES] >> note / SEMITONES;

      periods[note] = (halves + tuning->is_rounded) / 2;
    }
  for (int i = 0; i < MAX_ODDITIES && tuning->oddities[i].period != 0; i++)
    periods[tuning->oddities[i].note] = tuning->oddities[i].period;
}

int
karst_pt3_scale_level (int level, int volume, int version)
{
  if (version < FIRST_WITH_NEW_VOLUMES)
    return level * (volume + 1) / (KARST_MAX_VOLUME + 1);
  return (level * volume + KARST_MAX_VOLUME / 2) / KARST_MAX_VOLUME;
}
