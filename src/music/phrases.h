/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Packs a score for the player (z80/tune.h). Words that have been played before, in any stream,
 * become a call to that phrase, as far as the player has the time for it in each frame. */

#pragma once

#include "music/score.h"

typedef struct
{
  GByteArray *bytes; /* as they would be at address 0 */
  GArray *addresses; /* guint: where each address among them is, high byte first */
} KarstPhrases;

/* Fails if they would take over @limit bytes. */
gboolean karst_phrases_init (KarstPhrases *phrases, const KarstScore *score, guint limit,
                             GError **error);
void karst_phrases_clear (KarstPhrases *phrases);

/* Writes the bytes as they must be at @address, which is in a bank. */
void karst_phrases_place (const KarstPhrases *phrases, uint16_t address, uint8_t *to);
