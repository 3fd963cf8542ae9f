/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Rewinding, on a program that uses all of the 128K. */

#include "playtest/session.h"
#include "support/spectrum.h"

/* In each frame it stirs the keys into a number, which chooses a bank, a screen, a byte to change
 * there, an AY register and its value, and the beeper's level. */
static const char busy_program[] =
    " ld a,$90\n ld i,a\n im 2\n ld hl,$9191\n ld ($90FF),hl\n ld (hl),$C9\n"
    "frame: ei\n halt\n xor a\n in a,($FE)\n add a,e\n ld e,a\n ld a,r\n add a,d\n rlca\n xor e\n "
    "ld d,a\n"
    " and 15\n or 16\n ld bc,$7FFD\n out (c),a\n"
    " ld a,d\n or $C0\n ld h,a\n ld l,e\n inc (hl)\n"
    " ld b,e\n djnz $\n dec b\n out (c),d\n ld b,$BF\n out (c),e\n"
    " ld a,e\n and 16\n out ($FE),a\n jr frame\n";

/* It only counts frames, at $A000. */
static const char idle_program[] =
    " ld a,$90\n ld i,a\n im 2\n ld hl,$9191\n ld ($90FF),hl\n ld (hl),$C9\n ld hl,0\n"
    "frame: ei\n halt\n inc hl\n ld ($A000),hl\n jr frame\n";

static KarstSession *
start (const char *source)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (scratch, KARST_MODEL_128K, 0x8000, source);
  g_autoptr (KarstTarget) target =
      karst_target_new_for_program (spectrum_save (scratch, machine, "a.szx"), NULL);
  g_autoptr (KarstProject) project = karst_project_new ();

  return karst_session_new (target, project, &(KarstStart){ 0 }, NULL, NULL);
}

static void
test_rewind (void)
{
  enum
  {
    TICKS = 160,
    SOUND_SIZE = KARST_FRAME_SAMPLES * sizeof (int16_t)
  };
  g_autoptr (KarstSession) session = start (busy_program);
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  g_autoptr (GPtrArray) memories = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) sounds = g_ptr_array_new_with_free_func (g_free);
  const uint8_t *memory = karst_session_get_state (session)->memory;
  const int16_t *sound = karst_machine_get_sound (karst_session_get_machine (session));
  KarstSwitches keys[TICKS];
  int rises = 0;

  karst_session_enable_output (session);
  for (int tick = 0; tick < TICKS; tick++)
    {
      keys[tick] = g_rand_int_range (random, 0, 1 << KARST_KEYS_IN_HALF_ROW);
      karst_session_step (session, keys[tick]);
      g_ptr_array_add (memories, g_memdup2 (memory, KARST_N_LOCATIONS));
      g_ptr_array_add (sounds, g_memdup2 (sound, SOUND_SIZE));
      rises += count_rises (sound, KARST_FRAME_SAMPLES);
    }

  /* More than the beeper alone could give, and a change in every bank. */
  g_assert_cmpint (rises, >, TICKS);
  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    {
      const KarstLocation first = karst_bank_location (bank);

      g_assert_cmpint (
          memcmp (&memory[first], (uint8_t *) memories->pdata[0] + first, KARST_BANK_SIZE), !=, 0);
    }

  for (int from = TICKS - 10; from >= 0; from -= g_rand_int_range (random, 1, 10))
    {
      karst_session_seek (session, from);
      for (int tick = from; tick < from + 10; tick++)
        {
          karst_session_step (session, keys[tick]);
          g_assert_cmpmem (memory, KARST_N_LOCATIONS, memories->pdata[tick], KARST_N_LOCATIONS);
          g_assert_cmpmem (sound, SOUND_SIZE, sounds->pdata[tick], SOUND_SIZE);
        }
    }
}

static int
frames_counted (const KarstSession *session)
{
  const uint8_t *count = &karst_session_get_state (session)->memory[0xA000];

  return count[0] | count[1] << 8;
}

static void
play_until (KarstSession *session, int position)
{
  while (karst_session_get_position (session) < position)
    karst_session_step (session, karst_session_get_position (session) + 1);
}

static void
test_trimming (void)
{
  const int last = KARST_HISTORY_TICKS + 5020;
  g_autoptr (KarstSession) session = start (idle_program);

  play_until (session, KARST_HISTORY_TICKS);
  g_assert_cmpint (karst_session_get_first (session), ==, 0);

  const size_t full_size = karst_session_get_history_size (session);

  play_until (session, last);

  const int first = karst_session_get_first (session);

  g_assert_cmpint (last - first, >=, KARST_HISTORY_TICKS);
  g_assert_cmpint (last - first, <, KARST_HISTORY_TICKS + 100);
  g_assert_cmpint (karst_session_get_last (session), ==, last);
  g_assert_cmpuint (karst_session_get_history_size (session), <, full_size * 102 / 100);
  for (int position = first; position <= last; position++)
    g_assert_cmpuint (karst_session_get_tick (session, position)->switches, ==, position);

  /* The program misses the first frame's interrupt. */
  karst_session_seek (session, 0);
  g_assert_cmpint (karst_session_get_position (session), ==, first);
  g_assert_cmpint (frames_counted (session), ==, first - 1);
  karst_session_seek (session, first + 77);
  g_assert_cmpint (frames_counted (session), ==, first + 76);

  g_autoptr (KarstScript) script = karst_session_get_script (session);

  g_assert_cmpint (script->keys->len, ==, first + 77);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/rewinding-a-128k-gives-the-same-memory-and-sound", test_rewind);
  g_test_add_func ("/history/the-oldest-ticks-are-let-go", test_trimming);
  return g_test_run ();
}
