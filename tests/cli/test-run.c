/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machines on the command line. */

#include "support/fixture.h"
#include "support/fuse.h"
#include "support/spectrum.h"

#define WAV_HEADER_SIZE 44

/* Plays an A, restarts the envelope in each frame, and shows a shadow screen that starts with 'S'.
 */
static const char program[] =
    ASM_PAGE (31) " ld a,'S'\n ld ($C000),a\n" ASM_AY (0, 252) ASM_AY (7, 62)
        ASM_AY (8, 15) " ld a,$90\n ld i,a\n im 2\n ld hl,$9191\n ld ($90FF),hl\n ld (hl),$C9\n"
                       "frame: ei\n halt\n" ASM_AY (13, 8) " jr frame\n";

/* The program as 48.szx, 128.szx and a.tap. */
static Scratch *
new_images (void)
{
  Scratch *scratch = scratch_new ();
  g_autoptr (KarstMachine) small = spectrum_new (scratch, KARST_MODEL_48K, 0x8000, program);
  g_autoptr (KarstMachine) big = spectrum_new (scratch, KARST_MODEL_128K, 0x8000, program);
  g_autoptr (GByteArray) tap = g_byte_array_new ();

  spectrum_save (scratch, small, "48.szx");
  spectrum_save (scratch, big, "128.szx");
  tap_add_basic (tap, BASIC_CLEAR (32767) BASIC_LOAD_CODE BASIC_CALL (32768));
  tap_add_code (tap, 0x8000, &karst_machine_get_state (big)->memory[0x8000], 256);
  scratch_write (scratch, "a.tap", tap->data, tap->len);
  return scratch;
}

static void
test_machine_and_hint (void)
{
  static const struct
  {
    const char *arguments;
    bool pages, hints;
  } cases[] = {
    { "a.tap", false, true },
    { "a.tap --machine 128", true, false },
    { "a.tap --machine 128k --rom /usr/share/spectrum-roms/opense.rom", true, false },
    { "a.tap --machine 128 --rom both.rom", true, false },
    { "a.tap --rom both.rom", false, true },
    { "128.szx", true, false },
    { "48.szx", false, true },
    { "48.szx --machine 128", false, false },
  };
  g_autoptr (Scratch) scratch = new_images ();

  scratch_shell (scratch, 0, "cat /usr/share/spectrum-roms/{opense-stub,opense}.rom >both.rom");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("karst-cli run %s --frames 200 --screenshot a.scr --dump ram\n"
                           "od -An -c -N1 a.scr; od -An -c -N1 -j32768 ram",
                           cases[i].arguments);

      scratch_shell (scratch, 0, script);
      g_assert_cmpstr (scratch->out, ==, cases[i].pages ? "   S\n   S\n" : "  \\0\n   S\n");
      g_assert_cmpint (strstr (scratch->err, "--machine 128") != NULL, ==, cases[i].hints);
    }
  scratch_shell (scratch, 1, "karst-cli run 128.szx --frames 1 --machine 48");
  assert_contains (scratch->err, "cannot run on a 48K");
  scratch_shell (scratch, 2, "karst-cli run a.tap --frames 1 --machine 64");
}

static void
test_wav (void)
{
  g_autoptr (Scratch) scratch = new_images ();

  scratch_shell (scratch, 0, "karst-cli run 128.szx --frames 250 --sound a.WAV");

  g_autoptr (GBytes) file = scratch_read (scratch, "a.WAV");
  const uint32_t *header = g_bytes_get_data (file, NULL);
  const int16_t *samples = (const int16_t *) &header[WAV_HEADER_SIZE / 4];
  const size_t count = header[10] / 2;
  const double seconds = (double) count / header[6];

  g_assert_cmpmem (&header[2], 16, "WAVEfmt \x10\0\0\0\1\0\1\0", 16);
  g_assert_cmpuint (g_bytes_get_size (file), ==, header[1] + 8);
  g_assert_cmpuint (g_bytes_get_size (file), ==, header[10] + WAV_HEADER_SIZE);
  g_assert_cmpfloat_with_epsilon (seconds, 250 * 70908 / 3546900.0, 0.001);
  g_assert_cmpfloat_with_epsilon (count_rises (samples, count) / seconds, 439.8, 0.5);
}

static void
test_psg (void)
{
  static const uint8_t expected[] = {
    'P', 'S', 'G', 0x1A, [16] = 0xFF, 0,  252, 1,  0, 2,  0, 3,  0, 4,    0,  5, 0,    6,  0, 7,
    62,  8,   15,  9,    0,           10, 0,   11, 0, 12, 0, 13, 0, 0xFF, 13, 8, 0xFF, 13, 8,
  };
  g_autoptr (Scratch) scratch = new_images ();

  scratch_shell (scratch, 0, "karst-cli run 128.szx --frames 3 --sound a.psg");

  g_autoptr (GBytes) file = scratch_read (scratch, "a.psg");

  g_assert_cmpmem (g_bytes_get_data (file, NULL), g_bytes_get_size (file), expected,
                   sizeof expected);
  scratch_shell (scratch, 2, "karst-cli run 48.szx --frames 3 --sound b.psg");
  assert_contains (scratch->err, "a 48K has no AY");
  scratch_shell (scratch, 2, "karst-cli run 128.szx --frames 3 --sound b.mp3");
  scratch_shell (scratch, 2, "karst-cli run 128.szx --frames 180001 --sound b.wav");
}

static void
test_outputs (void)
{
  static const char *const commands[] = {
    "karst-cli run a.tap --frames 1 --dump a.karst",
    "karst-cli run a.tap --frames 1 --screenshot link.png",
    "karst-cli run a.tap --frames 1 --sound link.wav",
    "karst-cli play a.karst --ticks 1 --screenshot link.png",
    "karst-cli play a.karst --input keys.scr --screenshot keys.scr",
    "karst-cli run a.tap --frames 1 --keys keys.scr --screenshot keys.scr",
  };
  g_autoptr (Scratch) scratch = new_images ();

  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; ln -s a.karst link.png; ln -s a.karst link.wav\n"
                 "echo '1 none' >keys.scr; sha1sum a.karst keys.scr >sums");
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      scratch_shell (scratch, 1, commands[i]);
      assert_contains (scratch->err, "this would overwrite");
    }
  scratch_shell (scratch, 2, "karst-cli run a.tap --frames 1 --dump b.scr --screenshot ./b.scr");
  scratch_shell (scratch, 0, "sha1sum -c sums");
}

/* The game, exported for each machine, comes to the same picture in Fuse as in Karst. */
static void
test_export (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; karst-cli export a.karst -o 48.z80\n"
                 "karst-cli export a.karst -o 128.z80 --machine 128\n"
                 "od -An -tu1 -j34 -N1 48.z80; od -An -tu1 -j34 -N1 128.z80\n"
                 "karst-cli run 128.z80 --frames 60 --screenshot a.scr");

  /* The format's numbers for the two. */
  g_assert_cmpstr (scratch->out, ==, "   0\n   4\n");

  g_autoptr (GBytes) ours = scratch_read (scratch, "a.scr");
  g_autoptr (GBytes) theirs = fuse_run (scratch,
                                        &(FuseRun){ .file = "128.z80",
                                                    .breakpoint = "time 0 if spectrum:frames==60",
                                                    .first = 0x4000,
                                                    .count = KARST_SCREEN_SIZE,
                                                    .machine = "128" },
                                        NULL);

  g_assert_true (g_bytes_equal (ours, theirs));
  scratch_shell (scratch, 2, "karst-cli export a.karst -o a.tmx --machine 128");
}

static void
test_play (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  fixture_save_game (scratch, "a.karst");
  /* The two contend differently, so only the T-states differ. */
  scratch_shell (scratch, 0,
                 "echo '40 right+fire' >keys\n"
                 "for m in 48 128; do XDG_DATA_DIRS=/none karst-cli play a.karst --input keys "
                 "--machine $m >$m; done\n"
                 "diff <(jq -c 'del(.tstates)' 48) <(jq -c 'del(.tstates)' 128)");
  scratch_shell (scratch, 1, "cmp 48 128");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/the-machine-is-chosen-or-hinted-at", test_machine_and_hint);
  g_test_add_func ("/run/wav-has-the-pitch-and-length", test_wav);
  g_test_add_func ("/run/psg-has-each-frames-writes", test_psg);
  g_test_add_func ("/run/outputs-spare-projects-inputs-and-each-other", test_outputs);
  g_test_add_func ("/run/an-exported-128k-snapshot-runs-in-fuse", test_export);
  g_test_add_func ("/run/play-is-the-same-on-both-machines-without-a-rom", test_play);
  return g_test_run ();
}
