/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Blobs in every container, through karst-cli and judged by outside tools. */

#include "formats/project/file.h"
#include "support/fixture.h"
#include "support/scratch.h"

/* a.karst is the example with an awkward name, and n.karst is new. */
static Scratch *
prepare (void)
{
  Scratch *scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new ();

  project->title = project->levels[2].name = g_intern_string ("Año \"7\" */\n#error\n org 0 \\");
  project->levels[2].overlay_on = true;
  project->levels[2].overlay[0][1] = KARST_OVERLAY_PIECE | KARST_OVERLAY_FLIP_X | 5;
  g_assert_true (karst_project_save (project, scratch_path (scratch, "a.karst"), NULL));
  scratch_shell (
      scratch, 0,
      "karst-cli new n.karst; karst-cli export a.karst --level 3 --part level -o level.bin");
  return scratch;
}

static void
test_raw_map (void)
{
  g_autoptr (Scratch) scratch = prepare ();
  uint8_t map[4500];

  for (size_t i = 0; i < sizeof map; i++)
    map[i] = i * i % 251;
  scratch_write (scratch, "whole", map, 4096);
  scratch_shell (scratch, 0,
                 "karst-cli import n.karst whole --part map\n"
                 "karst-cli export n.karst --part map -o m.tap\n"
                 "cmp -i 24:0 -n 4096 m.tap whole\ntzxlist m.tap");
  assert_contains (scratch->out, "CODE  24820, 4096");

  scratch_write (scratch, "MAPA.MAP", map, sizeof map);
  scratch_shell (
      scratch, 0,
      "karst-cli import n.karst MAPA.MAP --part map --width 90 --origin 200,-10 --level 2");
  assert_contains (scratch->err, "3604 cells fell outside");

  g_autoptr (KarstProject) project = karst_project_load (scratch_path (scratch, "n.karst"), NULL);

  g_assert_cmpmem (&project->levels[1].map[15][200], 56, &map[25 * 90], 56);
}

static void
test_layouts (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (scratch, 0,
                 "for part in ladders overlay; do karst-cli export a.karst --level 3 --part $part "
                 "-o $part.bin; done\n"
                 "od -An -tu1 -N5 ladders.bin; od -An -tx2 -N4 overlay.bin");
  /* Column 60, from row 8 to row 14. */
  g_assert_cmpstr (scratch->out, ==, "   2 224   1  48  48\n 01ce 6105\n");
}

static void
test_round_trips (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (
      scratch, 0,
      "for file in l.bin l.tap l.TZX; do for address in '' --address=0x8000; do\n"
      "  karst-cli export a.karst --level 3 --part level -o $file $address\n"
      "  cp n.karst b.karst; mv $file misnamed.tap\n"
      "  karst-cli import b.karst misnamed.tap --part level --level 1\n"
      "  karst-cli export b.karst -o again.bin; cmp level.bin again.bin\n"
      "done; done\n"
      "karst-cli export a.karst --level 3 --part map -o m.tzx\n"
      "karst-cli import n.karst m.tzx\n"
      "karst-cli export n.karst --level 3 --part map -o m.bin; cmp -n 4096 m.bin level.bin");
}

static void
test_source (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (
      scratch, 0,
      "karst-cli export a.karst --level 3 -o l.asm; pasmo l.asm pasmo.bin; cmp pasmo.bin "
      "level.bin\n"
      "karst-cli export a.karst --level 3 -o l.h\n"
      "gcc -Wall -Werror -std=c99 -fno-toplevel-reorder -c -x c l.h -o l.o\n"
      "objcopy -O binary -j .rodata l.o gcc.bin; cmp -n 8448 gcc.bin level.bin\n"
      "cp l.h l.c; sdcc -mz80 --Werror --no-std-crt0 --code-loc 0 l.c; makebin -p l.ihx sdcc.bin\n"
      "cmp sdcc.bin level.bin");
}

static void
test_tape_headers (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (scratch, 0,
                 "karst-cli export a.karst -o g.tzx >notes; grep -q 'becomes “Ano' notes\n"
                 "karst-cli export a.karst --level 3 --part level -o l.tzx >notes\n"
                 "tzxlist g.tzx l.tzx >list; grep -c '(PASS)' list; grep -c 'Checksum' list\n"
                 "grep -e Title -e Program list");
  g_assert_cmpstr (
      scratch->out, ==,
      "16\n16\n  Full Title: Año \"7\" */ #error  org 0 \\\n  Program: \"Ano \"7\" */\" LINE 10\n"
      "  Full Title: Año \"7\" */ #error  org 0 \\\n");
}

/* As the ROM would: a long run of pilot pulses, two of sync, then a pair of pulses for each bit. */
static GByteArray *
decode_wav (const uint8_t *samples, size_t count)
{
  g_autoptr (GArray) pulses = g_array_new (FALSE, FALSE, sizeof (int));
  GByteArray *tap = g_byte_array_new ();

  for (size_t i = 1, start = 0; i < count; i++)
    if ((samples[i] ^ samples[i - 1]) & 0x80)
      {
        g_array_append_vals (pulses, &(int){ (int) ((i - start) * 3500000 / 44100) }, 1);
        start = i;
      }
  for (const int *p = (int *) pulses->data, *end = p + pulses->len; p < end;)
    {
      const guint at = tap->len;

      while (p<end && * p> 1000)
        p++;
      g_byte_array_set_size (tap, at + 2);
      for (p += 2; p + 15 <= end && p[0] < 2000; p += 16)
        {
          uint8_t byte = 0;

          for (int bit = 0; bit < 8; bit++)
            byte = byte << 1 | (p[2 * bit] > 1280);
          g_byte_array_append (tap, &byte, 1);
        }
      tap->data[at] = (tap->len - at - 2) & 0xFF;
      tap->data[at + 1] = (tap->len - at - 2) >> 8;
    }
  return tap;
}

static void
test_wav (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (scratch, 0,
                 "karst-cli export a.karst -o g.wav; karst-cli export a.karst -o g.tap");

  g_autoptr (GBytes) wav = scratch_read (scratch, "g.wav"), tap = scratch_read (scratch, "g.tap");
  const uint8_t *bytes = g_bytes_get_data (wav, NULL);
  g_autoptr (GByteArray) decoded = decode_wav (bytes + 44, g_bytes_get_size (wav) - 44);

  g_assert_cmpmem (bytes + 8, 28, "WAVEfmt \20\0\0\0\1\0\1\0\x44\xAC\0\0\x44\xAC\0\0\1\0\10\0", 28);
  g_assert_cmpmem (decoded->data, decoded->len, g_bytes_get_data (tap, NULL),
                   g_bytes_get_size (tap));
}

static void
test_refusals (void)
{
  static const struct
  {
    int status;
    const char *command, *cause;
  } cases[] = {
    { 1, "karst-cli export a.karst --part map -o x.tap --address '$F001'", "would pass $FFFF" },
    { 2, "karst-cli export a.karst --part game -o x.asm", "cannot hold “game”" },
    { 2, "karst-cli export a.karst -o x.doc", "must end in one of" },
    { 2, "karst-cli export a.karst --part maps -o x.bin", "not a part" },
    { 1, "karst-cli export a.karst --level 6 -o x.bin", "there is no level 6" },
    { 1, "ln -s a.karst link.tap; karst-cli export a.karst -o link.tap", "would overwrite" },
    { 1, "ln -s a.karst x-tiles.png; karst-cli export a.karst -o x.tmx", "would overwrite" },
    { 1, "karst-cli import a.karst level.bin", "say which part" },
    { 1, "karst-cli import a.karst level.bin --part map", "give the map’s width" },
    { 1, "printf 'FORM1234FMAP\\0' >f; karst-cli import a.karst f --part map --width 13", "Mappy" },
    { 1, "printf '\\1\\0\\0\\0\\0' >f; karst-cli import a.karst f --part ladders", "ladders 1" },
    { 1, "truncate -s 17M f; karst-cli import a.karst f --part map", "over the limit of 16 MiB" },
    { 2, "karst-cli play a.karst --ticks 1 --core fast", "z80 or native" },
    { 1, "echo '3 sideways' >f; karst-cli play a.karst --input f", "f: line 1" },
  };
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (scratch, 0, "cp a.karst before");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      scratch_shell (scratch, cases[i].status, cases[i].command);
      assert_contains (scratch->err, cases[i].cause);
    }
  scratch_shell (scratch, 0, "cmp a.karst before; ! ls x.*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blobs/raw-map-comes-back-at-60F4", test_raw_map);
  g_test_add_func ("/blobs/ladder-and-overlay-layouts", test_layouts);
  g_test_add_func ("/blobs/level-comes-back-by-content", test_round_trips);
  g_test_add_func ("/blobs/source-compiles-to-the-bytes", test_source);
  g_test_add_func ("/blobs/names-make-valid-headers", test_tape_headers);
  g_test_add_func ("/blobs/wav-decodes-to-the-tape", test_wav);
  g_test_add_func ("/blobs/refusal-changes-nothing", test_refusals);
  return g_test_run ();
}
