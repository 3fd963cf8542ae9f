/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level with colours, animation and every kind of object, out and in again. */

#include "formats/export.h"
#include "formats/import.h"
#include "formats/raw/blob.h"
#include "model/bank.h"
#include "model/object-record.h"
#include "model/tile-sets.h"
#include "model/tile.h"
#include "support/fixture.h"
#include "support/scratch.h"

static void
fill_fields (KarstLevel *level, KarstObject object, GRand *random)
{
  void *record = karst_object_record (level, object);

  for (const KarstField *field = karst_object_describe (object.kind)->fields; field->id != NULL;
       field++)
    if (field->role == KARST_ROLE_TEXT)
      karst_field_store_text (field, record, "¡Año <1> & \"más\"!");
    else if (field->role != KARST_ROLE_EXTRA && karst_field_applies (field, record))
      {
        int min, max;

        karst_object_get_range (level, object, field, &min, &max);
        karst_field_store (field, record, g_rand_int_range (random, min, max + 1));
      }
}

/* Its one level uses every tile of its second set, and has as many of each object as it can. */
static KarstProject *
make_project (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  KarstProject *project = fixture_starter_new ();
  KarstLevel *level = &project->levels[0];
  KarstTileSet *set = &project->art.tile_sets[1];

  karst_tile_sets_add (project, NULL, "Second", NULL);
  level->tile_set = 1;
  level->colour = 0x0E;
  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      level->map[3][tile] = tile;
      set->colours[tile] =
          tile % 4 == 1 ? KARST_FOLLOWS_LEVEL : KARST_OWN_COLOUR | g_rand_int (random);
      set->animations[tile].n_frames =
          tile > 0 ? g_rand_int_range (random, 0, KARST_MAX_TILE_FRAMES) : 0;
      for (int i = 0; i < KARST_TILE_SIZE * karst_tile_set_count_frames (set, tile); i++)
        karst_tile_set_lines (set, tile, i / KARST_TILE_SIZE)[i % KARST_TILE_SIZE] =
            tile % 7 < 2 ? -(tile % 7) : (int) g_rand_int (random);
    }
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    for (int i = 0; i < karst_object_limit (kind); i++)
      fill_fields (level, karst_object_append (level, kind, NULL), random);
  return project;
}

static void
assert_same_level (const KarstProject *one, const KarstProject *other, int index)
{
  const KarstLevel *a = &one->levels[0], *b = &other->levels[index];

  g_assert_cmpmem (a->map, sizeof a->map, b->map, sizeof b->map);
  for (int number = 0; number < KARST_TILES; number++)
    {
      const KarstTile x = karst_tile_get (karst_art_tile_set (&one->art, a), number);
      const KarstTile y = karst_tile_get (karst_art_tile_set (&other->art, b), number);

      g_assert_cmpmem (&x, sizeof x, &y, sizeof y);
    }
  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (a, &object);)
    {
      g_assert_cmpint (karst_object_count (b, object.kind), ==,
                       karst_object_count (a, object.kind));
      for (const KarstField *field = karst_object_describe (object.kind)->fields; field->id != NULL;
           field++)
        if (!karst_field_equal (field, karst_object_record (a, object),
                                karst_object_record (b, object)))
          g_error ("%s %d has another %s", karst_object_kind_id (object.kind), object.index,
                   field->id);
    }
}

static void
test_round_trip (gconstpointer name)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = make_project (g_str_hash (name)),
                           example = fixture_game_new ();
  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, name),
                        &(KarstExportOptions){ .part = KARST_PART_LEVEL }, NULL);
  const KarstImportOptions options = { .part = KARST_PART_LEVEL,
                                       .level = example->n_levels,
                                       .has_level = true };
  g_autoptr (GError) error = NULL;

  for (int type = example->art.n_enemy_types; type < project->art.n_enemy_types; type++)
    karst_bank_add_enemy_type (example, &project->art.enemy_types[type], NULL);
  g_assert_true (karst_export_write (export, NULL, NULL));
  if (export->format->flags & KARST_FORMAT_LAYERS)
    g_assert_cmpint (scratch_run (scratch, "env", "QT_QPA_PLATFORM=offscreen", "HOME=.", "tiled",
                                  "--export-map", g_str_has_suffix (name, "x") ? "tmx" : "json",
                                  name, name),
                     ==, 0);

  g_autoptr (KarstImport) import =
      karst_import_new (example, scratch_path (scratch, name), &options, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (import->notes->len, ==, 1);
  g_assert_cmpstr (import->notes->pdata[0], ==, "The level has a new tile set, “a”.");
  assert_same_level (project, import->project, options.level);
}

static void
assert_blob (const KarstProject *project, KarstPart part, const uint8_t *expected, size_t size)
{
  g_autoptr (GBytes) blob = karst_blob_write (project, 0, part);

  g_assert_cmpint (karst_blob_find_last (project, 0), ==, MIN (part, KARST_LAST_BLOB));
  g_assert_cmpmem (g_bytes_get_data (blob, NULL), g_bytes_get_size (blob), expected, size);
}

/* The bytes are as the manual gives them. */
static void
test_layouts (void)
{
  static const uint8_t colours[256] = { [2] = 0xC5 };
  static const uint8_t animation[27] = { 1, 9, 3, 0x11, [3 + 8] = 0x22 };
  static const uint8_t things[] = {
    44, 0,                                    /* the length */
    1,  5,  8,  1,                            /* start */
    1,  6,  16,                               /* exit */
    0,                                        /* stations */
    1,  7,  4,                                /* checkpoints */
    1,  8,  1,  1,   0,    20,                /* pick-ups */
    1,  9,  2,  3,                            /* switches */
    1,  10, 3,  2,   4,    2,    0,   1,      /* doors */
    1,  11, 4,  'A', 0xC3, 0xB1, 'o', '!', 0, /* signs */
    1,  12, 40, 1,   0,    7,                 /* enemies */
  };
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstLevel *level = &project->levels[0];

  g_assert_cmpint (karst_blob_find_last (project, 0), ==, KARST_PART_LADDERS);
  project->art.tile_sets[0].colours[2] = KARST_OWN_COLOUR | 0x45;
  assert_blob (project, KARST_PART_COLOURS, colours, sizeof colours);
  project->art.tile_sets[0].animations[9] = (KarstTileAnimation){ 2, { { 0x11 }, { 0x22 } } };
  assert_blob (project, KARST_PART_ANIMATION, animation, sizeof animation);

  level->start = (KarstEnd){ true, 5, 8, true };
  level->exit = (KarstEnd){ true, 6, 16, false };
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 7, 4 };
  level->pickups[level->n_pickups++] =
      (KarstPickup){ .column = 8, .row = 1, .effect = 1, .channel = 1, .amount = 20 };
  level->switches[level->n_switches++] = (KarstSwitch){ 9, 2, 3 };
  level->doors[level->n_doors++] =
      (KarstDoor){ 10, 3, 2, 4, .channel = 2, .shots = 3, .inverted = true };
  level->signs[level->n_signs++] = (KarstSign){ 11, 4, "Año!" };
  level->enemies[level->n_enemies++] = (KarstEnemy){ 12, 40, .heading_right = true, .type = 7 };
  assert_blob (project, KARST_PART_THINGS, things, sizeof things);

  static const uint8_t rules[] = { 5, 4,  0, 3,    8,  95, 50, 0, 100,
                                   0, 20, 0, 0xE8, 3,                /* the classic ones */
                                   1, 0,  1, 95,   15, 0,  0,  0, 0, /* a roamer */
                                   2, 0,  1, 0,    0,  1,  3,  9, 2 /* and its steps */ };

  project->rules = karst_rules_classic ();
  project->art.n_enemy_types = 1;
  karst_enemy_type_insert_step (
      &project->art.enemy_types[0], 1,
      (KarstRoutineStep){ KARST_ACTION_MOVE, KARST_DIRECTION_UP, 9, KARST_SPEED_FAST });
  assert_blob (project, KARST_PART_RULES, rules, sizeof rules);
}

static void
test_plain_level (void)
{
  g_autoptr (KarstProject) plain = fixture_starter_new (), busy = make_project (1);
  g_autoptr (KarstExport) export =
      karst_export_new (plain, "a.bin", &(KarstExportOptions){ 0 }, NULL);
  g_autoptr (KarstImport) import =
      karst_import_new_from_bytes (busy, ((KarstExportFile *) export->files->pdata[0])->bytes,
                                   &(KarstImportOptions){ .part = KARST_PART_LEVEL }, NULL);
  const KarstLevel *level = &import->project->levels[0];

  g_assert_cmpint (level->n_doors + level->n_signs + level->n_pickups, ==, 0);
  g_assert_true (karst_level_has_usual_ends (level));
}

static void
test_source_names (void)
{
  g_autoptr (KarstProject) project = make_project (1);
  g_autoptr (KarstExport) export =
      karst_export_new (project, "a.asm", &(KarstExportOptions){ 0 }, NULL);
  GBytes *file = ((KarstExportFile *) export->files->pdata[0])->bytes;
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  assert_contains (text, "\nset2_tiles:");
  assert_contains (text, "\nset2_colours:");
  assert_contains (text, "\nlevel1_things:");
}

static void
test_damage (void)
{
  static const struct
  {
    KarstPart part;
    uint8_t bytes[256];
    size_t size;
    const char *cause;
  } cases[] = {
    { KARST_PART_COLOURS, { [4] = 0x47 }, 256, "byte 4: $47 is neither 0 nor $80" },
    { KARST_PART_ANIMATION, { 1, 9, 5 }, 27, "byte 1: tile $09 cannot have 5 frames" },
    { KARST_PART_THINGS,
      { 3, 0, 1, 5, 200 },
      5,
      "byte 4: “altitude” is 200, and must be from 0 to 120" },
    { KARST_PART_THINGS, { 2, 0, 1, 5 }, 4, "byte 4: the blob ends before “altitude”" },
  };
  g_autoptr (KarstProject) project = karst_project_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) file = g_bytes_new (cases[i].bytes, cases[i].size);
      g_autoptr (GError) error = NULL;

      g_assert_null (karst_import_new_from_bytes (
          project, file, &(KarstImportOptions){ .part = cases[i].part }, &error));
      assert_contains (error->message, cases[i].cause);
    }
}

static void
test_type_names (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "karst-cli new new.karst; jq '.enemy_types[2].name = \"Bat\" | .levels[0].enemies "
                 "= [2, 3, 3 | {column: 40, altitude: 8, type: .}]' new.karst >a.karst;"
                 "jq 'del(.enemy_types[1])' new.karst >b.karst;"
                 "karst-cli export a.karst -o a.tmx; karst-cli import b.karst a.tmx;"
                 "jq -c '[.enemy_types[.levels[0].enemies[1, 2].type].name]' b.karst");
  g_assert_cmpstr (scratch->out, ==, "[\"Turret\",\"Turret\"]\n");
  assert_contains (scratch->err, "Bat");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/round-trips/through-tiled-as-tmx", "a.tmx", test_round_trip);
  g_test_add_data_func ("/round-trips/through-tiled-as-tmj", "a.tmj", test_round_trip);
  g_test_add_data_func ("/round-trips/as-a-tape", "a.tap", test_round_trip);
  g_test_add_data_func ("/round-trips/as-raw-bytes", "a.bin", test_round_trip);
  g_test_add_func ("/round-trips/later-blobs-come-only-when-needed", test_layouts);
  g_test_add_func ("/round-trips/a-level-without-things-leaves-none", test_plain_level);
  g_test_add_func ("/round-trips/source-names-tell-sets-apart", test_source_names);
  g_test_add_func ("/round-trips/damaged-blobs-are-refused", test_damage);
  g_test_add_func ("/round-trips/tiled-finds-types-by-name", test_type_names);
  return g_test_run ();
}
