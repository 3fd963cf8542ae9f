/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/score.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define MIXER_BITS 0x3F /* the other two turn the chip's ports round */

KarstScore *
karst_score_new (void)
{
  KarstScore *score = g_new0 (KarstScore, 1);

  score->frames = g_array_new (FALSE, FALSE, sizeof (KarstScoreFrame));
  return score;
}

void
karst_score_free (KarstScore *score)
{
  g_array_unref (score->frames);
  g_free (score);
}

KarstScoreFrame *
karst_score_get_frame (const KarstScore *score, guint index)
{
  return &g_array_index (score->frames, KarstScoreFrame, index);
}

void
karst_score_append (KarstScore *score, KarstScoreFrame frame)
{
  for (int number = 0; number < KARST_AY_SHAPE; number++)
    frame.registers[number] &= karst_ay_register_bits (number);
  frame.registers[KARST_AY_MIXER] &= MIXER_BITS;
  if (frame.registers[KARST_AY_SHAPE] != KARST_SHAPE_KEPT)
    frame.registers[KARST_AY_SHAPE] &= karst_ay_register_bits (KARST_AY_SHAPE);
  g_array_append_val (score->frames, frame);
}

gboolean
karst_score_check_length (size_t n_frames, GError **error)
{
  return n_frames <= KARST_MAX_TUNE_FRAMES
         || karst_fail (error, KARST_ERROR_LIMIT, _ ("the tune is over the limit of %d minutes"),
                        KARST_MAX_TUNE_MINUTES);
}

void
karst_score_frame_set_word (KarstScoreFrame *frame, int low, uint16_t value)
{
  frame->registers[low] = value & 0xFF;
  frame->registers[low + 1] = value >> 8;
}
