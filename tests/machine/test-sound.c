/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The samples of a 128K against the formulas of the AY's data sheet. */

#include "support/spectrum.h"

#define AY_HZ   1773450.0
#define FRAMES  100
#define SAMPLES ((size_t) FRAMES * KARST_FRAME_SAMPLES)
#define SECONDS (FRAMES * 70908 / 3546900.0)

#define ALL_MUTED   0x3F
#define NOISE_ON_A  0x37
#define BY_ENVELOPE 16

/* Runs @source with the AY's @registers set. */
static int16_t *
listen (const uint8_t registers[KARST_AY_N_REGISTERS], const char *source)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (scratch, KARST_MODEL_128K, 0x8000, source);
  KarstAy *ay = &karst_machine_get_state (machine)->ay;
  int16_t *samples = g_new (int16_t, SAMPLES);

  for (int number = 0; number < KARST_AY_N_REGISTERS; number++)
    {
      karst_ay_select (ay, number);
      karst_ay_write (ay, registers[number]);
    }
  karst_machine_set_output (machine, KARST_OUTPUT_SOUND);
  for (size_t at = 0; at < SAMPLES; at += KARST_FRAME_SAMPLES)
    {
      karst_machine_run_frame (machine);
      memcpy (&samples[at], karst_machine_get_sound (machine),
              KARST_FRAME_SAMPLES * sizeof *samples);
    }
  return samples;
}

static double
count_waves (const uint8_t registers[KARST_AY_N_REGISTERS])
{
  g_autofree int16_t *samples = listen (registers, " halt\n");

  return count_rises (samples, SAMPLES);
}

static void
test_tones (void)
{
  static const int periods[] = { 12, 13, 252, 253, 1000, 4095 };

  for (size_t i = 0; i < G_N_ELEMENTS (periods); i++)
    {
      const size_t channel = i % KARST_AY_CHANNELS;
      uint8_t registers[KARST_AY_N_REGISTERS] = { [KARST_AY_MIXER] = ALL_MUTED & ~(1 << channel) };
      const double hz = AY_HZ / (16 * periods[i]);

      registers[2 * channel] = periods[i] & 0xFF;
      registers[2 * channel + 1] = periods[i] >> 8;
      registers[KARST_AY_VOLUME + channel] = 15;

      /* The speaker takes a few milliseconds to centre itself on the wave. */
      g_assert_cmpfloat_with_epsilon (count_waves (registers), hz * SECONDS, 2 + hz * 0.002);
    }
}

/* Random bits rise once in four. */
static void
test_noise (void)
{
  static const uint8_t periods[] = { 8, 20, 31 };

  for (size_t i = 0; i < G_N_ELEMENTS (periods); i++)
    {
      const uint8_t registers[KARST_AY_N_REGISTERS] = {
        [KARST_AY_NOISE] = periods[i], [KARST_AY_MIXER] = NOISE_ON_A, [KARST_AY_VOLUME] = 15
      };
      const double rises = AY_HZ / (16 * periods[i]) * SECONDS / 4;

      g_assert_cmpfloat_with_epsilon (count_waves (registers), rises, 0.04 * rises);
    }
}

static void
test_noise_length (void)
{
  const uint32_t steps_a_shift = 16 * 5 / 8;
  KarstAy ay = { .registers[KARST_AY_NOISE] = 5 };
  int shifts = 0;

  do
    {
      karst_ay_run (&ay, steps_a_shift);
      shifts++;
    }
  while (ay.noise != 0 && shifts < 1 << 17);
  g_assert_cmpint (shifts, ==, (1 << 17) - 1);
}

static void
test_envelope_pitch (void)
{
  static const struct
  {
    int shape, ramps, period;
  } cases[] = { { 8, 1, 16 }, { 12, 1, 300 }, { 10, 2, 16 }, { 14, 2, 61 } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const uint8_t registers[KARST_AY_N_REGISTERS] = {
        [KARST_AY_MIXER] = ALL_MUTED,
        [KARST_AY_VOLUME] = BY_ENVELOPE,
        [KARST_AY_ENVELOPE] = cases[i].period & 0xFF,
        [KARST_AY_ENVELOPE + 1] = cases[i].period >> 8,
        [KARST_AY_SHAPE] = cases[i].shape,
      };

      g_assert_cmpfloat_with_epsilon (
          count_waves (registers), AY_HZ / (256 * cases[i].period * cases[i].ramps) * SECONDS, 2);
    }
}

static int
level_at (int volume)
{
  return karst_ay_level (
      &(KarstAy){ .registers = { [KARST_AY_MIXER] = ALL_MUTED, [KARST_AY_VOLUME] = volume } });
}

static void
test_envelope_shapes (void)
{
  /* Each ramp goes down or up, or stays low or high. */
  static const char *const shapes[] = {
    "dlll", "dlll", "dlll", "dlll", "ulll", "ulll", "ulll", "ulll",
    "dddd", "dlll", "dudu", "dhhh", "uuuu", "uhhh", "udud", "ulll",
  };
  KarstAy ay = { .registers = { [KARST_AY_MIXER] = ALL_MUTED,
                                [KARST_AY_VOLUME] = BY_ENVELOPE,
                                [KARST_AY_ENVELOPE] = 1 },
                 .selected = KARST_AY_SHAPE };

  for (size_t shape = 0; shape < G_N_ELEMENTS (shapes); shape++)
    {
      karst_ay_write (&ay, shape);
      for (const char *ramp = shapes[shape]; *ramp != '\0'; ramp++)
        for (int along = 0; along < 16; along++)
          {
            const int volumes[] = { ['d'] = 15 - along, ['u'] = along, ['l'] = 0, ['h'] = 15 };

            g_assert_cmpint (karst_ay_level (&ay), ==, level_at (volumes[(int) *ramp]));
            karst_ay_run (&ay, 2);
          }
    }
}

static void
test_mixing (void)
{
  static const char beep[] = "flip: xor 16\n out ($FE),a\n djnz $\n jr flip\n";
  static const uint8_t silence[KARST_AY_N_REGISTERS];
  static const uint8_t chord[KARST_AY_N_REGISTERS] = {
    252, 0, 200, 0, 168, 0, 0, 0x38, 15, 15, 15
  };
  g_autofree int16_t *beeper = listen (silence, beep);
  g_autofree int16_t *ay = listen (chord, " halt\n");
  g_autofree int16_t *both = listen (chord, beep);

  g_assert_cmpint (count_rises (beeper, SAMPLES), >, 1000);
  for (size_t i = 0; i < SAMPLES; i++)
    g_assert_cmpint (ABS (both[i] - beeper[i] - ay[i]), <=, 3);
}

static void
test_unheard (void)
{
  static const char source[] =
      " ld c,$FD\nagain: ld a,r\n ld b,$FF\n out (c),d\n ld b,$BF\n out (c),a\n"
      " inc d\n ld b,a\n djnz $\n jr again\n";
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) heard = spectrum_new (scratch, KARST_MODEL_128K, 0x8000, source);
  g_autoptr (KarstMachine) unheard = spectrum_new (scratch, KARST_MODEL_128K, 0x8000, source);

  karst_machine_set_output (heard, KARST_OUTPUT_SOUND);
  for (int frame = 0; frame < FRAMES; frame++)
    {
      karst_machine_run_frame (heard);
      karst_machine_run_frame (unheard);
      g_assert_cmpmem (&karst_machine_get_state (heard)->ay, sizeof (KarstAy),
                       &karst_machine_get_state (unheard)->ay, sizeof (KarstAy));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sound/a-tone-is-the-clock-over-16-periods", test_tones);
  g_test_add_func ("/sound/noise-shifts-at-the-clock-over-16-periods", test_noise);
  g_test_add_func ("/sound/noise-has-17-bits", test_noise_length);
  g_test_add_func ("/sound/a-ramp-lasts-256-periods", test_envelope_pitch);
  g_test_add_func ("/sound/envelopes-have-their-16-shapes", test_envelope_shapes);
  g_test_add_func ("/sound/beeper-and-ay-add-up", test_mixing);
  g_test_add_func ("/sound/the-ay-runs-on-unheard", test_unheard);
  return g_test_run ();
}
