/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Typed tunes. At T125 a semiquaver is six frames. */

#include "music/performance.h"
#include "support/scratch.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *notes; /* pitch:frames, with a comma after each voice */
} Reading;

static const Reading readings[] = {
  { "crotchets-from-middle-c", "c d", "60:25 62:25 ,0:50 ,0:50 ," },
  { "capitals-are-an-octave-up", "T125 1 b C O3 a A", "71:6 72:6 45:6 57:6 ," },
  { "sharps-and-flats", "T125 1 #f $b ##c $C", "66:6 70:6 62:6 71:6 ," },
  { "lengths", "T125 1c2c3c4c5c6c7c8c9&", "60:6 60:9 60:12 60:18 60:24 60:36 60:48 60:72 0:96 ," },
  { "a-triplet-lasts-three-notes", "T125 3c 11def g", "60:12 62:8 64:8 65:8 67:12 ," },
  { "a-tie-leaves-its-last-length", "T125 5_3c d", "60:36 62:12 ," },
  { "n-parts-two-numbers", "T125O4N3c", "48:12 ," },
  { "brackets-repeat", "T125 1(c(d))", "60:6 62:6 62:6 60:6 62:6 62:6 ," },
  { "settings-last-into-a-repeat", "T125 1(c O4)", "60:6 48:6 ," },
  { "a-short-voice-rests-or-repeats", "T125 6c, 3d, 3e 1f 3g)",
    "60:36 ,62:12 0:24 ,64:12 65:6 67:12 64:6 ," },
  { "the-tempo-is-every-voices", "T125 c T60 c, 7d", "60:24 60:50 ,62:74 ," },
  { "odd-frames-do-not-add-up", "T90 1ccc", "60:8 60:9 60:8 ," },
  { "comments-and-layout", "t125 !a, b! \"c |\r\n\td\" ! e\nf", "60:24 62:24 65:24 ," },
};

static void
test_reading (gconstpointer data)
{
  const Reading *reading = data;
  g_autoptr (KarstNotation) notation = karst_notation_parse (reading->text, NULL, NULL);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (int voice = 0; notes->len < strlen (reading->notes) && voice < KARST_AY_CHANNELS; voice++)
    {
      for (guint i = 0; i < notation->voices[voice]->len; i++)
        {
          const KarstNote *note = &g_array_index (notation->voices[voice], KarstNote, i);

          g_string_append_printf (notes, "%d:%d ", note->pitch, note->n_frames);
        }
      g_string_append_c (notes, ',');
    }
  g_assert_cmpstr (notes->str, ==, reading->notes);
}

static void
test_mistakes (void)
{
  static const char *const mistakes[][3] = {
    { "cd\n!ñ! e q", "q", "line 2, column 7: “q” is not a note" },
    { "c é", "é", "“é” is not a note" },
    { "c 13d", "13", "a length is from 1 to 12" },
    { "O53c", "O53", "“O” needs a number from 0 to 8" },
    { "c V d", "V", "from 0 to 15" },
    { "O1 g", "g", "out of range" },
    { "c # d", "#", "comes just before its note" },
    { "5_c", "5_", "a tie joins two lengths" },
    { "c (d, e)", "(", "column 3: this bracket is not closed" },
    { "(((((c)))))", "(", "column 5: brackets go at most 4 deep" },
    { "c) d", "d", "nothing can follow it" },
    { "c, T90 d", "T", "belongs in the first" },
    { "c,d,e,f", ",", "column 6: a comma starts another voice" },
    { "c L", "L", "some notes or rests must follow" },
    { "(L c)", "L", "only one place" },
    { "W0 c", "W", "choose an instrument" },
    { "T30 9((((ccccc))))", "c))))", "over the limit of 10 minutes" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autoptr (GError) error = NULL;
      KarstSpan span;

      g_assert_null (karst_notation_parse (mistakes[i][0], &span, &error));
      assert_contains (error->message, mistakes[i][2]);

      g_autofree char *marked = g_strndup (mistakes[i][0] + span.start, span.end - span.start);

      g_assert_cmpstr (marked, ==, mistakes[i][1]);
    }
}

/* A period is the chip's clock over 16 times the frequency: 252 for 440 Hz. */
static void
test_registers (void)
{
  g_autoptr (KarstNotation) notation =
      karst_notation_parse ("T125 1 & L a, V9 I1 O4 3a, I5 3c", NULL, NULL);
  g_autoptr (KarstScore) score = karst_perform_on_ay (notation);
  const uint8_t *registers = karst_score_get_frame (score, 6)->registers;

  g_assert_cmpuint (score->frames->len, ==, 12);
  g_assert_cmpuint (score->loop, ==, 6);
  g_assert_cmpmem (registers, 4, ((uint8_t[]){ 252, 0, 504 % 256, 504 / 256 }), 4);
  g_assert_cmphex (registers[KARST_AY_MIXER], ==, 0x1C);
  g_assert_cmpmem (&registers[KARST_AY_VOLUME], 3, ((uint8_t[]){ 15, 6, 3 }), 3);
  g_assert_cmpint (karst_score_get_frame (score, 11)->registers[KARST_AY_VOLUME], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (readings); i++)
    {
      g_autofree char *path = g_strconcat ("/notation/", readings[i].name, NULL);

      g_test_add_data_func (path, &readings[i], test_reading);
    }
  g_test_add_func ("/notation/a-mistake-has-a-place-and-a-cause", test_mistakes);
  g_test_add_func ("/notation/voices-set-the-registers", test_registers);
  return g_test_run ();
}
