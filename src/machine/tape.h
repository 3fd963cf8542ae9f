/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tape as it plays from start to end, with its loops and jumps followed. It does not change once
 * made, so a place on it is just a pulse's number. */

#pragma once

#include <glib.h>
#include <libspectrum.h>
#include <stdbool.h>
#include <stdint.h>

/* More than an hour of tape. */
#define KARST_MAX_TAPE_PULSES 16000000

typedef struct
{
  uint32_t tstates : 31;
  uint32_t level : 1;
} KarstPulse;

/* A stretch that carries data, with whatever leader comes before it. */
typedef struct
{
  uint32_t end;  /* the number of the first pulse after it */
  GBytes *bytes; /* flag, data and parity if it is at the ROM's speed; else NULL */
} KarstTapeBlock;

typedef struct
{
  GArray *pulses; /* KarstPulse */
  GArray *blocks; /* KarstTapeBlock */
} KarstTape;

KarstTape *karst_tape_new (libspectrum_tape *source, GError **error);
KarstTape *karst_tape_ref (KarstTape *tape);
void karst_tape_unref (KarstTape *tape);

/* The first block that is not yet over at @pulse, or NULL. */
const KarstTapeBlock *karst_tape_next_block (const KarstTape *tape, uint32_t pulse);

/* Whether the block keeps its data as plain bytes, at whatever speed. */
bool karst_tape_block_has_bytes (libspectrum_tape_block *block);
/* 0 for a sound block. */
uint8_t karst_tape_parity (const uint8_t *bytes, size_t size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstTape, karst_tape_unref)
