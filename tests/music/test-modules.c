/* SPDX-License-Identifier: GPL-2.0-or-later */

/* .pt3 and .psg files. The modules are made here, and what they must play is worked out from the
 * format: in note table 2, C-4 is 418, D-4 372, E-4 332 and G-4 279. */

#include "music/psg.h"
#include "music/pt3.h"
#include "support/scratch.h"

#define BYTES(text) (const uint8_t *) (text), sizeof (text) - 1

#define ROWS(n) "\xB1" n
#define C4      "\x74"
#define D4      "\x76"
#define REST    "\xC0"

enum
{
  VERSION_AT = 13,
  CHIPS_AT = 98,
  NOTE_TABLE_AT = 99,
  LOOP_AT = 102,
  PATTERNS_AT = 103,
  SAMPLES_AT = 105,
  ORNAMENTS_AT = 169,
  ORDER_AT = 201,
};

/* Appends @bytes, and puts their offset in the word at @pointer. */
static void
add_part (GByteArray *module, guint pointer, const uint8_t *bytes, size_t size)
{
  module->data[pointer] = module->len & 0xFF;
  module->data[pointer + 1] = module->len >> 8;
  g_byte_array_append (module, bytes, size);
}

/* One pattern, twice, at two frames a row. Only channel A plays. */
static GByteArray *
make_module (const uint8_t *track, size_t size)
{
  uint8_t header[ORDER_AT + 3] = "ProTracker 3.6 compilation of";
  GByteArray *module = g_byte_array_new ();

  memcpy (&header[CHIPS_AT], (uint8_t[]){ ' ', 2, 2, 2, 1 }, 5);
  header[ORDER_AT + 2] = 0xFF;
  g_byte_array_append (module, header, sizeof header);
  add_part (module, PATTERNS_AT, (uint8_t[6]){ 0 }, 6);
  add_part (module, sizeof header + 2, BYTES (ROWS ("\x01") "\xD0\xD0\xD0\xD0\xD0\xD0"));
  add_part (module, sizeof header + 4, BYTES (ROWS ("\x01") "\xD0\xD0\xD0\xD0\xD0\xD0"));
  /* Flat; falling to 12 and detuned; with the envelope; fading noise; with a growing detuning. */
  add_part (module, SAMPLES_AT + 2, BYTES ("\0\1\x01\x8F\0\0"));
  add_part (module, SAMPLES_AT + 4, BYTES ("\1\2\x01\x8F\0\0\x01\x8C\xFF\xFF"));
  add_part (module, SAMPLES_AT + 6, BYTES ("\0\1\x3E\x80\0\0"));
  add_part (module, SAMPLES_AT + 8, BYTES ("\0\1\x87\x3F\0\0"));
  add_part (module, SAMPLES_AT + 10, BYTES ("\0\1\x01\xCF\x03\0"));
  add_part (module, ORNAMENTS_AT, BYTES ("\0\1\0"));
  add_part (module, ORNAMENTS_AT + 2, BYTES ("\0\3\0\4\7"));
  add_part (module, sizeof header, track, size);
  return g_byte_array_append (module, &(uint8_t){ 0 }, 1);
}

/* One register or pair, in the first frames. */
static char *
list (const KarstScore *score, int number, guint n_frames)
{
  const bool is_pair = number == KARST_AY_TONE || number == KARST_AY_ENVELOPE;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_frames, score->frames->len); i++)
    {
      const uint8_t *value = &karst_score_get_frame (score, i)->registers[number];

      g_string_append_printf (text, "%s%d", i > 0 ? " " : "",
                              is_pair ? value[0] | value[1] << 8 : *value);
    }
  return g_string_free (text, FALSE);
}

static void
assert_values (const KarstScore *score, int number, const char *expected)
{
  g_auto (GStrv) values = g_strsplit (expected, " ", -1);
  g_autofree char *found = list (score, number, g_strv_length (values));

  g_assert_cmpstr (found, ==, expected);
}

typedef struct
{
  const char *name;
  char version;
  const uint8_t *track;
  size_t size;
  int number;
  const char *values;
} Case;

#define TONE   KARST_AY_TONE
#define VOLUME KARST_AY_VOLUME
#define BUZZ   "\x08\x1E\0\x34\x06" C4 "\1\2\0"

static const Case cases[] = {
  { "notes-last-their-rows", '6', BYTES (ROWS ("\1") C4 ROWS ("\2") D4), TONE,
    "418 418 372 372 372 372 418" },
  { "old-versions-have-other-notes", '3', BYTES (C4), TONE, "424" },
  { "a-rest-silences", '6', BYTES (C4 REST), VOLUME, "15 15 0 0" },
  { "a-sample-loops", '6', BYTES (ROWS ("\2") "\xD2" C4), TONE, "418 417 417 417 418" },
  { "a-sample-builds-up-detuning", '6', BYTES (ROWS ("\2") "\xD5" C4), TONE,
    "421 424 427 430 421" },
  { "a-sample-fades", '6', BYTES (ROWS ("\2") "\xD4" C4), VOLUME, "14 13 12 11 14" },
  { "a-sample-moves-the-noise", '6', BYTES (ROWS ("\2") "\x25\xD4" C4), KARST_AY_NOISE,
    "8 11 14 17 8" },
  { "a-sample-sets-the-mixer", '6', BYTES ("\xD4" C4 "\xD1" C4), KARST_AY_MIXER, "1 1 8 8" },
  { "an-ornament-transposes", '6', BYTES (ROWS ("\2") "\xF1\2" C4), TONE, "418 332 279 418" },
  { "volume-scales", '6', BYTES ("\xD2\xC3" C4), VOLUME, "3 2" },
  { "old-versions-scale-otherwise", '4', BYTES ("\xD2\xC3" C4), VOLUME, "3 3" },
  { "slide", '6', BYTES (ROWS ("\3") "\1" C4 "\2\xFB\xFF"), TONE, "418 418 413 413 408" },
  { "slide-to-note", '6', BYTES (C4 ROWS ("\3") "\2" D4 "\1\0\0\x14\0"), TONE,
    "418 418 418 398 378 372 372" },
  { "arguments-come-last-first", '6', BYTES ("\x41\4\x09" C4 "\3\2"), TONE, "279 418 332 279" },
  { "sample-step", '6', BYTES ("\xD2\3" C4 "\1"), VOLUME, "12 12" },
  { "gate", '6', BYTES (ROWS ("\3") "\5" C4 "\1\2"), VOLUME, "15 0 0 15 0" },
  { "envelope-volume", '6', BYTES (BUZZ "\xB0" C4), VOLUME, "16 16 0" },
  { "envelope-starts-once", '6', BYTES (BUZZ), KARST_AY_SHAPE, "14 255 14" },
  { "envelope-slides", '6', BYTES (ROWS ("\2") BUZZ), KARST_AY_ENVELOPE, "51 53 55 57 51" },
};

static void
test_case (gconstpointer data)
{
  const Case *it = data;
  g_autoptr (GByteArray) module = make_module (it->track, it->size);

  module->data[VERSION_AT] = it->version;

  g_autoptr (KarstScore) score = karst_pt3_read (module->data, module->len, NULL);

  assert_values (score, it->number, it->values);
}

/* From the start, the first row is silent. When the tune loops, the last note sounds on in it. */
static void
test_loop (void)
{
  g_autoptr (GByteArray) module = make_module (BYTES ("\xD0" C4));
  g_autoptr (KarstScore) from_second = karst_pt3_read (module->data, module->len, NULL);

  g_assert_cmpuint (from_second->frames->len, ==, 8);
  g_assert_cmpuint (from_second->loop, ==, 4);

  module->data[LOOP_AT] = 0;

  g_autoptr (KarstScore) from_first = karst_pt3_read (module->data, module->len, NULL);

  assert_values (from_first, VOLUME, "0 0 15 15 15 15 15 15 15 15");
  g_assert_cmpuint (from_first->frames->len, ==, 10);
  g_assert_cmpuint (from_first->loop, ==, 2);
}

static void
assert_refused (const uint8_t *data, size_t size, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (karst_psg_recognise (data, size) ? karst_psg_read (data, size, &error)
                                                  : karst_pt3_read (data, size, &error));
  assert_contains (error->message, cause);
}

static void
test_cut_short (void)
{
  g_autoptr (GByteArray) module = make_module (BYTES (C4 D4));

  for (guint size = 0; size < module->len; size++)
    {
      g_autofree uint8_t *copy = g_memdup2 (module->data, size);

      assert_refused (copy, size, "damaged");
    }
}

static void
assert_refused_with (guint at, uint8_t byte, const char *cause)
{
  g_autoptr (GByteArray) module = make_module (BYTES (C4));

  module->data[at] = byte;
  assert_refused (module->data, module->len, cause);
}

static void
test_damaged (void)
{
  g_autoptr (GByteArray) lost = make_module ((uint8_t[64]){ 0x41 }, 64);

  assert_refused_with (LOOP_AT, 2, "damaged: its order");
  assert_refused_with (ORDER_AT, 1, "damaged: its order");
  assert_refused_with (SAMPLES_AT + 3, 0x40, "damaged: position 0 needs more");
  assert_refused_with (NOTE_TABLE_AT, 4, "note table (4)");
  assert_refused (lost->data, lost->len, "damaged: the pattern at position 0");
}

static void
test_two_chips (void)
{
  g_autoptr (GByteArray) module = make_module (BYTES (C4));
  g_autoptr (GByteArray) second = make_module (BYTES (D4));

  assert_refused_with (CHIPS_AT, 2, "two AY chips");
  g_byte_array_append (module, second->data, second->len);
  assert_refused (module->data, module->len, "two AY chips");
}

#define PSG "PSG\x1A\0\0\0\0\0\0\0\0\0\0\0\0"

static void
test_psg (void)
{
  g_autoptr (KarstScore) score = karst_psg_read (
      BYTES (PSG "\xFF\0\x34\1\xF2\x0D\x0E\7\xF8\xFE\1\0\x35\xFF\x0E\1\xFD\xFF"), NULL);

  g_assert_cmpuint (score->frames->len, ==, 6);
  assert_values (score, TONE, "564 564 564 564 565 565");
  assert_values (score, KARST_AY_SHAPE, "14 255");
  assert_values (score, KARST_AY_MIXER, "56");
}

static void
test_bad_psg (void)
{
  g_autoptr (GByteArray) endless = g_byte_array_append (g_byte_array_new (), BYTES (PSG));

  for (int i = 0; i < 30; i++)
    g_byte_array_append (endless, BYTES ("\xFE\xFF"));
  assert_refused (endless->data, endless->len, "over the limit of 10 minutes");
  assert_refused (BYTES ("PSG\x1A"), "cut short");
  assert_refused (BYTES (PSG "\xFF\7"), "cut short");
  assert_refused (BYTES (PSG), "empty");
  assert_refused (BYTES (PSG "\xFF\x40\1"), "byte 17 names register 64");
  assert_refused (BYTES (PSG "\xFF\x10\1"), "two AY chips");
  assert_refused (BYTES ("PSG\x1A\x0A\x3C\0\0\0\0\0\0\0\0\0\0\xFF"), "60 frames a second");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/pt3/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/pt3/a-note-sounds-on-into-the-loop", test_loop);
  g_test_add_func ("/pt3/cut-short-anywhere-is-damaged", test_cut_short);
  g_test_add_func ("/pt3/damage-is-named", test_damaged);
  g_test_add_func ("/pt3/two-chips-are-refused", test_two_chips);
  g_test_add_func ("/psg/frames-skips-and-end", test_psg);
  g_test_add_func ("/psg/faults-are-named", test_bad_psg);
  return g_test_run ();
}
