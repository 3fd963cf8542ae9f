/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/notation.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"

/* A pulse is the 96th part of a semibreve. */
#define PULSES_PER_BEAT 24
#define MIN_TEMPO       30
#define USUAL_TEMPO     120
#define MAX_TEMPO       240
#define MAX_PULSES      (KARST_MAX_TUNE_MINUTES * MAX_TEMPO * PULSES_PER_BEAT)

#define SEMITONES     12
#define USUAL_OCTAVE  5
#define MAX_OCTAVE    8
#define LOWEST_PITCH  21 /* O1 a: the longest period that the AY has */
#define HIGHEST_PITCH 119

#define USUAL_LENGTH  5
#define FIRST_TRIPLET 10
#define TRIPLET_NOTES 3
#define MAX_NESTING   4
#define MAX_NUMBER    9999 /* more digits make no difference */

/* PLAY's lengths, from 1, in pulses. */
static const uint8_t lengths[] = { 0, 6, 9, 12, 18, 24, 36, 48, 72, 96, 4, 8, 16 };

/* A note whose time is still in pulses. */
typedef struct
{
  int end;
  KarstNote note;
} Stroke;

typedef struct
{
  GArray *strokes;
  int pulse; /* where they end */
  bool repeats;

  int octave, volume, instrument;
  int length;
  int triplet, triplet_notes_left;
  int tied; /* pulses that the next note has besides its length */
} Voice;

typedef struct
{
  const char *text;
  const char *at;
  const char *word; /* the start of what is being read */
  KarstSpan *mistake;
  GError **error;

  Voice voices[KARST_AY_CHANNELS];
  Voice *voice;
  uint8_t tempos[MAX_PULSES + 1]; /* each change, at its pulse; otherwise 0 */
  int loop;
  const char *loop_mark;
} Parser;

/* The mistake is the latest word. */
G_GNUC_PRINTF (2, 3)
static gboolean
fail (Parser *parser, const char *format, ...)
{
  const char *line = parser->word;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  while (line > parser->text && line[-1] != '\n')
    line--;
  if (parser->mistake != NULL)
    *parser->mistake = (KarstSpan){ parser->word - parser->text, parser->at - parser->text };
  return karst_fail (parser->error, KARST_ERROR_INVALID, _ ("line %d, column %d: %s"),
                     karst_text_line_at (parser->text, parser->word),
                     (int) g_utf8_pointer_to_offset (line, parser->word) + 1, cause);
}

static void
go_to_mark (Parser *parser, const char *mark)
{
  parser->word = mark;
  parser->at = mark + 1;
}

/* -1 if there is none. */
static int
take_number (Parser *parser)
{
  int number = -1;

  for (; g_ascii_isdigit (*parser->at); parser->at++)
    number = MIN (MAX (number, 0) * 10 + (*parser->at - '0'), MAX_NUMBER);
  return number;
}

static gboolean
read_setting (Parser *parser, int min, int max, int *setting)
{
  *setting = take_number (parser);
  return (*setting >= min && *setting <= max)
         || fail (parser, _ ("“%c” needs a number from %d to %d"), *parser->word, min, max);
}

static gboolean
check_first_voice (Parser *parser)
{
  return parser->voice == parser->voices
         || fail (parser, _ ("“%c” acts on all the voices, and belongs in the first"),
                  *parser->word);
}

static gboolean
read_tempo (Parser *parser)
{
  int tempo;

  if (!check_first_voice (parser) || !read_setting (parser, MIN_TEMPO, MAX_TEMPO, &tempo))
    return FALSE;
  parser->tempos[parser->voice->pulse] = tempo;
  return TRUE;
}

static gboolean
read_loop (Parser *parser)
{
  if (parser->loop_mark != NULL)
    return fail (parser, _ ("the tune can go back to only one place"));
  parser->loop = parser->voice->pulse;
  parser->loop_mark = parser->word;
  return check_first_voice (parser);
}

static gboolean
read_length (Parser *parser)
{
  Voice *voice = parser->voice;

  parser->at = parser->word;

  const int length = take_number (parser);

  if (length < 1 || length >= (int) G_N_ELEMENTS (lengths))
    return fail (parser, _ ("a length is from 1 to 12; put a space between two numbers"));

  if (*parser->at == '_')
    {
      voice->tied += lengths[length];
      return g_ascii_isdigit (*++parser->at)
             || fail (parser, _ ("a tie joins two lengths, as in 5_3c"));
    }
  voice->triplet_notes_left = length >= FIRST_TRIPLET ? TRIPLET_NOTES : 0;
  *(length >= FIRST_TRIPLET ? &voice->triplet : &voice->length) = length;
  return TRUE;
}

static gboolean
add_stroke (Parser *parser, int pitch)
{
  Voice *voice = parser->voice;
  const bool is_triplet = voice->triplet_notes_left > 0;
  const Stroke stroke = {
    .end = voice->pulse + voice->tied + lengths[is_triplet ? voice->triplet : voice->length],
    .note = { .pitch = pitch, .volume = voice->volume, .instrument = voice->instrument },
  };

  if (stroke.end > MAX_PULSES)
    return fail (parser, _ ("the tune is over the limit of %d minutes"), KARST_MAX_TUNE_MINUTES);
  g_array_append_val (voice->strokes, stroke);
  voice->pulse = stroke.end;
  voice->triplet_notes_left -= is_triplet;
  voice->tied = 0;
  return TRUE;
}

static bool
is_note_letter (char letter)
{
  return g_ascii_tolower (letter) >= 'a' && g_ascii_tolower (letter) <= 'g';
}

static gboolean
read_note (Parser *parser)
{
  static const char scale[] = "c d ef g a b";
  int pitch = parser->voice->octave * SEMITONES;

  for (parser->at = parser->word; *parser->at == '#' || *parser->at == '$'; parser->at++)
    pitch += *parser->at == '#' ? 1 : -1;
  if (!is_note_letter (*parser->at))
    return fail (parser, _ ("a sharp or a flat comes just before its note, as in #f"));

  const char letter = *parser->at++;

  pitch += (int) (strchr (scale, g_ascii_tolower (letter)) - scale);
  pitch += g_ascii_isupper (letter) ? SEMITONES : 0;
  if (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH)
    return fail (parser, _ ("this note is out of range, which is from O1 a to O8 B"));
  return add_stroke (parser, pitch);
}

static gboolean
skip_comment (Parser *parser)
{
  parser->at += strcspn (parser->at, "!\n");
  parser->at += *parser->at == '!';
  return TRUE;
}

static gboolean read_phrase (Parser *parser, int depth);

/* The words are read twice, since a setting among them lasts into the second time. */
static gboolean
read_repeat (Parser *parser, int depth)
{
  const char *opening = parser->word;

  if (depth == MAX_NESTING)
    return fail (parser, _ ("brackets go at most %d deep"), MAX_NESTING);
  for (int time = 0; time < 2; time++)
    {
      go_to_mark (parser, opening);
      if (!read_phrase (parser, depth + 1))
        return FALSE;
      if (*parser->at != ')')
        {
          go_to_mark (parser, opening);
          return fail (parser, _ ("this bracket is not closed"));
        }
    }
  parser->at++;
  return TRUE;
}

static gboolean
read_word (Parser *parser, int depth)
{
  Voice *voice = parser->voice;
  const char first = *parser->at;

  parser->word = parser->at;
  parser->at = g_utf8_next_char (parser->at);
  if (g_unichar_isspace (g_utf8_get_char (parser->word)) || strchr ("|\"N", first) != NULL)
    return TRUE;
  if (first == '!')
    return skip_comment (parser);
  if (voice->repeats)
    return fail (parser,
                 _ ("a “)” without a “(” repeats the voice for ever, so nothing can follow it"));
  if (g_ascii_isdigit (first))
    return read_length (parser);
  if (is_note_letter (first) || first == '#' || first == '$')
    return read_note (parser);

  switch (g_ascii_toupper (first))
    {
    case '&':
      return add_stroke (parser, KARST_REST);
    case '(':
      return read_repeat (parser, depth);
    case ')':
      voice->repeats = true;
      return TRUE;
    case 'I':
      return read_setting (parser, 0, KARST_N_INSTRUMENTS - 1, &voice->instrument);
    case 'L':
      return read_loop (parser);
    case 'O':
      return read_setting (parser, 0, MAX_OCTAVE, &voice->octave);
    case 'T':
      return read_tempo (parser);
    case 'V':
      return read_setting (parser, 0, KARST_MAX_VOLUME, &voice->volume);
    case 'M':
    case 'U':
    case 'W':
    case 'X':
      return fail (parser, _ ("Karst lacks PLAY’s “%c”; choose an instrument with I"), first);
    default:
      return fail (parser, _ ("“%.*s” is not a note or a command"),
                   (int) (parser->at - parser->word), parser->word);
    }
}

/* Up to the end of the voice, or to the bracket that closes this phrase. */
static gboolean
read_phrase (Parser *parser, int depth)
{
  while (*parser->at != '\0' && *parser->at != ',' && (*parser->at != ')' || depth == 0))
    if (!read_word (parser, depth))
      return FALSE;
  return TRUE;
}

static gboolean
read_voices (Parser *parser)
{
  for (parser->voice = parser->voices; read_phrase (parser, 0); parser->voice++)
    {
      if (*parser->at == '\0')
        return TRUE;
      go_to_mark (parser, parser->at);
      if (parser->voice == &parser->voices[KARST_AY_CHANNELS - 1])
        return fail (parser, _ ("a comma starts another voice, and there are only three"));
    }
  return FALSE;
}

/* The frame at which each pulse up to @n_pulses begins. */
static int *
time_pulses (const Parser *parser, int n_pulses)
{
  int *frames = g_new (int, n_pulses + 1);
  int tempo = USUAL_TEMPO;
  double time = 0;

  for (int pulse = 0; pulse <= n_pulses; pulse++)
    {
      frames[pulse] = (int) lround (time);
      tempo = parser->tempos[pulse] != 0 ? parser->tempos[pulse] : tempo;
      time += 60.0 * KARST_SCORE_RATE / (tempo * PULSES_PER_BEAT);
    }
  return frames;
}

/* A voice that is shorter than the tune repeats, or rests. */
static GArray *
time_voice (const Voice *voice, const int *frames, int n_pulses)
{
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (KarstNote));
  const int count = (int) voice->strokes->len;

  for (int i = 0, pulse = 0; pulse < n_pulses; i++)
    {
      Stroke stroke = { .end = n_pulses, .note.pitch = KARST_REST };

      if (i < count || (voice->repeats && count > 0))
        {
          stroke = g_array_index (voice->strokes, Stroke, i % count);
          stroke.end = MIN (stroke.end + i / count * voice->pulse, n_pulses);
        }
      stroke.note.n_frames = frames[stroke.end] - frames[pulse];
      if (stroke.note.n_frames > 0)
        g_array_append_val (notes, stroke.note);
      pulse = stroke.end;
    }
  return notes;
}

static gboolean
check_times (Parser *parser, int n_frames, int loop)
{
  if (parser->loop_mark != NULL && loop == n_frames)
    {
      go_to_mark (parser, parser->loop_mark);
      return fail (parser, _ ("the tune goes back to here, so some notes or rests must follow"));
    }
  return n_frames <= KARST_MAX_TUNE_FRAMES
         || fail (parser, _ ("the tune is over the limit of %d minutes"), KARST_MAX_TUNE_MINUTES);
}

static KarstNotation *
finish (Parser *parser)
{
  int n_pulses = 0;

  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    n_pulses = MAX (n_pulses, parser->voices[i].pulse);

  g_autofree int *frames = time_pulses (parser, n_pulses);

  if (!check_times (parser, frames[n_pulses], frames[parser->loop]))
    return NULL;

  KarstNotation *notation = g_new (KarstNotation, 1);

  notation->n_frames = frames[n_pulses];
  notation->loop = frames[parser->loop];
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    notation->voices[i] = time_voice (&parser->voices[i], frames, n_pulses);
  return notation;
}

KarstNotation *
karst_notation_parse (const char *text, KarstSpan *mistake, GError **error)
{
  g_autofree Parser *parser = g_new0 (Parser, 1);

  parser->text = parser->at = parser->word = text;
  parser->mistake = mistake;
  parser->error = error;
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    parser->voices[i] = (Voice){
      .strokes = g_array_new (FALSE, FALSE, sizeof (Stroke)),
      .octave = USUAL_OCTAVE,
      .volume = KARST_MAX_VOLUME,
      .length = USUAL_LENGTH,
    };

  KarstNotation *notation = read_voices (parser) ? finish (parser) : NULL;

  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    g_array_unref (parser->voices[i].strokes);
  return notation;
}

void
karst_notation_free (KarstNotation *notation)
{
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    g_array_unref (notation->voices[i]);
  g_free (notation);
}
