/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/tunes.h"

#include "model/tunes.h"

#define CALL_TSTATES 17
#define N_MOTIFS     4

const char tunes_march[] = "T120 I2 O5 (5a 3aC 5E D | 3Cb a g 7e | 5f 3fa 5D C | 3b a #g b 7a)\n"
                           "I3 (1aCEC aCEC 3A G 5E | 1gbDb gbDb 3G F 5D | 11FED EDC DCb 5a | 9e),\n"
                           "I1 O3 V13 3(aE)(aE) (cg)(cg) (da)(da) (eb) 7a ),\n"
                           "V12 3 I4 O3 c I5 O7 c O5 c 1 O7 cc )";

/* Each channel's pitch leaps, and the envelope starts again. */
static void
invent (KarstScoreFrame *frame, GRand *random)
{
  for (size_t i = 0; i < sizeof frame->registers; i++)
    frame->registers[i] = g_rand_int_range (random, 0, KARST_SHAPE_KEPT);
}

/* A run that starts where an earlier one did makes a call within a call. */
KarstScore *
tunes_make_storm (guint32 seed, guint n_frames)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  KarstScore *score = karst_score_new ();
  int starts[N_MOTIFS] = { 0 };

  while (score->frames->len < n_frames)
    {
      const int length = (int) score->frames->len;
      const int from = starts[g_rand_int_range (random, 0, N_MOTIFS)];
      const int count = g_rand_int_range (random, 0, MIN (length - from, 100) + 1);
      KarstScoreFrame frame;

      starts[g_rand_int_range (random, 0, N_MOTIFS)] = length;
      for (int i = 0; i < count; i++)
        karst_score_append (score, *karst_score_get_frame (score, from + i));
      invent (&frame, random);
      karst_score_append (score, frame);
      frame.registers[KARST_AY_TONE]++;
      frame.registers[KARST_AY_SHAPE] = KARST_SHAPE_KEPT;
      for (int held = g_rand_int_range (random, 0, 30) == 0 ? 70 : g_rand_boolean (random);
           held > 0; held--)
        karst_score_append (score, frame);
    }
  g_array_set_size (score->frames, n_frames);
  return score;
}

GBytes *
tunes_print (const KarstScore *score)
{
  static const uint8_t header[16] = "PSG\x1A";
  GByteArray *bytes = g_byte_array_append (g_byte_array_new (), header, sizeof header);

  for (guint i = 0; i < score->frames->len; i++)
    {
      const uint8_t *registers = karst_score_get_frame (score, i)->registers;

      g_byte_array_append (bytes, &(uint8_t){ 0xFF }, 1);
      for (int number = 0; number <= KARST_AY_SHAPE; number++)
        if (number != KARST_AY_SHAPE || registers[number] != KARST_SHAPE_KEPT)
          g_byte_array_append (bytes, (uint8_t[]){ number, registers[number] }, 2);
    }
  return g_byte_array_free_to_bytes (bytes);
}

static int
add (KarstProject *project, const char *name)
{
  g_assert_true (karst_project_add_tune (project, name, NULL));
  return project->n_tunes - 1;
}

const char *
tunes_add_notes (KarstProject *project, const char *name, const char *notes)
{
  g_assert_true (karst_project_set_tune_notes (project, add (project, name), notes, NULL));
  return g_intern_string (name);
}

const char *
tunes_add_file (KarstProject *project, const char *name, GBytes *file)
{
  g_assert_true (karst_project_set_tune_file (
      project, add (project, name), g_bytes_get_data (file, NULL), g_bytes_get_size (file), NULL));
  return g_intern_string (name);
}

int
tunes_time_player (KarstMachine *machine, const KarstPack *pack)
{
  const KarstMachineState *state = karst_machine_get_state (machine);

  g_assert_true (
      karst_machine_run_until (machine, karst_link_find (&pack->link, "player_frame"), 2));

  const uint64_t start = karst_machine_clock (state);
  const uint8_t *stack = &state->memory[state->cpu.sp];

  g_assert_true (karst_machine_run_until (machine, stack[0] | stack[1] << 8, 1));
  return (int) (karst_machine_clock (state) - start) + CALL_TSTATES;
}
