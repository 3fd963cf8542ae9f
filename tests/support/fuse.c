/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/fuse.h"

#include <string.h>

#define USUAL_SECONDS 100
#define FINISHED      42
#define FIRST_MARK    0x77000 /* what Fuse prints when it is ready for the first move */

/* In per cent. Fuse turns each delay on the host into T-states at this speed, and counts them in 32
 * bits, so a higher one leaves too little room on a busy host. */
#define TOP_SPEED      10000
#define SPEED_FOR_KEYS 400

#define BASIC " /usr/share/spectrum-roms/opense.rom "
#define STUB  " /usr/share/spectrum-roms/opense-stub.rom "

typedef struct
{
  const char *name;
  const char *roms;
  int frame_tstates;
} Machine;

static const Machine machines[] = {
  { "48", "--rom-48" BASIC, 69888 },
  { "128", "--rom-128-0" STUB "--rom-128-1" BASIC, 70908 },
  { "plus2", "--rom-plus2-0" STUB "--rom-plus2-1" BASIC, 70908 },
  { "plus2a",
    "--rom-plus2a-0" STUB "--rom-plus2a-1" BASIC "--rom-plus2a-2" STUB "--rom-plus2a-3" BASIC,
    70908 },
};

static const Machine *
find_machine (const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS (machines); i++)
    if (name == NULL || g_str_equal (name, machines[i].name))
      return &machines[i];
  g_error ("Fuse has no machine %s", name);
}

static GString *
make_commands (const FuseRun *run, gboolean is_tape)
{
  static const int load[] = { 239, '"', '"', '\r' };
  GString *commands = g_string_new (NULL);
  int number = 0;

  /* Fuse's own typing does not suit OpenSE, so the keys go into LAST_K. */
  for (; is_tape && number < (int) G_N_ELEMENTS (load); number++)
    g_string_append_printf (commands,
                            "break time 1000 if spectrum:frames==%d\ncommands %d\n"
                            "set 23560 %d\nset 23611 ([23611]|32)\npr %d\ncontinue\nend\n",
                            100 + 10 * number, number + 1, load[number], load[number]);
  for (int i = 0; run->moves != NULL && run->moves[i].address != 0; i++)
    g_string_append_printf (
        commands,
        "break %d if $move==%d && (%s)\ncommands %d\nset $move %d\npr %d\ncontinue\nend\n",
        run->moves[i].address, i, run->moves[i].condition != NULL ? run->moves[i].condition : "1",
        ++number, i + 1, FIRST_MARK + i);
  if (run->tape_rests)
    g_string_append_printf (commands, "break event tape:play\ncommands %d\nexit 1\nend\n",
                            ++number);
  for (const FuseStandIn *it = run->stand_ins; it != NULL && it->address != 0; it++)
    g_string_append_printf (commands,
                            "break %d\ncommands %d\nset z80:a %s\nset %s %s+1\n"
                            "set z80:pc ([z80:sp]+256*[z80:sp+1])\nset z80:sp z80:sp+2\n"
                            "continue\nend\n",
                            it->address, ++number, it->result, it->counter, it->counter);
  g_string_append_printf (commands, "break %s\ncommands %d\npr spectrum:frames\npr ula:tstates\n",
                          run->breakpoint, number + 1);
  for (int i = 0; i < run->count; i++)
    g_string_append_printf (commands, "pr [%d]\n", run->first + i);
  g_string_append_printf (commands, "exit %d\nend", FINISHED);
  return commands;
}

/* For a shell that has started Fuse, with its output going to “log”. */
static char *
make_player (const FuseRun *run)
{
  if (run->moves == NULL)
    return g_strdup_printf (
        "while kill -0 $! 2>/dev/null; do grep -q ^0xd$ log && xdotool %s; done", run->keys);

  GString *script = g_string_new ("tail -s 0.05 --pid $! -n +1 -f log | while read -r mark; do "
                                  "case $mark in");

  for (int i = 0; run->moves[i].address != 0; i++)
    g_string_append_printf (script, " %#x) xdotool %s;;", FIRST_MARK + i, run->moves[i].keys);
  return g_string_free (g_string_append (script, " esac; done"), FALSE);
}

GBytes *
fuse_run (Scratch *scratch, const FuseRun *run, uint64_t *clock)
{
  const gboolean is_tape = g_regex_match_simple ("\\.(tap|tzx)$", run->file, 0, 0);
  const gboolean has_keys = run->keys != NULL || run->moves != NULL;
  const Machine *machine = find_machine (run->machine);
  g_autofree char *player = has_keys ? make_player (run) : NULL;
  g_autoptr (GString) commands = make_commands (run, is_tape);
  g_autofree char *fuse = g_strdup_printf (
      "HOME=$PWD timeout -s KILL %d stdbuf -oL fuse-sdl --machine %s %s"
      "--no-sound --no-auto-load --speed %d %s --debugger-command \"$1\" --%s \"$2\"",
      run->seconds > 0 ? run->seconds : USUAL_SECONDS, machine->name, machine->roms,
      has_keys ? SPEED_FOR_KEYS : TOP_SPEED,
      run->from_pulses ? "--no-traps --no-accelerate-loader" : "", is_tape ? "tape" : "snapshot");
  g_autofree char *script =
      has_keys ? g_strdup_printf (": >log; %s >>log & %s; grep -v '^0x77...$' log; wait $!", fuse,
                                  player)
               : g_strconcat ("SDL_VIDEODRIVER=dummy ", fuse, NULL);
  const char *argv[] = { "xvfb-run",    "-a",      "-s",   "-screen 0 320x240x24 -noreset",
                         "bash",        "-c",      script, "fuse",
                         commands->str, run->file, NULL };

  g_assert_cmpint (scratch_runv (scratch, has_keys ? argv : argv + 4), ==, FINISHED);

  GByteArray *memory = g_byte_array_new ();
  char *next =
      is_tape ? strstr (scratch->out, "\n0xd\n") + strlen ("\n0xd") : strstr (scratch->out, "\n0x");

  const uint64_t frames = g_ascii_strtoull (next, &next, 16),
                 tstates = g_ascii_strtoull (next, &next, 16);

  if (clock != NULL)
    *clock = frames * machine->frame_tstates + tstates;
  for (int i = 0; i < run->count; i++)
    g_byte_array_append (memory, &(uint8_t){ g_ascii_strtoull (next, &next, 16) }, 1);
  return g_byte_array_free_to_bytes (memory);
}

GBytes *
fuse_assemble (Scratch *scratch, const char *source)
{
  scratch_write (scratch, "source.asm", source, -1);
  /* pasmo does not clear the gap before an ORG, so meson's poison would show there. */
  if (scratch_run (scratch, "env", "-u", "MALLOC_PERTURB_", "pasmo", "source.asm", "source.bin")
      != 0)
    g_error ("pasmo: %s", scratch->err);
  return scratch_read (scratch, "source.bin");
}

static void
add_block (GByteArray *tap, uint8_t flag, const uint8_t *bytes, size_t size)
{
  const uint8_t start[] = { (size + 2) & 0xFF, (size + 2) >> 8, flag };

  g_byte_array_append (g_byte_array_append (tap, start, sizeof start), bytes, size);
  for (size_t i = 0; i < size; i++)
    flag ^= bytes[i];
  g_byte_array_append (tap, &flag, 1);
}

static void
add_file (GByteArray *tap, uint8_t type, int start, const void *bytes, size_t size)
{
  const uint8_t header[] = { type,        't',         'e',       's',          't',
                             ' ',         ' ',         ' ',       ' ',          ' ',
                             ' ',         size & 0xFF, size >> 8, start & 0xFF, start >> 8,
                             size & 0xFF, size >> 8 };

  add_block (tap, 0x00, header, sizeof header);
  add_block (tap, 0xFF, bytes, size);
}

void
tap_add_code (GByteArray *tap, int address, const void *bytes, size_t size)
{
  add_file (tap, 3, address, bytes, size);
}

void
tap_add_basic (GByteArray *tap, const char *line)
{
  g_autoptr (GString) program = g_string_new (line);

  g_string_append_c (program, '\r');
  g_string_prepend_len (program, (const char[]){ 0, 1, (char) program->len, 0 }, 4);
  add_file (tap, 0, 1, program->str, program->len);
}
