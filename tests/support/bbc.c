/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/bbc.h"

#include <string.h>

#define ORIGIN  0x0200
#define STUBS   0x0300 /* OSBYTE's is first, and OSWRCH's 64 bytes on */
#define RESULTS (sizeof (KarstPage) + 24 + 11)

/* sim65 has its own calls at OSBYTE's address, so the scroller's one jump there is redirected. The
 * results are gathered after the screen and written to standard output. */
static const char system_source[] = "results = $8000\n"
                                    " .org $200\n"
                                    " ldx #$FF\n txs\n lda #0\n sta $FF\n jsr %d\n"
                                    " lda $FE00\n sta results+4\n lda $FE01\n sta results+5\n"
                                    " lda #<arguments\n sta 0\n lda #>arguments\n sta 1\n"
                                    " lda #<%zu\n ldx #>%zu\n jsr $FFF7\n lda #0\n jmp $FFF9\n"
                                    "arguments: .word $7C00, 1\n"
                                    "frames: .byte %d\n"
                                    "printed: .byte 0\n"
                                    "shadow: .byte 0\n"
                                    " .res $300-*\n"
                                    " sta results+6\n cmp #114\n beq swap\n cmp #19\n bne done\n"
                                    " dec frames\n bpl done\n dec $FF\n"
                                    "done: rts\n"
                                    "swap: ldy shadow\n stx shadow\n tya\n tax\n rts\n"
                                    " .res $340-*\n"
                                    " ldx printed\n sta results,x\n lda shadow\n sta results+7,x\n"
                                    " inc printed\n rts\n";

static void
redirect (uint8_t *code, size_t size, uint8_t low, int to)
{
  for (size_t i = 0; i + 2 < size; i++)
    if (memcmp (code + i, (uint8_t[]){ 0x4C, low, 0xFF }, 3) == 0)
      memcpy (code + i + 1, (uint8_t[]){ to & 0xFF, to >> 8 }, 2);
}

BbcRun
bbc_run (Scratch *scratch, GBytes *disc, int frames)
{
  static const uint8_t header[] = {
    's', 'i', 'm', '6', '5', 2, 0, 0, ORIGIN & 0xFF, ORIGIN >> 8, ORIGIN & 0xFF, ORIGIN >> 8
  };
  const uint8_t *sectors = g_bytes_get_data (disc, NULL), *entry = sectors + 0x108;
  const int load = entry[0] | entry[1] << 8, size = entry[4] | entry[5] << 8;
  g_autofree char *source =
      g_strdup_printf (system_source, entry[2] | entry[3] << 8, RESULTS, RESULTS, frames);
  g_autofree uint8_t *image = g_malloc0 (sizeof header + 0x8100 - ORIGIN);
  uint8_t *program = image + sizeof header + load - ORIGIN;
  BbcRun run;

  scratch_write (scratch, "os.s", source, -1);
  scratch_shell (scratch, 0, "ca65 os.s; ld65 -t none -o os.bin os.o");

  g_autoptr (GBytes) system = scratch_read (scratch, "os.bin");

  memcpy (image, header, sizeof header);
  memcpy (image + sizeof header, g_bytes_get_data (system, NULL), g_bytes_get_size (system));
  memcpy (program, sectors + 256 * entry[7], size);
  redirect (program, 256, 0xF4, STUBS);
  redirect (program, 256, 0xEE, STUBS + 0x40);
  scratch_write (scratch, "image", image, sizeof header + 0x8100 - ORIGIN);
  scratch_shell (scratch, 0, "sim65 -c -x 99000000 image >out");

  g_autoptr (GBytes) out = scratch_read (scratch, "out");
  g_autofree char *count = g_strndup ((const char *) g_bytes_get_data (out, NULL) + RESULTS,
                                      g_bytes_get_size (out) - RESULTS);

  memcpy (&run, g_bytes_get_data (out, NULL), RESULTS);
  run.cycles = g_ascii_strtoull (count, NULL, 10);
  return run;
}
