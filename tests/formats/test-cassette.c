/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Stryker profile, on a stand-in tape: the published layout, signatures and level 1 values,
 * round a main loop of our own. */

#include "formats/project/file.h"
#include "playtest/session.h"
#include "support/fuse.h"

#define FIRST 0x5E88

static const char program[] =
    " org $5E88\n ds $60F4+512+21-$\n db $A1,$A4,$A5,$A8\n"
    " org $B0F4+8\n db 1,2,3,4,5,6,7,8\n org $B8F4\n ds 8,$11\n ds 8,$22\n ds 8,$33\n ds 8,$44\n"
    " org $D7FB\nloop: halt\n ld a,$EF\n in a,($FE)\n and 8\n jr nz,loop\n"
    " ld hl,$E583\n inc (hl)\n ld hl,$E465\n ld a,(hl)\n sub 32\n ld (hl),a\n jr nc,loop\n inc "
    "hl\n dec (hl)\n jr loop\n"
    " org $D9C8\n db $21,$5F,$E4,$CB,$4E,$23\n org $DAF9\n db $01,$F4,$B0,$09,$06,$08\n"
    " org $DB1A\n db $21,$6D,$E5,$ED,$5B,$87,$E5\n org $DDCD\n db $3A,$63,$E4,$D6,$40\n"
    " org $E2D9\n db $21,$8B,$E5,$19\n org $E2EF\n db $11,$9D,$E6,$19,$11,$5D,$E7\n"
    " org $E319\n db $21,$8D,$E4,$3A,$87,$E5\n org $E3B2\n ret\n org $E463\n db $FF,95,$FF,95\n"
    " org $E4AD\n db 9,9,$60,0, 60,40,$A0,0, 90,50,$C1,0\n ds 16\n db 1,2,$80,4\n"
    " org $E57C\n db 7,4,3,6,2,1\n org $E58B\n db 27,68,92,60,213,100,49,76,247,92,83,12\n"
    " org $E6BD\n db 73,9,1,$40, 109,6,2,$40, 131,9,3,$40, 136,9,0,$40\n"
    " db 207,14,1,$40, 246,14,2,$40, 185,8,3,0, 41,14,0,$40\n"
    " org $F1BC\n db $21,$E2,$F2,$ED,$5B,$87,$E5\n org $F1CC\n db $21,$94,$F5,$19\n org $F1F0\n db "
    "$FD,$21,$A0,$F5\n"
    " org $F2E2\n db 6,10,9,13,18,25\n org $F2EB\n db 2,$11,1,$A0,$48,$C0,$48,$0D\n"
    "decor macro type,column\n db type,column,0,0,$40,$20,$40,column\n endm\n"
    " decor 10,48\n decor 1,83\n decor 1,83\n decor 1,83\n decor 4,139\n decor 4,139\n decor "
    "8,179\n decor 9,208\n"
    " rept 66\n decor 18,15\n endm\n"
    " org $F594\n dw $F2E8,$F2EB,$F33B,$F383,$F3EB,$F47B\n"
    " dw $B8F4\n db 16,$43\n rept 22\n dw $BAF4\n db 5,$42\n endm\n"
    " org $F5FD\n ld hl,$FF57\n res 1,(hl)\n call $E3B2\n ei\n"
    "menu: halt\n ld a,$F7\n in a,($FE)\n and 2\n jr nz,menu\n jp $F6F2\n"
    " org $F6F2\n nop\n ld a,($E587)\n inc a\n cp 6\n ld ($E587),a\n jp loop\n";

/* a.tap and a.tzx, and a.karst made from the one named. The first CODE file lies under level 1's
 * map. */
static Scratch *
prepare (const char *base)
{
  Scratch *scratch = scratch_new ();
  g_autoptr (GBytes) game = fuse_assemble (scratch, program);
  g_autoptr (GByteArray) tap = g_byte_array_new ();

  tap_add_basic (tap, BASIC_CLEAR (24199) BASIC_LOAD_CODE BASIC_CALL (28350)
                          BASIC_LOAD_CODE BASIC_WAIT_FOR_KEY BASIC_CALL (62973));
  tap_add_code (tap, 28350, "\xC9", 1);
  tap_add_code (tap, FIRST, g_bytes_get_data (game, NULL), g_bytes_get_size (game));
  scratch_write (scratch, "a.tap", tap->data, tap->len);
  scratch_shell (scratch, 0, "tapeconv a.tap a.tzx; karst-cli new a.karst");
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "import", "a.karst", base), ==, 0);
  return scratch;
}

static KarstProject *
load (Scratch *scratch)
{
  return karst_project_load (scratch_path (scratch, "a.karst"), NULL);
}

static void
save (Scratch *scratch, const KarstProject *project)
{
  g_assert_true (karst_project_save (project, scratch_path (scratch, "a.karst"), NULL));
}

static void
test_values (void)
{
  static const uint8_t workers[][2] = { { 73, 9 },   { 109, 6 },  { 131, 9 }, { 136, 9 },
                                        { 207, 14 }, { 246, 14 }, { 185, 8 }, { 41, 14 } };
  static const uint8_t decor[][2] = { { 2, 17 },  { 10, 48 }, { 1, 83 },  { 1, 83 },  { 1, 83 },
                                      { 4, 139 }, { 4, 139 }, { 8, 179 }, { 9, 208 }, { 18, 15 } };
  g_autoptr (Scratch) scratch = prepare ("a.tap");
  g_autoptr (KarstProject) project = load (scratch);
  const KarstLevel *level = &project->levels[0];

  assert_contains (scratch->err, "has not been tried on the real cassette");
  g_assert_cmpint (project->n_levels, ==, 5);
  g_assert_cmpmem (&level->map[2][21], 4, "\xA1\xA4\xA5\xA8", 4);
  g_assert_cmpint (level->map[13][202], ==, 0);
  g_assert_cmpmem (level->stations, 2 * level->n_stations, ((uint8_t[]){ 92 + 15, 60 }), 2);
  g_assert_cmpint (project->levels[4].colour, ==, 1);
  for (int i = 0; i < 8; i++)
    g_assert_cmpmem (&level->workers[i], 2, workers[i], 2);
  for (int i = 0; i < 10; i++)
    g_assert_true (level->decor[i].type == decor[i][0] && level->decor[i].column == decor[i][1]);
  g_assert_cmpint (level->decor[0].row, ==, 13);
  g_assert_cmpint (project->levels[4].n_decor, ==, 25);
  g_assert_cmpint (level->n_enemies, ==, 2);
  g_assert_cmpmem (&level->enemies[0], 4, ((uint8_t[]){ 60, 40, false, true }), 4);
  g_assert_cmpmem (project->art.decor_types[0].frames[0].lines[7], 4, "\x11\x22\x33\x44", 4);
  scratch_shell (scratch, 0, "jq -e '.target.base == \"a.tap\"' a.karst");
}

static void
test_own_art_stays (void)
{
  g_autoptr (Scratch) scratch = prepare ("a.tap");
  g_autoptr (KarstProject) before = load (scratch);
  KarstArt *art = &before->art;

  for (int kind = 0; kind < KARST_N_SCREENS; kind++)
    karst_screen_set (&art->screens[kind], (uint8_t[KARST_SCREEN_SIZE]){ 1 + kind });
  art->font.glyphs[1].lines[0] = 0x5A;
  art->enemy_types[0].sprite.frames[0].lines[0][0] = 0xA5;
  save (scratch, before);
  scratch_shell (scratch, 0, "karst-cli import a.karst a.tap");

  g_autoptr (KarstProject) after = load (scratch);

  g_assert_cmpmem (after->art.screens, sizeof art->screens, art->screens, sizeof art->screens);
  g_assert_cmphex (after->art.font.glyphs[1].lines[0], ==, 0x5A);
  g_assert_cmphex (after->art.enemy_types[0].sprite.frames[0].lines[0][0], ==, 0xA5);
}

static void
test_patch (gconstpointer base)
{
  g_autoptr (Scratch) scratch = prepare (base);
  g_autoptr (KarstProject) project = load (scratch);
  g_autofree char *export = g_strdup_printf (
      "karst-cli export a.karst --base %s -o new-%s; cmp -l %s new-%s | wc -l || true",
      (char *) base, (char *) base, (char *) base, (char *) base);

  scratch_shell (scratch, 0, export);
  g_assert_cmpstr (scratch->out, ==, "0\n");
  project->levels[0].map[13][202] = 9;
  save (scratch, project);
  scratch_shell (scratch, 0, export);
  g_assert_cmpstr (scratch->out, ==, "2\n");
  scratch_shell (scratch, 0, "tzxlist new-* | grep -c '(PASS)'");
  g_assert_cmpstr (scratch->out, ==, "6\n");
}

static void
test_records (void)
{
  g_autoptr (Scratch) scratch = prepare ("a.tap");
  g_autoptr (KarstProject) project = load (scratch);
  KarstLevel *level = &project->levels[0];

  level->workers[0].column = 74;
  level->n_enemies = 1;
  level->decor[0].row = 7;
  level->n_decor = 1;
  project->art.decor_types[0].frames[0].lines[8][1] = 0x99;
  save (scratch, project);
  scratch_shell (scratch, 0, "karst-cli export a.karst -o b.tap");

  g_autoptr (KarstImage) image = karst_image_load (scratch_path (scratch, "b.tap"), NULL);
  const uint8_t *memory = image->state.memory;

  g_assert_cmpmem (&memory[0xE6BD], 4, ((uint8_t[]){ 74, 9, 1, 0x40 }), 4);
  g_assert_cmpmem (&memory[0xE4AD], 7, ((uint8_t[]){ 60, 40, 0xA0, 0, 60, 40, 0x20 }), 7);
  g_assert_cmpmem (&memory[0xE4AD + 28], 4, ((uint8_t[]){ 1, 2, 0x80, 4 }), 4);
  g_assert_cmpmem (&memory[0xF2EB], 10, "\x02\x11\x01\xE0\x40\x00\x48\x0D\x12\x0F", 10);
  g_assert_cmpmem (&memory[0xF596], 4, "\xEB\xF2\xF3\xF2", 4);
  g_assert_cmphex (memory[0xB8F4 + 24], ==, 0x99);
}

static void
test_play (void)
{
  g_autoptr (Scratch) scratch = prepare ("a.tzx");
  g_autoptr (KarstProject) project = load (scratch);
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) session = karst_session_new (
      target, project, &(KarstStart){ .level = 3, .placed = true, .scroll = 100, .altitude = 16 },
      NULL, NULL);
  const uint8_t *memory = karst_session_get_state (session)->memory;

  for (int i = 0; i < 16; i++)
    karst_session_step (
        session, karst_profile_switches (karst_target_get_profile (target), KARST_KEY_RIGHT));
  g_assert_cmpmem (((uint8_t[]){ memory[0xE587], memory[0xE583], memory[0xE466] }), 3,
                   ((uint8_t[]){ 4, 116, 93 }), 3);
  g_assert_cmpmem (&karst_session_get_tick (session, 16)->level, 3, ((uint8_t[]){ 3, 116, 93 }), 3);

  project->levels[3].map[1][2] = 77;
  karst_session_edit (session, project);
  karst_session_seek (session, 4);
  g_assert_cmpint (memory[0xE583], ==, 104);
  g_assert_cmpint (memory[0x90F4 + 258], ==, 77);
}

static void
test_traps (void)
{
  static const char *const wanted[] = {
    "too few workers",      "too few decor", "has no ladders",     "Tile 0 must",  "$EF",
    "starts inside a wall", "hang the game", "mark it with tiles", "only 1, 2, 4", "room for 75"
  };
  g_autoptr (Scratch) scratch = prepare ("a.tap");
  g_autoptr (KarstProject) project = load (scratch);
  KarstLevel *level = &project->levels[0];

  level->n_workers = 7;
  level->ladders[level->n_ladders++] = (KarstLadder){ 40, 4, 9 };
  level->map[0][15] = level->map[5][60] = 1;
  project->art.tile_sets[0].tiles[0][0] = project->art.tile_sets[0].tiles[1][0] = 0xEF;
  project->levels[1].n_decor = 0;
  project->levels[2].n_decor = 32;
  save (scratch, project);
  scratch_shell (scratch, 1, "karst-cli check a.karst");
  for (size_t i = 0; i < G_N_ELEMENTS (wanted); i++)
    assert_contains (scratch->out, wanted[i]);
  scratch_shell (scratch, 1, "karst-cli export a.karst -o b.tap");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "karst-cli export a.karst -o a.tap", "would overwrite" },
    { "karst-cli new n.karst; karst-cli export n.karst -o n.tap; karst-cli export a.karst --base "
      "n.tap -o b.tap",
      "the signature at $D9C8 does not match" },
    { "karst-cli import a.karst n.tap", "the signature at $D9C8 does not match" },
    { "karst-cli check a.karst --prove .", "only the built-in engine’s rules" },
    { "echo '{\"format\": 1, \"name\": \"x\", \"tick\": \"top\"}' >p.json; karst-cli import "
      "a.karst a.tap --profile p.json",
      "p.json: tick: there is no symbol “top”" },
    { "echo '{\"format\": 1, \"name\": \"x\", \"tick\": 20000, \"levels\": 1, \"keys\": {}, "
      "\"data\": "
      "{\"map\": {\"address\": 24820}}}' >p.json\n"
      "karst-cli import n.karst a.tap --profile p.json; karst-cli play n.karst --ticks 1",
      "did not reach $4E20 within 1500 frames" },
    { "cp a.tzx a.tap; karst-cli play n.karst --ticks 1", "a.tap: the file has changed" },
    { "cp n.tap a.tap; karst-cli export a.karst -o b.tap",
      "the signature at $D9C8 does not match" },
  };
  g_autoptr (Scratch) scratch = prepare ("a.tap");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      scratch_shell (scratch, 1, cases[i][0]);
      assert_contains (scratch->err, cases[i][1]);
    }
  scratch_shell (scratch, 0, "! ls b.tap");
}

static void
test_weak_profiles (void)
{
  static const char *const cases[][3] = {
    { "del(.start.level)", "karst-cli play a.karst --level 2 --ticks 1",
      "only level 1 can be played" },
    { "del(.signatures)", "karst-cli import a.karst a.tzx", "has no signatures" },
    { ".data.workers.column = { offset: 0, mask: 63 }",
      "jq '.levels[0].workers[0].column = 100' a.karst >b.karst; karst-cli export b.karst -o b.tap",
      "level 1, column 100" },
  };
  g_autoptr (Scratch) scratch = prepare ("a.tap");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("jq '%s' \"$G_TEST_SRCDIR/../data/profiles/stryker.json\" "
                           ">p.json\nkarst-cli import a.karst a.tap --profile p.json; %s",
                           cases[i][0], cases[i][1]);

      scratch_shell (scratch, 1, script);
      assert_contains (scratch->err, cases[i][2]);
    }
  scratch_shell (scratch, 2, "karst-cli import a.karst a.tap --level 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cassette/imports-the-published-values", test_values);
  g_test_add_func ("/cassette/the-art-that-it-lacks-stays", test_own_art_stays);
  g_test_add_data_func ("/cassette/tap-changes-only-what-was-edited", "a.tap", test_patch);
  g_test_add_data_func ("/cassette/tzx-changes-only-what-was-edited", "a.tzx", test_patch);
  g_test_add_func ("/cassette/records-keep-their-unknown-bytes", test_records);
  g_test_add_func ("/cassette/plays-at-a-level-and-column", test_play);
  g_test_add_func ("/cassette/each-trap-is-a-check", test_traps);
  g_test_add_func ("/cassette/wrong-image-is-never-patched", test_refusals);
  g_test_add_func ("/cassette/what-a-profile-cannot-do-is-refused", test_weak_profiles);
  return g_test_run ();
}
