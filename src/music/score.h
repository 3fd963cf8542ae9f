/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tune as the AY chip is told it: the registers in each frame. Every kind of tune becomes one. */

#pragma once

#include <glib.h>

#include "machine/ay.h"

#define KARST_SCORE_RATE       50 /* frames a second */
#define KARST_MAX_TUNE_MINUTES 10
#define KARST_MAX_TUNE_FRAMES  (KARST_MAX_TUNE_MINUTES * 60 * KARST_SCORE_RATE)

/* Writing the envelope's shape restarts it, so in most frames it must be left alone. */
#define KARST_SHAPE_KEPT 0xFF

#define KARST_MAX_TONE_PERIOD 0x0FFF
#define KARST_MAX_VOLUME      15

/* Channel A's bits in the mixer. Each later channel's are one place higher. */
#define KARST_MUTE_TONE  0x01
#define KARST_MUTE_NOISE 0x08

typedef struct
{
  uint8_t registers[KARST_AY_SHAPE + 1];
} KarstScoreFrame;

typedef struct
{
  GArray *frames; /* KarstScoreFrame */
  guint loop;     /* the frame that follows the last */
} KarstScore;

KarstScore *karst_score_new (void);
void karst_score_free (KarstScore *score);

KarstScoreFrame *karst_score_get_frame (const KarstScore *score, guint index);
/* Clears the bits of @frame that the chip lacks. */
void karst_score_append (KarstScore *score, KarstScoreFrame frame);

/* Fails if a tune of @n_frames is over the limit. */
gboolean karst_score_check_length (size_t n_frames, GError **error);

/* The two registers from @low on. */
void karst_score_frame_set_word (KarstScoreFrame *frame, int low, uint16_t value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstScore, karst_score_free)
