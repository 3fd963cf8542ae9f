/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/streams.h"

#include <stdlib.h>

#include "z80/tune.h"

G_STATIC_ASSERT (TUNE_STREAMS == KARST_AY_CHANNELS + 1);

/* A vibrato is the same nudges at any pitch, but a new note packs best as itself. */
#define MAX_NUDGE 4

static void
add_byte (KarstWord *word, uint8_t byte)
{
  word->bytes[word->size++] = byte;
}

/* In these, @before is NULL if it is not known, and a word of size 0 means no change. */

static KarstWord
spell_channel (const uint8_t *now, const uint8_t *before, int channel)
{
  const int low = KARST_AY_TONE + 2 * channel, high = low + 1, volume = KARST_AY_VOLUME + channel;
  KarstWord word = { .bytes = { now[volume] }, .size = 1 };

  if (before == NULL || now[high] != before[high] || abs (now[low] - before[low]) > MAX_NUDGE)
    {
      word.bytes[0] |= WORD_HAS_TONE;
      add_byte (&word, now[low]);
      add_byte (&word, now[high]);
    }
  else if (now[low] != before[low])
    {
      word.bytes[0] |= WORD_HAS_NUDGE;
      add_byte (&word, now[low] - before[low]);
    }
  else if (now[volume] == before[volume])
    word.size = 0;
  return word;
}

static KarstWord
spell_shared (const uint8_t *now, const uint8_t *before)
{
  static const struct
  {
    uint8_t flag, first, size;
  } fields[] = {
    { WORD_HAS_NOISE, KARST_AY_NOISE, 1 },
    { WORD_HAS_MIXER, KARST_AY_MIXER, 1 },
    { WORD_HAS_ENVELOPE, KARST_AY_ENVELOPE, 2 },
  };
  KarstWord word = { .size = 1 };

  for (size_t i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const int first = fields[i].first, last = first + fields[i].size - 1;

      if (before != NULL && now[first] == before[first] && now[last] == before[last])
        continue;
      word.bytes[0] |= fields[i].flag;
      for (int number = first; number <= last; number++)
        add_byte (&word, now[number]);
    }
  if (now[KARST_AY_SHAPE] != KARST_SHAPE_KEPT)
    {
      word.bytes[0] |= WORD_HAS_SHAPE;
      add_byte (&word, now[KARST_AY_SHAPE]);
    }
  if (word.size == 1)
    word.size = 0;
  return word;
}

/* The latest word is of this stream, since its first frame always has one. */
static void
hold (GArray *words, guint frame)
{
  uint8_t *latest = g_array_index (words, KarstWord, words->len - 1).bytes;
  const KarstWord word = { .bytes = { WORD_HOLD }, .size = 1, .frame = frame };

  if (*latest >= WORD_HOLD && *latest + 1 < WORD_JUMP)
    ++*latest;
  else
    g_array_append_val (words, word);
}

void
karst_stream_spell (GArray *words, const KarstScore *score, int stream, guint from, guint to)
{
  const uint8_t *before = NULL;

  for (guint frame = from; frame < to; frame++)
    {
      const uint8_t *now = karst_score_get_frame (score, frame)->registers;
      KarstWord word = stream < KARST_AY_CHANNELS ? spell_channel (now, before, stream)
                                                  : spell_shared (now, before);

      word.frame = frame;
      if (word.size > 0)
        g_array_append_val (words, word);
      else
        hold (words, frame);
      before = now;
    }
}
