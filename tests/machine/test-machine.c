/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine against Fuse: the same memory, after the same number of T-states. */

#include "machine/image.h"
#include "support/fuse.h"
#include "support/programs.h"
#include "support/spectrum.h"

#define END PROGRAM_STACK

typedef struct
{
  const char *name;
  int origin;
  const char *source;
} Program;

#define FILL(screen)                                                                               \
  " ld hl," #screen "\n ld bc,6912\nfill: ld a,l\n xor h\n ld (hl),a\n cpi\n jp pe,fill\n"
#define READ_FLOATING_BUS                                                                          \
  " ld hl,$A000\nfloat: in a,($FF)\n ld (hl),a\n inc hl\n bit 4,h\n jr z,float\n"                  \
  " ld hl,$A000\n ld de,$4000\n ld bc,4096\n ldir\n"

/* For every model. */
/* clang-format off */
static const Program programs[] = {
  { "block-moves", 0x8000,
    " ld hl,0\n ld de,$4000\n ld bc,5000\n ldir\n ld hl,$5000\n ld de,$5AFF\n ld bc,3000\n"
    " lddr\n ld hl,$4000\n ld bc,4000\n ld a,$76\n cpir\n ld ($4000),hl\n ld de,$4100\n ldi\n"
    " ldd\n cpd\n" },
  { "original-scroll", 0x8000, original_scroll },
  { "ports", 0x8000,
    " ld hl,$4000\n ld d,200\n"
    "again: ld a,d\n and 7\n out ($FE),a\n ld bc,$7FFE\n in a,(c)\n and 31\n ld (hl),a\n"
    " inc hl\n ld bc,$40FF\n out (c),a\n ld bc,$FEFE\n in a,(c)\n ld bc,$04FD\n otir\n"
    " dec d\n jr nz,again\n" },
  { "im-1", 0x8000,
    " ld iy,$5C3A\n ld hl,$5C00\n ld (hl),$FF\n ld l,4\n ld (hl),$FF\n im 1\n ei\n ld hl,0\n"
    "wait: inc hl\n ld ($4000),hl\n ld a,(23672)\n cp 5\n jr nz,wait\n halt\n di\n" },
  { "im-2", 0x8000,
    " ld hl,$9000\n ld de,$9001\n ld bc,256\n ld (hl),$91\n ldir\n ld a,$C3\n ld ($9191),a\n"
    " ld hl,serve\n ld ($9192),hl\n ld a,$90\n ld i,a\n im 2\n ld ix,$4000\n ld de,0\n ei\n"
    " halt\n"
    "wait: inc de\n ld a,ixl\n cp 12\n jr nz,wait\n di\n jr done\n"
    "serve: ld (ix+0),e\n ld (ix+1),d\n inc ix\n inc ix\n ei\n ret\n"
    "done:\n" },
  { "contended-code", 0x6000,
    " ld sp,$7000\n ld ix,$4000\n ld bc,3000\n"
    "again: push bc\n add ix,de\n inc (ix+3)\n rlc (ix+5)\n ex (sp),hl\n ex (sp),hl\n"
    " inc ix\n call sub1\n pop bc\n dec bc\n ld a,b\n or c\n jr nz,again\n jr done\n"
    "sub1: add hl,bc\n ret\n"
    "done:\n" },
  { "ports-of-the-128k", 0x8000,
    ASM_PAGE (16)
    " ld hl,$C000\n ld (hl),7\n"
    ASM_PAGE (19)
    " ld a,(hl)\n ld ($4000),a\n"
    ASM_AY (0, 77)
    " ld b,$FF\n in a,(c)\n ld ($4001),a\n" },
  { "floating-bus", 0x8000, FILL (0x4000) READ_FLOATING_BUS },
};

static const Program programs_128k[] = {
  /* Marks both ends of each bank, and reads them back, also through $4000 and $8000. */
  { "paging", 0x8100,
    " ld bc,$7FFD\n ld a,16\n"
    "mark: out (c),a\n ld ($C000),a\n ld ($FFFF),a\n inc a\n cp 24\n jr nz,mark\n"
    " ld hl,$4010\n ld d,0\n"
    "read: out (c),d\n irp place,$C000,$FFFF,$7FFF,$8000,$0000,$0001,$0038\n ld a,(place)\n"
    " ld (hl),a\n inc hl\n endm\n inc d\n bit 5,d\n jr z,read\n" },
  /* The latch answers to any port with A15 and A1 low, and even to a read. */
  { "paging-port-decoding", 0x8100,
    " ld bc,$7FFD\n ld a,16\n"
    "mark: out (c),a\n ld ($C000),a\n inc a\n cp 24\n jr nz,mark\n ld hl,$4010\n"
    " irp port,$7FFD,$00FD,$3FF9,$7FFF,$FFFD,$80FD,$7FFC,$5555\n"
    ASM_PAGE (16)
    " ld bc,port\n ld a,19\n out (c),a\n ld a,($C000)\n ld (hl),a\n inc hl\n endm\n"
    " ld bc,$7FFD\n in a,(c)\n"
    ASM_PAGE (17)
    " ld a,($C000)\n ld (hl),a\n" },
  { "lock-bit", 0x8000,
    ASM_PAGE (17)
    " ld hl,$C000\n ld (hl),1\n"
    ASM_PAGE (52)
    " ld (hl),4\n"
    ASM_PAGE (1)
    " ld a,(hl)\n ld ($4000),a\n ld a,(1)\n ld ($4001),a\n"
    ASM_PAGE (17)
    " ld a,(hl)\n ld ($4002),a\n" },
  /* The floating bus tells which screen the ULA is reading. */
  { "shadow-screen", 0x8000, ASM_PAGE (23) FILL (0xC000) ASM_PAGE (24) READ_FLOATING_BUS },
  /* Counts, for each bank, the rounds of a loop on it that fit in a frame. */
  { "contended-banks", 0x8000,
    " ld hl,$9000\n ld de,$9001\n ld bc,256\n ld (hl),$91\n ldir\n ld a,$C9\n ld ($9191),a\n"
    " ld a,$90\n ld i,a\n im 2\n ld ix,$4000\n ld d,16\n"
    "bank: ld bc,$7FFD\n out (c),d\n ld hl,0\n ld ($C000),hl\n ei\n halt\n ei\n"
    "count: ld hl,($C000)\n inc hl\n ld ($C000),hl\n ld bc,$C0FF\n in a,(c)\n ld a,i\n"
    " jp pe,count\n ld (ix+0),l\n ld (ix+1),h\n inc ix\n inc ix\n inc d\n bit 3,d\n"
    " jr z,bank\n" },
  { "code-in-a-contended-bank", 0x8000,
    ASM_PAGE (19)
    " ld hl,code\n ld de,$C000\n ld bc,done-code\n ldir\n ld bc,5000\n call $C000\n jr done\n"
    "code: add hl,bc\n ld ($4000),hl\n dec bc\n ld a,b\n or c\n jr nz,code\n ret\n"
    "done:\n" },
  /* Writes each register and reads it back, with the ports as outputs and then as inputs. */
  { "reading-the-ay", 0x8000,
    " ld hl,$4000\n ld c,$FD\n irp value,$FF,$2A,$D5\n ld e,value\n call every\n endm\n"
    " jr done\n"
    "every: ld d,0\n"
    "next: ld b,$FF\n out (c),d\n ld b,$BF\n out (c),e\n ld b,$C0\n in a,(c)\n ld (hl),a\n"
    " inc hl\n inc d\n bit 4,d\n jr z,next\n ret\n"
    "done:\n" },
};
/* clang-format on */

static void
assert_agrees (Scratch *scratch, const char *file, bool timed)
{
  g_autoptr (KarstImage) image = karst_image_load (scratch_path (scratch, file), NULL);
  g_autoptr (KarstMachine) machine = karst_image_start (image, KARST_MACHINE_AUTO, NULL, NULL);
  KarstMachineState *state = karst_machine_get_state (machine);
  uint64_t clock;
  g_autoptr (GBytes) memory = fuse_run (scratch,
                                        &(FuseRun){ .file = file,
                                                    .breakpoint = G_STRINGIFY (END),
                                                    .first = 0x4000,
                                                    .count = 6912,
                                                    .machine = karst_hardware (state->model)->id },
                                        &clock);

  while (karst_image_attend (image, state), !karst_machine_run_until (machine, END, 1))
    g_assert_cmpint (state->frame, <, 2000);
  g_assert_cmpmem (&state->memory[0x4000], 6912, g_bytes_get_data (memory, NULL), 6912);
  if (timed)
    g_assert_cmpuint (karst_machine_clock (state), ==, clock);
}

static void
check_program (const Program *program, KarstModel model)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *source = g_strdup_printf ("%s jp %d\n", program->source, END);
  g_autoptr (KarstMachine) machine = spectrum_new (scratch, model, program->origin, source);

  spectrum_save (scratch, machine, "a.szx");
  assert_agrees (scratch, "a.szx", true);
}

static void
test_on_48k (gconstpointer program)
{
  check_program (program, KARST_MODEL_48K);
}

static void
test_on_128k (gconstpointer program)
{
  check_program (program, KARST_MODEL_128K);
}

static void
add_programs (const char *model, const Program *list, size_t count, GTestDataFunc test)
{
  for (size_t i = 0; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("/machine/%s/%s", model, list[i].name);

      g_test_add_data_func (path, &list[i], test);
    }
}

/* It times two edges in B, as most loaders do, and reads a screen of bits 500 or 1,000 T long. */
static const char turbo_loader[] =
    " org $8000\n di\n ld hl,$4000\n ld c,0\n"
    "seek: ld e,64\npilot: call bit1\n cp 50\n jr c,seek\n dec e\n jr nz,pilot\n"
    "sync: ld b,0\n call edge\n ld a,b\n cp 25\n jr nc,sync\n call edge\n"
    "byte: ld e,1\nbits: call bit1\n cp 28\n ccf\n rl e\n jr nc,bits\n"
    " ld (hl),e\n inc hl\n ld a,h\n cp $5B\n jr nz,byte\n jp $BF00\n"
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
  assert_agrees (scratch, "a.tzx", false);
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

/* The screen is switched half way down. */
static void
test_shadow_picture (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (
      scratch, KARST_MODEL_128K, 0x8000,
      " ld bc,1400\nwait: dec bc\n ld a,b\n or c\n jr nz,wait\n" ASM_PAGE (24) " halt\n");
  KarstMachineState *state = karst_machine_get_state (machine);
  const KarstPicture *picture = karst_machine_get_picture (machine);

  memset (&state->memory[karst_bank_location (5)], 0x55, KARST_SCREEN_SIZE);
  memset (&state->memory[karst_bank_location (7)], 0x77, KARST_SCREEN_SIZE);
  karst_machine_set_output (machine, KARST_OUTPUT_PICTURE);
  karst_machine_run_frame (machine);
  g_assert_cmphex (picture->strips[KARST_BORDER_HEIGHT + 90][4].bits, ==, 0x55);
  g_assert_cmphex (picture->strips[KARST_BORDER_HEIGHT + 100][4].bits, ==, 0x77);
  karst_machine_run_frame (machine);
  g_assert_cmphex (picture->strips[KARST_BORDER_HEIGHT][4].bits, ==, 0x77);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_programs ("48k", programs, G_N_ELEMENTS (programs), test_on_48k);
  add_programs ("128k", programs, G_N_ELEMENTS (programs), test_on_128k);
  add_programs ("128k", programs_128k, G_N_ELEMENTS (programs_128k), test_on_128k);
  g_test_add_func ("/machine/picture-shows-the-shadow-screen", test_shadow_picture);
  g_test_add_func ("/machine/turbo-loader", test_turbo);
  g_test_add_func ("/machine/picture-follows-the-beam", test_beam);
  return g_test_run ();
}
