/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine against Fuse: the same memory, after the same number of T-states. */

#include "machine/image.h"
#include "support/fuse.h"
#include "support/programs.h"

#define END 0xFE00

typedef struct
{
  const char *path;
  int origin;
  const char *source;
} Program;

static const Program programs[] = {
  { "/machine/block-moves", 0x8000,
    " ld hl,0\n ld de,$4000\n ld bc,5000\n ldir\n ld hl,$5000\n ld de,$5AFF\n ld bc,3000\n lddr\n"
    " ld hl,$4000\n ld bc,4000\n ld a,$76\n cpir\n ld ($4000),hl\n ld de,$4100\n ldi\n ldd\n "
    "cpd\n" },
  { "/machine/original-scroll", 0x8000, original_scroll },
  { "/machine/ports", 0x8000,
    " ld hl,$4000\n ld d,200\nagain: ld a,d\n and 7\n out ($FE),a\n ld bc,$7FFE\n in a,(c)\n and "
    "31\n ld (hl),a\n inc hl\n"
    " ld bc,$40FF\n out (c),a\n ld bc,$FEFE\n in a,(c)\n ld bc,$04FD\n otir\n dec d\n jr "
    "nz,again\n" },
  { "/machine/im-1", 0x8000,
    " ld iy,$5C3A\n ld hl,$5C00\n ld (hl),$FF\n ld l,4\n ld (hl),$FF\n im 1\n ei\n ld hl,0\n"
    "wait: inc hl\n ld ($4000),hl\n ld a,(23672)\n cp 5\n jr nz,wait\n halt\n di\n" },
  { "/machine/im-2", 0x8000,
    " ld hl,$9000\n ld de,$9001\n ld bc,256\n ld (hl),$91\n ldir\n ld a,$C3\n ld ($9191),a\n ld "
    "hl,serve\n"
    " ld ($9192),hl\n ld a,$90\n ld i,a\n im 2\n ld ix,$4000\n ld de,0\n ei\n halt\n"
    "wait: inc de\n ld a,ixl\n cp 12\n jr nz,wait\n di\n jr done\n"
    "serve: ld (ix+0),e\n ld (ix+1),d\n inc ix\n inc ix\n ei\n ret\ndone:\n" },
  { "/machine/contended-code", 0x6000,
    " ld sp,$7000\n ld ix,$4000\n ld bc,3000\nagain: push bc\n add ix,de\n inc (ix+3)\n rlc "
    "(ix+5)\n ex (sp),hl\n ex (sp),hl\n"
    " inc ix\n call sub1\n pop bc\n dec bc\n ld a,b\n or c\n jr nz,again\n jr done\nsub1: add "
    "hl,bc\n ret\ndone:\n" },
};

static void
assert_agrees (Scratch *scratch, const char *file, double tolerance)
{
  g_autoptr (KarstImage) image = karst_image_load (scratch_path (scratch, file), NULL);
  g_autoptr (KarstMachine) machine = karst_image_start (image, KARST_MACHINE_AUTO, NULL, NULL);
  KarstMachineState *state = karst_machine_get_state (machine);
  uint64_t clock;
  g_autoptr (GBytes) memory = fuse_run (
      scratch,
      &(FuseRun){ .file = file, .breakpoint = G_STRINGIFY (END), .first = 0x4000, .count = 6912 },
      &clock);

  while (karst_image_attend (image, state), !karst_machine_run_until (machine, END, 1))
    g_assert_cmpint (state->frame, <, 2000);
  g_assert_cmpmem (&state->memory[0x4000], 6912, g_bytes_get_data (memory, NULL), 6912);
  if (tolerance >= 0)
    g_assert_cmpfloat_with_epsilon ((double) karst_machine_clock (state), (double) clock,
                                    tolerance * (double) clock + 0.5);
}

static void
test_program (gconstpointer data)
{
  const Program *program = data;
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *source =
      g_strdup_printf (" org %d\n%s jp %d\n", program->origin, program->source, END);
  g_autoptr (GBytes) code = fuse_assemble (scratch, source);
  g_autofree KarstMachineState *state = g_new0 (KarstMachineState, 1);

  memcpy (&state->memory[program->origin], g_bytes_get_data (code, NULL), g_bytes_get_size (code));
  state->cpu = (KarstCpu){ .pc = program->origin, .sp = END };

  g_autoptr (GBytes) snapshot =
      karst_spectrum_write_snapshot (state, LIBSPECTRUM_ID_SNAPSHOT_SZX, NULL);

  scratch_write (scratch, "a.szx", g_bytes_get_data (snapshot, NULL),
                 (gssize) g_bytes_get_size (snapshot));
  assert_agrees (scratch, "a.szx", program->origin >= 0x8000 ? 0 : 0.02);
}

/* It times two edges in B, as most loaders do, and reads a screen of bits 500 or 1,000 T long. */
static const char turbo_loader[] =
    " org $8000\n di\n ld hl,$4000\n ld c,0\n"
    "seek: ld e,64\npilot: call bit1\n cp 50\n jr c,seek\n dec e\n jr nz,pilot\n"
    "sync: ld b,0\n call edge\n ld a,b\n cp 25\n jr nc,sync\n call edge\n"
    "byte: ld e,1\nbits: call bit1\n cp 28\n ccf\n rl e\n jr nc,bits\n"
    " ld (hl),e\n inc hl\n ld a,h\n cp $5B\n jr nz,byte\n jp $FE00\n"
    "bit1: ld b,0\n call edge\n call edge\n ld a,b\n ret\n"
    "edge: inc b\n ret z\n ld a,$7F\n in a,($FE)\n xor c\n and $40\n jr z,edge\n xor c\n ld c,a\n "
    "ret\n";

static void
test_turbo (void)
{
  /* Pulse lengths of pilot, sync and bits; the pilot's count; 8 bits in the last byte; pause;
   * length. */
  static const uint8_t turbo[] = { 0x11, 0xD0, 0x07, 0xF4, 0x01, 0xF4, 0x01, 0xF4, 0x01, 0xE8,
                                   0x03, 0xD0, 0x07, 8,    100,  0,    0x00, 0x1B, 0x00 };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GBytes) code = fuse_assemble (scratch, turbo_loader);
  g_autoptr (GByteArray) tap = g_byte_array_new ();

  tap_add_basic (tap, BASIC_CLEAR (32767) BASIC_LOAD_CODE BASIC_CALL (32768));
  tap_add_code (tap, 0x8000, g_bytes_get_data (code, NULL), g_bytes_get_size (code));
  scratch_write (scratch, "a.tap", tap->data, tap->len);
  g_assert_cmpint (scratch_run (scratch, "tapeconv", "a.tap", "a.tzx"), ==, 0);

  g_autoptr (GByteArray) tzx = g_bytes_unref_to_array (scratch_read (scratch, "a.tzx"));

  g_byte_array_append (tzx, turbo, sizeof turbo);
  for (int i = 0; i < KARST_SCREEN_SIZE; i++)
    g_byte_array_append (tzx, &(uint8_t){ i * 7 + i / 256 }, 1);
  scratch_write (scratch, "a.tzx", tzx->data, tzx->len);
  assert_agrees (scratch, "a.tzx", -1);
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "run", "a.tzx", "--frames", "1600",
                                "--screenshot", "a.scr"),
                   ==, 0);

  g_autoptr (GBytes) screen = scratch_read (scratch, "a.scr");

  g_assert_cmpmem (g_bytes_get_data (screen, NULL), 6912, tzx->data + tzx->len - 6912, 6912);
}

/* A byte that is changed after the beam has passed it shows only in the next frame. */
static void
test_beam (void)
{
  static const uint8_t code[] = { 0x01, 0x7E, 0x05, 0x0B,
                                  0x78, 0xB1, 0x20, 0xFB, /* wait for half a frame */
                                  0x3D, 0x32, 0x00, 0x40,
                                  0x32, 0xE0, 0x57, 0x76 };
  g_autoptr (KarstMachine) machine = karst_machine_new (KARST_MODEL_48K);
  KarstMachineState *state = karst_machine_get_state (machine);
  const KarstPicture *picture = karst_machine_get_picture (machine);

  memcpy (&state->memory[state->cpu.pc = 0x8000], code, sizeof code);
  karst_machine_set_output (machine, KARST_OUTPUT_PICTURE);
  karst_machine_run_frame (machine);
  g_assert_cmphex (picture->strips[KARST_BORDER_HEIGHT][4].bits, ==, 0x00);
  g_assert_cmphex (picture->strips[KARST_BORDER_HEIGHT + 191][4].bits, ==, 0xFF);
  karst_machine_run_frame (machine);
  g_assert_cmphex (picture->strips[KARST_BORDER_HEIGHT][4].bits, ==, 0xFF);
}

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (programs); i++)
    g_test_add_data_func (programs[i].path, &programs[i], test_program);
  g_test_add_func ("/machine/turbo-loader", test_turbo);
  g_test_add_func ("/machine/picture-follows-the-beam", test_beam);
  g_test_add_func ("/machine/pzx-loads", test_pzx);
  g_test_add_func ("/machine/bad-images-are-named", test_refusals);
  return g_test_run ();
}
