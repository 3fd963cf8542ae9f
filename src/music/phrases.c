/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/phrases.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "music/streams.h"
#include "z80/tune.h"

#define NONE           (-1)
#define MAX_CANDIDATES 1024 /* the latest so many, which bounds the time for any tune */

/* A word or a call, as it stands in the packed tune. */
typedef struct
{
  guint offset;
  int first_word; /* of those that it plays */
  int n_words;
  int plain_size; /* of those words */
  int depth;      /* of calls within calls; 0 for a word */
  int rival;      /* the token before it that starts with the same word, or NONE */
} Token;

/* Some tokens in a row. */
typedef struct
{
  int first;
  int count;
  Token call; /* that would play them */
} Phrase;

typedef struct
{
  KarstPhrases *out;
  GArray *words;
  GArray *calls; /* uint8_t for each word so far: those that the player makes to get to it */
  GArray *tokens;
  GHashTable *latest; /* for each spelling, the latest token that starts with it */
  uint8_t *load;      /* for each frame, the calls and jumps of all the streams so far */
} Packer;

/* A jump ends every phrase. */
static const Token barrier = { .depth = TUNE_MAX_DEPTH };

static const KarstWord *
get_word (const Packer *packer, int index)
{
  return &g_array_index (packer->words, KarstWord, index);
}

static const Token *
get_token (const Packer *packer, int index)
{
  return &g_array_index (packer->tokens, Token, index);
}

static gint64
spelling_of (const KarstWord *word)
{
  gint64 spelling = word->size;

  for (int i = 0; i < word->size; i++)
    spelling = spelling << 8 | word->bytes[i];
  return spelling;
}

static int
find_latest (const Packer *packer, int word)
{
  const gint64 spelling = spelling_of (get_word (packer, word));

  return GPOINTER_TO_INT (g_hash_table_lookup (packer->latest, &spelling)) + NONE;
}

/* The calls that lead to word @index of @phrase, when it is called. */
static int
calls_within (const Packer *packer, const Phrase *phrase, int index)
{
  const int source = get_token (packer, phrase->first)->first_word + index;

  return g_array_index (packer->calls, uint8_t, source) + (index == 0);
}

static bool
can_extend (const Packer *packer, const Phrase *phrase, const Token *token)
{
  const int start = phrase->call.first_word + phrase->call.n_words;

  if (token->depth == TUNE_MAX_DEPTH || start + token->n_words > (int) packer->words->len)
    return false;
  for (int i = 0; i < token->n_words; i++)
    {
      const KarstWord *word = get_word (packer, start + i);
      const KarstWord *source = get_word (packer, token->first_word + i);

      if (word->size != source->size || memcmp (word->bytes, source->bytes, sizeof word->bytes) != 0
          || packer->load[word->frame] + calls_within (packer, phrase, phrase->call.n_words + i)
                 > TUNE_MAX_CALLS)
        return false;
    }
  return true;
}

/* The longest from token @first on that plays the words from @word on. */
static Phrase
match (const Packer *packer, int first, int word)
{
  Phrase phrase = { .first = first, .call.first_word = word };

  for (int i = first; i < (int) packer->tokens->len && phrase.count < UINT8_MAX; i++)
    {
      const Token *token = get_token (packer, i);

      if (!can_extend (packer, &phrase, token))
        break;
      phrase.count++;
      phrase.call.n_words += token->n_words;
      phrase.call.plain_size += token->plain_size;
      phrase.call.depth = MAX (phrase.call.depth, token->depth + 1);
    }
  return phrase;
}

/* Of two that are as long, the earlier has fewer calls in it. */
static Phrase
find_phrase (const Packer *packer, int word)
{
  Phrase best = { 0 };
  int first = find_latest (packer, word);

  for (int i = 0; i < MAX_CANDIDATES && first != NONE; i++)
    {
      const Phrase phrase = match (packer, first, word);

      if (phrase.call.plain_size >= best.call.plain_size)
        best = phrase;
      first = get_token (packer, first)->rival;
    }
  return best;
}

static void
add_token (Packer *packer, Token token)
{
  const gint64 spelling = spelling_of (get_word (packer, token.first_word));

  token.offset = packer->out->bytes->len;
  token.rival = find_latest (packer, token.first_word);
  g_hash_table_insert (packer->latest, g_memdup2 (&spelling, sizeof spelling),
                       GINT_TO_POINTER ((int) packer->tokens->len - NONE));
  g_array_append_val (packer->tokens, token);
}

static void
put_byte (KarstPhrases *out, uint8_t byte)
{
  g_byte_array_append (out->bytes, &byte, 1);
}

static void
put_address (KarstPhrases *out, guint offset)
{
  g_array_append_val (out->addresses, out->bytes->len);
  put_byte (out, offset >> 8);
  put_byte (out, offset & 0xFF);
}

static void
put_word (Packer *packer, int index)
{
  const KarstWord *word = get_word (packer, index);

  add_token (packer, (Token){ .first_word = index, .n_words = 1, .plain_size = word->size });
  g_byte_array_append (packer->out->bytes, word->bytes, word->size);
  g_array_append_val (packer->calls, (uint8_t){ 0 });
}

static void
put_call (Packer *packer, const Phrase *phrase)
{
  add_token (packer, phrase->call);
  put_address (packer->out, get_token (packer, phrase->first)->offset);
  put_byte (packer->out, phrase->count);
  for (int i = 0; i < phrase->call.n_words; i++)
    {
      const uint8_t calls = calls_within (packer, phrase, i);

      g_array_append_val (packer->calls, calls);
      packer->load[get_word (packer, phrase->call.first_word + i)->frame] += calls;
    }
}

static void
put_jump (Packer *packer, guint offset)
{
  g_array_append_val (packer->tokens, barrier);
  put_byte (packer->out, WORD_JUMP);
  put_address (packer->out, offset);
}

static gboolean
put_frames (Packer *packer, const KarstScore *score, int stream, guint from, guint to, guint limit)
{
  karst_stream_spell (packer->words, score, stream, from, to);
  while (packer->calls->len < packer->words->len)
    {
      const int word = (int) packer->calls->len;
      const Phrase phrase = find_phrase (packer, word);

      if (phrase.call.plain_size > TUNE_CALL_SIZE)
        put_call (packer, &phrase);
      else
        put_word (packer, word);
      if (packer->out->bytes->len + TUNE_JUMP_SIZE > limit)
        return FALSE;
    }
  return TRUE;
}

static gboolean
put_stream (Packer *packer, const KarstScore *score, int stream, guint limit)
{
  GByteArray *bytes = packer->out->bytes;
  uint8_t *entry = &bytes->data[stream * TUNE_JUMP_SIZE + 1];

  entry[0] = bytes->len >> 8;
  entry[1] = bytes->len & 0xFF;
  if (!put_frames (packer, score, stream, 0, score->loop, limit))
    return FALSE;

  const guint loop = bytes->len;

  if (!put_frames (packer, score, stream, score->loop, score->frames->len, limit))
    return FALSE;
  put_jump (packer, loop);
  return TRUE;
}

gboolean
karst_phrases_init (KarstPhrases *phrases, const KarstScore *score, guint limit, GError **error)
{
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (KarstWord));
  g_autoptr (GArray) calls = g_array_new (FALSE, FALSE, sizeof (uint8_t));
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (Token));
  g_autoptr (GHashTable) latest = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree uint8_t *load = g_malloc0 (score->frames->len);
  Packer packer = { phrases, words, calls, tokens, latest, load };

  phrases->bytes = g_byte_array_new ();
  phrases->addresses = g_array_new (FALSE, FALSE, sizeof (guint));
  load[0] = load[score->loop] = TUNE_STREAMS;
  for (int stream = 0; stream < TUNE_STREAMS; stream++)
    put_jump (&packer, 0);
  for (int stream = 0; stream < TUNE_STREAMS; stream++)
    if (!put_stream (&packer, score, stream, limit))
      {
        karst_phrases_clear (phrases);
        return karst_fail (error, KARST_ERROR_LIMIT,
                           _ ("packed, the tune is over the %u bytes that a bank of a 128K holds; "
                              "make it shorter, or let it repeat itself more"),
                           limit);
      }
  return TRUE;
}

void
karst_phrases_clear (KarstPhrases *phrases)
{
  g_clear_pointer (&phrases->bytes, g_byte_array_unref);
  g_clear_pointer (&phrases->addresses, g_array_unref);
}

void
karst_phrases_place (const KarstPhrases *phrases, uint16_t address, uint8_t *to)
{
  memcpy (to, phrases->bytes->data, phrases->bytes->len);
  for (guint i = 0; i < phrases->addresses->len; i++)
    {
      uint8_t *at = &to[g_array_index (phrases->addresses, guint, i)];
      const uint16_t placed = address + (at[0] << 8 | at[1]);

      at[0] = placed >> 8;
      at[1] = placed & 0xFF;
    }
}
