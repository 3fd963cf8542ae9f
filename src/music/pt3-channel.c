/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/pt3-channel.h"

/* A step of a sample is two bytes of flags, and a word to add to the tone period. */
#define SAMPLE_STEP_SIZE 4

enum
{
  STEP_NO_ENVELOPE = 0x0001,
  STEP_OFFSET = 0x003E, /* to the noise period, or without noise to the envelope's */
  STEP_OFFSET_SIGN = 0x0020,
  STEP_SWELLS = 0x0040, /* and does not fade */
  STEP_MOVES_LEVEL = 0x0080,
  STEP_LEVEL = 0x0F00,
  STEP_NO_TONE = 0x1000,
  STEP_KEEPS_OFFSET = 0x2000,
  STEP_KEEPS_TONE = 0x4000,
  STEP_NO_NOISE = 0x8000,
};

#define VOLUME_FROM_ENVELOPE 0x10

void
karst_pt3_slide_start (KarstPt3Slide *slide, uint8_t period, int16_t step)
{
  slide->period = slide->frames_left = period;
  slide->step = step;
}

bool
karst_pt3_slide_advance (KarstPt3Slide *slide)
{
  if (slide->frames_left == 0 || --slide->frames_left > 0)
    return false;
  slide->frames_left = slide->period;
  slide->sum = (int16_t) (slide->sum + slide->step);
  return true;
}

void
karst_pt3_channel_strike (KarstPt3Channel *channel, bool is_on)
{
  channel->is_on = is_on;
  channel->sample.step = channel->ornament.step = 0;
  channel->drift = (KarstPt3Drift){ 0 };
  channel->slide = (KarstPt3Slide){ 0 };
  channel->gate_left = 0;
}

static uint16_t
play_tone (KarstPt3Channel *channel, KarstPt3Module *module, int flags, uint16_t detuning)
{
  const uint16_t drift = channel->drift.tone + detuning;
  uint8_t transposition;

  karst_pt3_take_step (module, &channel->ornament, &transposition, sizeof transposition);
  if (flags & STEP_KEEPS_TONE)
    channel->drift.tone = drift;

  const int8_t note = (int8_t) (channel->note + transposition);

  return module->periods[CLAMP (note, 0, KARST_PT3_N_NOTES - 1)] + drift + channel->slide.sum;
}

static uint8_t
play_volume (KarstPt3Channel *channel, const KarstPt3Module *module, int flags)
{
  int *drift = &channel->drift.level;

  if (flags & STEP_MOVES_LEVEL)
    *drift = CLAMP (*drift + (flags & STEP_SWELLS ? 1 : -1), -KARST_MAX_VOLUME, KARST_MAX_VOLUME);

  const int level = CLAMP (((flags & STEP_LEVEL) >> 8) + *drift, 0, KARST_MAX_VOLUME);

  return karst_pt3_scale_level (level, channel->volume, module->version)
         | (channel->has_envelope && !(flags & STEP_NO_ENVELOPE) ? VOLUME_FROM_ENVELOPE : 0);
}

static void
play_offset (KarstPt3Channel *channel, int flags, KarstPt3Offsets *offsets)
{
  const bool is_noise = !(flags & STEP_NO_NOISE);
  uint8_t *drift = is_noise ? &channel->drift.noise : &channel->drift.envelope;
  const uint8_t offset = *drift + (flags & STEP_OFFSET) / 2 - (flags & STEP_OFFSET_SIGN);

  if (flags & STEP_KEEPS_OFFSET)
    *drift = offset;
  if (is_noise)
    offsets->noise = offset;
  else
    offsets->envelope += offset;
}

static void
advance_slide (KarstPt3Channel *channel)
{
  const KarstPt3Slide *slide = &channel->slide;

  if (karst_pt3_slide_advance (&channel->slide) && channel->has_goal
      && (slide->step < 0 ? slide->sum <= channel->goal_distance
                          : slide->sum >= channel->goal_distance))
    {
      channel->note = channel->goal;
      channel->slide = (KarstPt3Slide){ 0 };
    }
}

static void
advance_gate (KarstPt3Channel *channel)
{
  if (channel->gate_left == 0 || --channel->gate_left > 0)
    return;
  channel->is_on = !channel->is_on;
  channel->gate_left = channel->is_on ? channel->gate_on : channel->gate_off;
}

static void
play_step (KarstPt3Channel *channel, KarstPt3Module *module, int index, KarstScoreFrame *frame,
           KarstPt3Offsets *offsets)
{
  uint8_t step[SAMPLE_STEP_SIZE];

  karst_pt3_take_step (module, &channel->sample, step, sizeof step);

  const int flags = step[0] | step[1] << 8;
  const int mutes =
      (flags & STEP_NO_TONE ? KARST_MUTE_TONE : 0) | (flags & STEP_NO_NOISE ? KARST_MUTE_NOISE : 0);

  karst_score_frame_set_word (frame, KARST_AY_TONE + 2 * index,
                              play_tone (channel, module, flags, step[2] | step[3] << 8));
  frame->registers[KARST_AY_VOLUME + index] = play_volume (channel, module, flags);
  frame->registers[KARST_AY_MIXER] |= mutes << index;
  play_offset (channel, flags, offsets);
  advance_slide (channel);
}

void
karst_pt3_channel_sound (KarstPt3Channel *channel, KarstPt3Module *module, int index,
                         KarstScoreFrame *frame, KarstPt3Offsets *offsets)
{
  if (channel->is_on)
    play_step (channel, module, index, frame, offsets);
  else
    frame->registers[KARST_AY_VOLUME + index] = 0;
  advance_gate (channel);
}
