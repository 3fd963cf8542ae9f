/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tapes and snapshots, in and out. */

#include "support/fuse.h"
#include "support/spectrum.h"

#define TZX_START "ZXTape!\\x1a\\1\\x14"

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "head -c 300 a.tap >b && karst-cli run b --frames 1", "b: the tape is damaged or cut short" },
    { "cp a.tap b && printf x | dd of=b bs=1 seek=900 conv=notrunc && karst-cli run b --frames 1",
      "block 4 fails its checksum" },
    { "head -c 900 a.szx >b && karst-cli run b --frames 1", "b: the snapshot is damaged" },
    { "karst-cli run a.karst --frames 1", "not a whole .tap" },
    { "XDG_DATA_DIRS=/none karst-cli run a.tap --frames 1", "there is no ROM" },
    { "karst-cli run a.tap --frames 1 --rom a.tap", "a 48K ROM has 16384 bytes" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_cmpint (scratch_run (scratch, "sh", "-c",
                                "karst-cli new a.karst && karst-cli export a.karst -o a.tap && "
                                "karst-cli export a.karst -o a.szx"),
                   ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (scratch_run (scratch, "sh", "-c", cases[i][0]), ==, 1);
      assert_contains (scratch->err, cases[i][1]);
    }
}

static void
test_pzx (void)
{
  /* Header; 3,223 pilot pulses and the two of sync; then the data's count, tail and bit pulses. */
  static const uint8_t start[] = { 'P', 'Z', 'X', 'T', 2, 0, 0, 0, 1, 0 };
  static const uint8_t pulses[] = { 'P',  'U',  'L',  'S',  8,    0,    0,    0,
                                    0x97, 0x8C, 0x78, 0x08, 0x9B, 0x02, 0xDF, 0x02 };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GByteArray) tap = g_byte_array_new (),
                         pzx = g_byte_array_append (g_byte_array_new (), start, sizeof start);

  tap_add_basic (tap, BASIC_LOAD_CODE BASIC_WAIT_FOR_KEY);
  tap_add_code (tap, 0xFFFC, "cave", 4);
  for (guint at = 0; at < tap->len; at += 2 + tap->data[at])
    {
      const uint8_t size = tap->data[at];
      const uint8_t data[] = { 'D',      'A',       'T',  'A',  16 + size, 0, 0,    0,
                               8 * size, size / 32, 0,    0x80, 0xB1,      3, 2,    2,
                               0x57,     3,         0x57, 3,    0xAE,      6, 0xAE, 6 };

      g_byte_array_append (g_byte_array_append (pzx, pulses, sizeof pulses), data, sizeof data);
      g_byte_array_append (pzx, tap->data + at + 2, size);
    }
  scratch_write (scratch, "a.pzx", pzx->data, pzx->len);
  g_assert_cmpint (scratch_run (scratch, "sh", "-c",
                                "karst-cli run a.pzx --frames 200 --dump ram && tail -c 4 ram"),
                   ==, 0);
  g_assert_cmpstr (scratch->out, ==, "cave");
}

static void
test_unsupported_blocks (void)
{
  static const char *const cases[][2] = {
    { "printf '" TZX_START
      "\\x26\\1\\0\\2\\0\\x20\\1\\0\\x20\\1\\0\\x27' >f; karst-cli run f --frames 1",
      "f: the tape has a call sequence (TZX block $26), which is not supported" },
    { "printf '" TZX_START "\\x18\\x0c\\0\\0\\0\\0\\0\\x44\\xac\\0\\1\\2\\0\\0\\0\\x20\\x20' >f; "
      "karst-cli run f --frames 1",
      "f: the tape has a CSW recording (TZX block $18), which is not supported" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      scratch_shell (scratch, 1, cases[i][0]);
      assert_contains (scratch->err, cases[i][1]);
    }
}

static GBytes *
run_in_fuse (Scratch *scratch, const char *file, const char *machine, int count)
{
  return fuse_run (scratch,
                   &(FuseRun){ .file = file,
                               .breakpoint = G_STRINGIFY (PROGRAM_STACK),
                               .first = 0x4000,
                               .count = count,
                               .machine = machine },
                   NULL);
}

/* Without the stick, its port reads as $FF: every direction at once. */
static void
test_stick (gconstpointer file)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (
      scratch, KARST_MODEL_48K, 0x8000, " xor a\n in a,(31)\n inc a\n ld ($4000),a\n jp $BF00\n");

  spectrum_save (scratch, machine, file);

  g_autoptr (GBytes) read = run_in_fuse (scratch, file, "48", 1);

  g_assert_cmpmem (g_bytes_get_data (read, NULL), 1, "\1", 1);
}

/* Bank 3 is paged in, each bank has 'a' plus its number at $FFFF, and the selected AY register 'y'.
 * The program lists all that at $4000. */
static KarstMachine *
new_marked_128k (Scratch *scratch)
{
  KarstMachine *machine = spectrum_new (
      scratch, KARST_MODEL_128K, 0x8000,
      " ld hl,$4000\n ld bc,$FFFD\n ini\n ld d,16\n"
      "bank: ld a,($FFFF)\n ld (hl),a\n inc hl\n ld b,$7F\n out (c),d\n inc d\n ld a,d\n cp 25\n"
      " jr nz,bank\n jp $BF00\n");
  KarstMachineState *state = karst_machine_get_state (machine);

  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    state->memory[karst_location (bank, 0xFFFF)] = 'a' + bank;
  state->paging |= 3;
  karst_ay_select (&state->ay, 2);
  karst_ay_write (&state->ay, 'y');
  return machine;
}

static void
assert_lists (const char *path, int address, const char *list)
{
  g_autoptr (KarstImage) image = karst_image_load (path, NULL);
  g_autoptr (KarstMachine) machine = karst_image_start (image, KARST_MACHINE_AUTO, NULL, NULL);

  g_assert_true (karst_machine_run_until (machine, PROGRAM_STACK, 2));
  g_assert_cmpmem (&karst_machine_get_state (machine)->memory[address], strlen (list), list,
                   strlen (list));
}

static void
test_128k_snapshot (gconstpointer file)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = new_marked_128k (scratch);

  assert_lists (spectrum_save (scratch, machine, file), 0x4000, "ydabcdefgh");

  g_autoptr (GBytes) list = run_in_fuse (scratch, file, "128", 10);

  g_assert_cmpmem (g_bytes_get_data (list, NULL), 10, "ydabcdefgh", 10);
}

/* After 27 bytes come banks 5, 2 and the paged one, then PC, the port and a flag, then the rest.
 * The AY has no place. */
static void
test_128k_sna (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = new_marked_128k (scratch);

  assert_lists (spectrum_save (scratch, machine, "a.sna"), 0x4001, "dabcdefgh");

  g_autoptr (GBytes) file = scratch_read (scratch, "a.sna");
  const uint8_t *bytes = g_bytes_get_data (file, NULL);

  g_assert_cmpuint (g_bytes_get_size (file), ==, 131103);
  g_assert_cmpmem (&bytes[49179], 3, "\x00\x80\x13", 3);
  for (int page = 0; page < KARST_RAM_BANKS; page++)
    g_assert_cmpint (bytes[(page < 3 ? 27 : 31) + 16384 * page + 16383], ==,
                     (uint8_t) "fcdabegh"[page]);
}

static KarstModel
model_for (const GByteArray *file)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->data, file->len);
  g_autoptr (KarstImage) image = karst_image_new (bytes, NULL);

  return image->state.model;
}

static void
test_model_by_size (void)
{
  static const uint8_t zeros[42000];
  g_autoptr (GByteArray) tap = g_byte_array_new ();

  tap_add_code (tap, 0x4000, zeros, KARST_SCREEN_SIZE);
  tap_add_code (tap, 0x5B00, zeros, sizeof zeros);
  tap_add_code (tap, 0x4000, zeros, 49152 - sizeof zeros);
  g_assert_cmpint (model_for (tap), ==, KARST_MODEL_48K);
  tap_add_code (tap, 0xC000, zeros, 100);
  g_assert_cmpint (model_for (tap), ==, KARST_MODEL_128K);
}

static void
test_model_by_hardware_block (void)
{
  /* A computer, and whether the tape runs on it (0), uses its features (1) or does not run (3). */
  static const struct
  {
    uint8_t computer, how;
    KarstModel model;
  } cases[] = {
    { 3, 1, KARST_MODEL_128K },
    { 1, 3, KARST_MODEL_128K },
    { 3, 0, KARST_MODEL_48K },
    { 1, 1, KARST_MODEL_48K },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const uint8_t tzx[] = { 'Z',          'X',  'T', 'a',  'p', 'e', '!',
                              0x1A,         1,    20,  0x33, 1,   0,   cases[i].computer,
                              cases[i].how, 0x10, 0,   0,    2,   0,   0xFF,
                              0xFF };
      g_autoptr (GByteArray) file = g_byte_array_append (g_byte_array_new (), tzx, sizeof tzx);

      g_assert_cmpint (model_for (file), ==, cases[i].model);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/image/pzx-loads", test_pzx);
  g_test_add_func ("/image/bad-images-are-named", test_refusals);
  g_test_add_func ("/image/unsupported-blocks-are-not-called-damage", test_unsupported_blocks);
  g_test_add_data_func ("/image/szx-keeps-the-stick-on-in-fuse", "a.szx", test_stick);
  g_test_add_data_func ("/image/z80-keeps-the-stick-on-in-fuse", "a.z80", test_stick);
  g_test_add_data_func ("/image/128k-szx-keeps-banks-paging-and-ay", "a.szx", test_128k_snapshot);
  g_test_add_data_func ("/image/128k-z80-keeps-banks-paging-and-ay", "a.z80", test_128k_snapshot);
  g_test_add_func ("/image/128k-sna-keeps-banks-and-paging", test_128k_sna);
  g_test_add_func ("/image/more-than-48k-asks-for-a-128k", test_model_by_size);
  g_test_add_func ("/image/a-tzx-may-ask-for-a-128k", test_model_by_hardware_block);
  return g_test_run ();
}
