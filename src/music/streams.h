/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A score as the player's streams of words (z80/tune.h), before repeats are taken out. */

#pragma once

#include "music/score.h"

#define KARST_MAX_WORD_SIZE 6

typedef struct
{
  uint8_t bytes[KARST_MAX_WORD_SIZE]; /* zeros past @size */
  uint8_t size;
  guint frame; /* in which the player reads it */
} KarstWord;

/* Appends the KarstWords of one stream for the frames @from to before @to. They take nothing for
 * granted about what the chip has been told before. */
void karst_stream_spell (GArray *words, const KarstScore *score, int stream, guint from, guint to);
