/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A typed tune: up to three voices in a notation like that of BASIC's PLAY, which docs/sound.md
 * describes. */

#pragma once

#include "music/score.h"

typedef enum
{
  KARST_INSTRUMENT_ORGAN,
  KARST_INSTRUMENT_PLUCK,
  KARST_INSTRUMENT_FLUTE,
  KARST_INSTRUMENT_BELL,
  KARST_INSTRUMENT_DRUM,
  KARST_INSTRUMENT_CYMBAL,
  KARST_N_INSTRUMENTS,
} KarstInstrument;

/* Pitches are in semitones, with middle C at 60. */
#define KARST_REST 0

typedef struct
{
  int n_frames; /* at least 1 */
  uint8_t pitch;
  uint8_t volume;
  uint8_t instrument; /* KarstInstrument */
} KarstNote;

/* Each voice has KarstNotes from the tune's start to its end, without gaps. */
typedef struct
{
  GArray *voices[KARST_AY_CHANNELS];
  int n_frames; /* 0 for a text without notes */
  int loop;     /* the frame that follows the last */
} KarstNotation;

/* Bytes of a text. */
typedef struct
{
  size_t start;
  size_t end;
} KarstSpan;

/* @text is UTF-8. The error names the line and column of the first mistake, and @mistake, which may
 * be NULL, gets its place. */
KarstNotation *karst_notation_parse (const char *text, KarstSpan *mistake, GError **error);
void karst_notation_free (KarstNotation *notation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstNotation, karst_notation_free)
