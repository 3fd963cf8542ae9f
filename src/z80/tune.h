/* SPDX-License-Identifier: MIT */

/* Music and effects as the packer hands them to the engine. Both sides include this, and
 * print-memory.c tells the assembler. */

#pragma once

#include <stdint.h>

/* A tune lies in one bank of a 128K. It is a stream for each of the AY's channels and one for the
 * registers that they share, and it opens with a jump to each. In every frame that a stream is not
 * holding, the player reads it as far as one word. Addresses have their high byte first.
 *
 *   below WORD_HOLD   a word: what changes in this frame
 *   below WORD_JUMP   a word too: nothing changes, for this frame and that many more than WORD_HOLD
 *   WORD_JUMP         an address follows
 *   any other         a call: an address, and how many words and calls to play from there */
#define TUNE_STREAMS   4
#define WORD_HOLD      0x80
#define WORD_JUMP      0xBF
#define TUNE_JUMP_SIZE 3
#define TUNE_CALL_SIZE 3
#define TUNE_MAX_DEPTH 6 /* of calls within calls */
#define TUNE_MAX_CALLS 4 /* with jumps, in all the streams in one frame: this bounds its cost */

/* A channel's word is its volume register, with one of these or neither. */
#define WORD_HAS_NUDGE 0x20 /* a byte to add to the low one of the tone period */
#define WORD_HAS_TONE  0x40 /* the tone period */

/* The shared stream's has any of these, and their registers follow in this order. */
#define WORD_HAS_NOISE    0x01
#define WORD_HAS_MIXER    0x02
#define WORD_HAS_ENVELOPE 0x04
#define WORD_HAS_SHAPE    0x08

/* A melody is a tune for the beeper: notes, and then MELODY_END. */
#define MELODY_END          0
#define MELODY_REST         0
#define MELODY_UNIT_TSTATES 26

typedef struct
{
  uint8_t frames;
  uint8_t low, high; /* half a wave in those units, or MELODY_REST */
} MelodyNote;

/* A place in the game that may have a tune. The cartridge has a Cue for each. */
enum
{
  CUE_TITLE,
  CUE_ENDING,
  CUE_FIRST_LEVEL,
};

typedef struct
{
  uint16_t tune;
  uint16_t melody; /* or 0 */
  uint16_t bank;   /* 0 if the place has no tune */
} Cue;

/* Half a wave of an effect takes so much for each unit of its period, and so much more. */
#define BEEP_UNIT_TSTATES  32
#define BEEP_EXTRA_TSTATES 48

typedef struct
{
  uint16_t events; /* any of which starts it; 0 ends a list */
  uint8_t period;
  int8_t slide; /* a tick */
  uint8_t ticks;
  uint8_t noise;
  uint8_t volume; /* on the AY */
  uint8_t burst;  /* on the beeper: how much of a tick it sounds for, in the period's units */
} SoundEffect;

_Static_assert(sizeof (Cue) == 6, "a Cue has no padding");
_Static_assert(sizeof (SoundEffect) == 8, "a SoundEffect has no padding");
