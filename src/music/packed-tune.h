/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's tune, of whatever kind, made ready for the engine. */

#pragma once

#include "model/tune.h"
#include "music/phrases.h"

/* A bank, less its checksum and the size that comes before each thing in it. */
#define KARST_MAX_PACKED_TUNE 16380

/* It never changes, and is shared. */
typedef struct
{
  GError *error; /* why it cannot be played; then nothing else is set */
  KarstPhrases phrases;
  GBytes *melody; /* for the beeper, or NULL */
  int n_frames;   /* until it loops */
} KarstPackedTune;

/* Recent results are remembered, so only a tune that has changed is packed again. Any thread may
 * call this. */
KarstPackedTune *karst_tune_pack (const KarstTune *tune);
void karst_packed_tune_unref (KarstPackedTune *packed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPackedTune, karst_packed_tune_unref)
