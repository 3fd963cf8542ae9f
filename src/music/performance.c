/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/performance.h"

#include <math.h>

#include "machine/hardware.h"
#include "z80/tune.h"

#define CONCERT_A    69
#define CONCERT_A_HZ 440.0
#define SEMITONES    12

#define MUTE_ALL 0x3F

/* A vibrato waits, then swings by a share of the period. */
#define VIBRATO_DELAY 10
#define VIBRATO_DEPTH 256

static const int8_t vibrato[] = { 0, 1, 2, 1, 0, -1, -2, -1 };

#define DRUM_NOISE     8
#define DRUM_DROP      3 /* its period grows by this share each frame */
#define MAX_NOISE      31
#define HISSING_PITCH  84 /* a cymbal is finest from here up, and a step coarser each tone below */
#define SEMITONES_STEP 2

/* Levels are in steps below the voice's volume, of which each takes off about 3 dB. */
typedef struct
{
  int attack;     /* frames, at a step each */
  int fade_steps; /* in every @fade_frames after that */
  int fade_frames;
  int max_fade;
  bool has_gap; /* its last frame is silent, so that a repeated note is heard as two */
} Envelope;

static const Envelope envelopes[] = {
  [KARST_INSTRUMENT_ORGAN] = { 0, 0, 1, 0, true },
  [KARST_INSTRUMENT_PLUCK] = { 0, 1, 2, KARST_MAX_VOLUME, false },
  [KARST_INSTRUMENT_FLUTE] = { 3, 1, 8, 2, true },
  [KARST_INSTRUMENT_BELL] = { 0, 1, 5, KARST_MAX_VOLUME, false },
  [KARST_INSTRUMENT_DRUM] = { 0, 2, 1, KARST_MAX_VOLUME, false },
  [KARST_INSTRUMENT_CYMBAL] = { 0, 2, 1, KARST_MAX_VOLUME, false },
};

G_STATIC_ASSERT (G_N_ELEMENTS (envelopes) == KARST_N_INSTRUMENTS);

static double
half_wave_tstates (int pitch, KarstModel model)
{
  const double hertz = CONCERT_A_HZ * exp2 ((double) (pitch - CONCERT_A) / SEMITONES);

  return karst_hardware (model)->clock_hz / hertz / 2;
}

static int
volume_at (const KarstNote *note, int age)
{
  const Envelope *envelope = &envelopes[note->instrument];
  const int fade = (age - envelope->attack) * envelope->fade_steps / envelope->fade_frames;
  const int loss = age < envelope->attack ? envelope->attack - age : MIN (fade, envelope->max_fade);

  if (note->pitch == KARST_REST || (envelope->has_gap && age == note->n_frames - 1))
    return 0;
  return MAX (note->volume - loss, 0);
}

static int
period_at (const KarstNote *note, int age)
{
  int period =
      (int) lround (half_wave_tstates (note->pitch, KARST_MODEL_128K) / KARST_AY_STEP_TSTATES);

  if (note->instrument == KARST_INSTRUMENT_FLUTE && age >= VIBRATO_DELAY)
    period += period * vibrato[(age - VIBRATO_DELAY) % G_N_ELEMENTS (vibrato)] / VIBRATO_DEPTH;
  else if (note->instrument == KARST_INSTRUMENT_DRUM)
    period += period * age / DRUM_DROP;
  return MIN (period, KARST_MAX_TONE_PERIOD);
}

/* What cannot be heard is left as it was, which packs best. */
static void
sound_note (KarstScoreFrame *frame, int channel, const KarstNote *note, int age)
{
  const bool is_cymbal = note->instrument == KARST_INSTRUMENT_CYMBAL;
  const bool has_noise = is_cymbal || (note->instrument == KARST_INSTRUMENT_DRUM && age == 0);
  const int mutes = (is_cymbal ? KARST_MUTE_TONE : 0) | (has_noise ? 0 : KARST_MUTE_NOISE);
  uint8_t *registers = frame->registers;

  registers[KARST_AY_VOLUME + channel] = volume_at (note, age);
  if (registers[KARST_AY_VOLUME + channel] == 0)
    return;

  registers[KARST_AY_MIXER] &= ~((KARST_MUTE_TONE | KARST_MUTE_NOISE) << channel);
  registers[KARST_AY_MIXER] |= mutes << channel;
  if (is_cymbal)
    registers[KARST_AY_NOISE] =
        CLAMP ((HISSING_PITCH - note->pitch) / SEMITONES_STEP, 1, MAX_NOISE);
  else
    karst_score_frame_set_word (frame, KARST_AY_TONE + 2 * channel, period_at (note, age));
  if (has_noise && !is_cymbal)
    registers[KARST_AY_NOISE] = DRUM_NOISE;
}

KarstScore *
karst_perform_on_ay (const KarstNotation *notation)
{
  KarstScore *score = karst_score_new ();
  KarstScoreFrame frame = {
    .registers = { [KARST_AY_MIXER] = MUTE_ALL, [KARST_AY_SHAPE] = KARST_SHAPE_KEPT },
  };
  guint places[KARST_AY_CHANNELS] = { 0 };
  int ages[KARST_AY_CHANNELS] = { 0 };

  for (int time = 0; time < notation->n_frames; time++)
    {
      for (int i = 0; i < KARST_AY_CHANNELS; i++)
        {
          const KarstNote *note = &g_array_index (notation->voices[i], KarstNote, places[i]);

          sound_note (&frame, i, note, ages[i]);
          ages[i] = (ages[i] + 1) % note->n_frames;
          places[i] += ages[i] == 0;
        }
      karst_score_append (score, frame);
    }
  if (notation->n_frames == 0)
    karst_score_append (score, frame);
  score->loop = notation->loop;
  return score;
}

static uint16_t
beeper_half_wave (const KarstNote *note)
{
  if (note->pitch == KARST_REST || note->volume == 0)
    return MELODY_REST;
  return lround (half_wave_tstates (note->pitch, KARST_MODEL_48K) / MELODY_UNIT_TSTATES);
}

GBytes *
karst_perform_on_beeper (const KarstNotation *notation)
{
  const GArray *notes = notation->voices[0];
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  bool is_heard = false;

  for (guint i = 0; i < notes->len; i++)
    {
      const KarstNote *note = &g_array_index (notes, KarstNote, i);
      const uint16_t half_wave = beeper_half_wave (note);

      is_heard |= half_wave != MELODY_REST;
      for (int left = note->n_frames; left > 0; left -= UINT8_MAX)
        {
          const MelodyNote part = { MIN (left, UINT8_MAX), half_wave & 0xFF, half_wave >> 8 };

          g_byte_array_append (bytes, (const uint8_t *) &part, sizeof part);
        }
    }
  g_byte_array_append (bytes, &(uint8_t){ MELODY_END }, 1);
  return is_heard ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
