/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The keys and sticks that the engine reads. */

#include "support/fixture.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define OPCODE_IN_A   0xDB
#define KEMPSTON_PORT 0x1F

static KarstMachine *
boot (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();

  return karst_builtin_boot (project, &(KarstStart){ 0 }, NULL);
}

static void
test_sinclair_stick (void)
{
  static const struct
  {
    const char *held;
    uint8_t keys;
  } cases[] = {
    { "6", KEY_LEFT },  { "7", KEY_RIGHT }, { "8", KEY_DOWN },
    { "9", KEY_UP },    { "0", KEY_FIRE },  { "7+9+0", KEY_RIGHT | KEY_UP | KEY_FIRE },
    { "1+2+3+4+5", 0 },
  };
  g_autoptr (KarstMachine) machine = boot ();
  KarstMachineState *state = karst_machine_get_state (machine);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (karst_switches_parse (cases[i].held, &state->switches, NULL));
      g_assert_true (karst_machine_run_until (machine, ENGINE_INPUT_READ, 10));
      g_assert_cmphex (karst_builtin_get_game (state).keys, ==, cases[i].keys);
    }
}

/* A Kempston mouse gives its position on port $1F whenever address line 8 is high. */
static void
test_stick_port (void)
{
  g_autoptr (KarstMachine) machine = boot ();
  KarstMachineState *state = karst_machine_get_state (machine);
  KarstLocation reads[8];
  int n_reads = 0, seen = 0;

  for (int address = 0x8000; address < ENGINE_STAGE; address++)
    if (state->memory[address] == OPCODE_IN_A && state->memory[address + 1] == KEMPSTON_PORT)
      reads[n_reads++] = address;

  state->cpu.pc = ENGINE_START;
  for (const uint32_t end = state->frame + 100; state->frame < end;)
    if (karst_machine_run (machine, reads, n_reads))
      {
        g_assert_cmphex (state->cpu.af >> 8, ==, 0);
        seen++;
      }
  g_assert_cmpint (seen, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/controls/sinclair-stick", test_sinclair_stick);
  g_test_add_func ("/controls/stick-port-is-not-the-mouse", test_stick_port);
  return g_test_run ();
}
