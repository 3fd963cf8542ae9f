/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "fuzz/targets.h"

#include "base/file.h"
#include "formats/import.h"
#include "formats/project/file.h"
#include "model/script.h"
#include "model/tunes.h"
#include "music/packed-tune.h"
#include "support/fixture.h"
#include "target/profile.h"

/* Checking a whole project costs far more than parsing, so only some inputs get it. */
#define THOROUGH_SHARE 64
#define CUT_BIT        (1u << 16)

const char *const fuzz_target_names[] = {
  "project", "script", "profile", "tap", "bin", "csv",  "tmx",
  "tmj",     "sev",    "zxp",     "pt3", "psg", "play", NULL,
};

static void
fuzz_project (GBytes *input)
{
  g_autoptr (KarstProject) project = karst_project_parse (input, NULL);

  if (project == NULL)
    return;

  g_autoptr (GBytes) printed = karst_project_print (project);
  g_autoptr (KarstProject) again = karst_project_parse (printed, NULL);

  g_assert_nonnull (again);
}

static void
fuzz_script (GBytes *input)
{
  g_autofree char *text = karst_text_decode (input, NULL);
  g_autoptr (KarstProfile) profile = karst_profile_new ("");

  if (text == NULL)
    return;

  g_autoptr (KarstScript) script = karst_script_parse (text, NULL);
  g_autoptr (GArray) frames = karst_profile_parse_keys (profile, text, NULL);

  g_assert_true (script == NULL || script->keys->len <= KARST_MAX_SCRIPT_TICKS);
  g_assert_true (frames == NULL || frames->len <= KARST_MAX_SCRIPT_TICKS);
}

static void
fuzz_profile (GBytes *input)
{
  g_autoptr (GArray) symbols = karst_symbol_file_parse (input, NULL);
  g_autoptr (KarstProfile) profile = karst_profile_parse (input, NULL, NULL);

  g_assert_true (symbols == NULL || symbols->len > 0);
  if (profile == NULL)
    return;

  g_autoptr (KarstProject) project = karst_project_new ();
  g_autofree uint8_t *memory = g_malloc (KARST_N_LOCATIONS);

  for (guint i = 0, noise = g_bytes_hash (input); i < KARST_N_LOCATIONS; i++)
    memory[i] = (noise = noise * 69069 + 1) >> 28;
  karst_profile_match (profile, memory, NULL);
  karst_layout_read (&profile->layout, memory, project);
  project->levels[0].workers[0].column++;
  project->levels[0].decor[0].column++;
  karst_layout_write (&profile->layout, project, memory, NULL);
}

/* From the bytes to what the engine is given. A .psg and a .pt3 differ by their signatures. */
static void
fuzz_tune (GBytes *input, bool is_typed)
{
  static KarstProject *project;
  g_autofree char *text = is_typed ? karst_text_decode (input, NULL) : NULL;

  if (project == NULL)
    project = karst_project_new ();
  karst_project_add_tune (project, KARST_TITLE_TUNE, NULL);
  if (text != NULL)
    karst_project_set_tune_notes (project, 0, text, NULL);
  else if (!is_typed)
    karst_project_set_tune_file (project, 0, g_bytes_get_data (input, NULL),
                                 g_bytes_get_size (input), NULL);

  g_autoptr (KarstPackedTune) packed = karst_tune_pack (&project->tunes[0]);

  g_assert_true (packed->error != NULL || packed->phrases.bytes->len <= KARST_MAX_PACKED_TUNE);
  karst_project_remove_tune (project, 0);
  karst_shelf_set (&project->shelf, NULL);
}

static void
fuzz_import (const char *extension, GBytes *input)
{
  static KarstProject *starter;
  const guint hash = g_bytes_hash (input);
  const KarstFormat *const *format = karst_formats;
  KarstImportOptions options = { .part = hash / THOROUGH_SHARE % KARST_N_PARTS,
                                 .cut = hash & CUT_BIT };

  if (starter == NULL)
    starter = fixture_starter_new ();
  while (!g_str_equal ((*format)->extension, extension))
    format++;
  if (!((*format)->import_parts & KARST_PART_BIT (options.part)))
    options.part = KARST_PART_AUTO;
  if (options.part == KARST_PART_SPRITES)
    options.item = "decor-0";

  g_autoptr (GError) error = NULL;
  g_autoptr (KarstImport) import = NULL;

  if (hash % THOROUGH_SHARE == 0)
    {
      import = karst_import_new_from_bytes (starter, input, &options, &error);
      g_assert_true ((import == NULL) == (error != NULL));
    }
  else if (*format == &karst_format_bin || *format == &karst_format_tap
           || (*format)->recognise (input, &options))
    {
      import = g_new (KarstImport, 1);
      *import = (KarstImport){
        .format = *format,
        .project = karst_project_copy (starter),
        .notes = g_ptr_array_new_with_free_func (g_free),
        .clashes = g_array_new (FALSE, FALSE, sizeof (KarstClash)),
        .layers = g_ptr_array_new_with_free_func (g_free),
        .original = starter,
        .options = options,
      };

      const gboolean done = (*format)->read (import, input, &error);

      g_assert_true (done == (error == NULL));
    }
}

void
fuzz_run (const char *name, GBytes *input)
{
  if (g_str_equal (name, "project"))
    fuzz_project (input);
  else if (g_str_equal (name, "script"))
    fuzz_script (input);
  else if (g_str_equal (name, "profile"))
    fuzz_profile (input);
  else if (g_strv_contains ((const char *const[]){ "pt3", "psg", "play", NULL }, name))
    fuzz_tune (input, g_str_equal (name, "play"));
  else
    fuzz_import (name, input);
}
