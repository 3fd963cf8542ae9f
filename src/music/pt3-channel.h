/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One of a .pt3 module's channels as it plays: pt3.c sets it from the rows of a track, and it
 * sounds frame by frame. */

#pragma once

#include "music/pt3-module.h"

/* A sum that gains @step once in every @period frames. */
typedef struct
{
  int16_t sum;
  int16_t step;
  uint8_t period;
  uint8_t frames_left; /* 0 if it stands still */
} KarstPt3Slide;

void karst_pt3_slide_start (KarstPt3Slide *slide, uint8_t period, int16_t step);
/* Gives whether it moved in this frame. */
bool karst_pt3_slide_advance (KarstPt3Slide *slide);

/* What a sample's steps have built up since the note began. */
typedef struct
{
  int level;
  uint16_t tone;
  uint8_t noise;
  uint8_t envelope;
} KarstPt3Drift;

typedef struct
{
  size_t track;
  uint8_t row_gap; /* from one of the track's entries to the next */
  uint8_t rows_left;

  bool is_on;
  bool has_envelope;
  uint8_t note;
  uint8_t volume;
  KarstPt3Cursor sample;
  KarstPt3Cursor ornament;
  KarstPt3Drift drift;

  KarstPt3Slide slide;
  bool has_goal; /* the slide ends at a note, and does not go on for ever */
  uint8_t goal;
  int goal_distance;

  /* A gate switches the channel on and off by turns. */
  uint8_t gate_left; /* frames, or 0 for no gate */
  uint8_t gate_on;
  uint8_t gate_off;
} KarstPt3Channel;

/* What the channels' samples add to the noise and envelope periods that they share. */
typedef struct
{
  uint8_t noise;    /* the latest one's, which stays until there is another */
  uint8_t envelope; /* the sum in this frame, with a sign */
} KarstPt3Offsets;

/* A note, or with @is_on false a rest. */
void karst_pt3_channel_strike (KarstPt3Channel *channel, bool is_on);

/* Plays one frame as channel @index of @frame, whose mixer starts as 0. A silent channel leaves its
 * tone period as it is. */
void karst_pt3_channel_sound (KarstPt3Channel *channel, KarstPt3Module *module, int index,
                              KarstScoreFrame *frame, KarstPt3Offsets *offsets);
