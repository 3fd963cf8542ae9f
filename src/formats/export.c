/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/export.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/import.h"
#include "formats/raw/blob.h"
#include "formats/spectrum/cassette.h"
#include "render/pixels.h"
#include "target/builtin.h"
#include "target/files.h"
#include "target/profile.h"

static void
free_block (gpointer data)
{
  KarstExportBlock *block = data;

  g_bytes_unref (block->bytes);
  g_free (block);
}

static void
free_file (gpointer data)
{
  KarstExportFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->bytes);
  g_free (file);
}

static const char *
add_file (KarstExport *export, char *path, GBytes *bytes)
{
  KarstExportFile *file = g_new (KarstExportFile, 1);

  file->path = path;
  file->bytes = bytes;
  g_ptr_array_add (export->files, file);
  return path;
}

const char *
karst_export_add_companion (KarstExport *export, const char *suffix, GBytes *bytes)
{
  const int stem = (int) (strrchr (export->path, '.') - export->path);

  return add_file (export, g_strdup_printf ("%.*s%s", stem, export->path, suffix), bytes);
}

/* Takes over @bytes. */
static gboolean
add_block (KarstExport *export, KarstPart part, int address, GBytes *bytes, GError **error)
{
  const KarstExportBlock block = {
    .part = part, .address = address, .bytes = bytes, .tag = USUAL_TAG
  };
  const size_t size = g_bytes_get_size (bytes);

  g_ptr_array_add (export->blocks, g_memdup2 (&block, sizeof block));
  if (address + size > KARST_MEMORY_SIZE)
    return karst_fail (
        error, KARST_ERROR_INVALID,
        _ ("the %zu bytes of “%s” at $%04X would pass $FFFF; choose a lower address"), size,
        karst_part_id (part), address);
  return TRUE;
}

const KarstScreenPicture *
karst_export_get_screen (const KarstExport *export)
{
  return &export->project->art.screens[karst_screen_find (export->options.item)];
}

static GBytes *
write_blob (const KarstExport *export, KarstPart part)
{
  const KarstExportOptions *options = &export->options;

  return karst_blob_write (export->project,
                           karst_blob_choose_index (part, options->level, options->item), part);
}

static void
add_game_file (KarstExport *export, const KarstGameFile *file)
{
  const KarstExportBlock block = {
    .part = file->kind == KARST_FILE_LEVEL ? KARST_PART_BLOCK : KARST_PART_GAME,
    .address = file->address,
    .bytes = g_bytes_ref (file->bytes),
    .number = file->number,
    .tag = file->tag,
  };

  g_ptr_array_add (export->blocks, g_memdup2 (&block, sizeof block));
}

static gboolean
add_game (KarstExport *export, GError **error)
{
  const KarstProject *project = export->project;
  g_autoptr (KarstPack) pack =
      karst_builtin_pack (project, export->options.demo, export->options.level, error);

  if (pack == NULL)
    return FALSE;

  g_autoptr (GArray) files = karst_pack_list_files (pack);

  export->entry = karst_game_entry ();
  karst_pack_describe_pictures (pack, export->notes);
  if (karst_export_get_screen (export)->present)
    add_block (export, KARST_PART_SCREEN, KARST_SCREEN_ADDRESS,
               write_blob (export, KARST_PART_SCREEN), NULL);
  for (guint i = 0; i < files->len; i++)
    add_game_file (export, &g_array_index (files, KarstGameFile, i));
  return TRUE;
}

static gboolean
add_level_file (KarstExport *export, GError **error)
{
  if (karst_project_is_foreign (export->project))
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("only the built-in engine loads a level as a block"));

  g_autoptr (KarstPack) pack = karst_builtin_pack (export->project, NULL, 0, error);

  if (pack == NULL)
    return FALSE;

  const KarstGameFile file = karst_pack_get_level_file (pack, export->options.level);

  add_game_file (export, &file);
  g_bytes_unref (file.bytes);
  return TRUE;
}

/* On a tape each blob has its own place. In one file they follow one another. */
gboolean
karst_export_add_blocks (KarstExport *export, GError **error)
{
  const KarstExportOptions *options = &export->options;
  const bool is_level = options->part == KARST_PART_LEVEL;
  const bool is_tape = export->format->flags & KARST_FORMAT_TAPE;
  const KarstPart first = is_level ? KARST_FIRST_BLOB : options->part;
  const KarstPart last = is_level ? karst_blob_find_last (export->project, options->level) : first;
  int address = options->address;

  if (options->part == KARST_PART_GAME)
    return add_game (export, error);
  if (options->part == KARST_PART_BLOCK)
    return add_level_file (export, error);
  for (KarstPart part = first; part <= last; part++)
    {
      if (options->address == 0 && (is_tape || part == first))
        address = karst_blob_address (part, options->level);
      if (address == 0 && (export->format->flags & KARST_FORMAT_ADDRESS))
        return karst_fail (error, KARST_ERROR_USAGE,
                           _ ("level %d’s map has no default address, as it would overlap the "
                              "tiles; choose an address"),
                           options->level + 1);

      GBytes *bytes = write_blob (export, part);

      if (!add_block (export, part, address, bytes, error))
        return FALSE;
      address += (int) g_bytes_get_size (bytes);
    }
  return TRUE;
}

bool
karst_export_is_patch (const KarstExport *export)
{
  return export->options.part == KARST_PART_GAME
         && (export->options.base != NULL || karst_project_is_foreign (export->project));
}

GBytes *
karst_export_patch (KarstExport *export, GError **error)
{
  return karst_cassette_build (export->project, export->options.base, error);
}

char *
karst_export_block_name (const KarstExport *export, const KarstExportBlock *block)
{
  const KarstPart part = block->part;
  const int tile_set = export->project->levels[export->options.level].tile_set;
  const bool is_of_set = KARST_PART_BIT (part) & KARST_TILE_SET_PARTS;

  if (is_of_set && tile_set > 0)
    return g_strdup_printf ("set%d_%s", tile_set + 1, karst_part_id (part));
  if (is_of_set || part == KARST_PART_SCREEN || part == KARST_PART_RULES)
    return g_strdup (karst_part_id (part));
  return g_strdup_printf ("level%d_%s", export->options.level + 1, karst_part_id (part));
}

char *
karst_export_block_title (const KarstExportBlock *block)
{
  if (block->part == KARST_PART_BLOCK)
    return g_strdup_printf (_ ("Level %d"), block->number + 1);
  if (block->number == TITLE_FILE)
    return g_strdup (karst_screen_title (KARST_SCREEN_TITLE));
  if (block->number == ENDING_FILE)
    return g_strdup (karst_screen_title (KARST_SCREEN_ENDING));
  if (block->number != 0)
    return g_strdup_printf (_ ("Bank %d of a 128K"), block->number);
  return g_strdup (karst_part_title (block->part));
}

char *
karst_export_describe (const KarstExport *export)
{
  g_autofree char *text =
      g_strdup_printf ("%s, level %d: %s.", export->project->title, export->options.level + 1,
                       export->project->levels[export->options.level].name);
  GString *safe = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      const gunichar character = g_utf8_get_char (c);

      g_string_append_unichar (safe, g_unichar_isgraph (character) ? character : ' ');
      if ((*c == '*' && c[1] == '/') || (*c == '/' && c[1] == '*') || (*c == '?' && c[1] == '?'))
        g_string_append_c (safe, ' ');
    }
  return g_string_free (safe, FALSE);
}

static gboolean
decide_options (KarstExport *export, GError **error)
{
  KarstExportOptions *options = &export->options;
  const KarstFormat *format = export->format;
  g_autofree char *parts = karst_part_list (format->export_parts);

  if (!karst_part_decide (&options->part, options->item, error))
    return FALSE;
  if (options->part == KARST_PART_AUTO)
    options->part = g_bit_nth_lsf (format->export_parts, -1);
  if (!(format->export_parts & KARST_PART_BIT (options->part)))
    return karst_fail (error, KARST_ERROR_USAGE, _ ("a .%s file cannot hold “%s”, only: %s"),
                       format->extension, karst_part_id (options->part), parts);

  const bool is_game = options->part == KARST_PART_GAME;

  if (!is_game && (options->demo != NULL || options->base != NULL))
    return karst_fail (error, KARST_ERROR_USAGE, _ ("only the game takes a demo or a base image"));
  if (!is_game && options->machine != KARST_MACHINE_AUTO)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("only the game takes a machine"));
  if (options->demo != NULL && karst_export_is_patch (export))
    return karst_fail (error, KARST_ERROR_USAGE, _ ("only the built-in engine plays a demo"));
  if ((is_game || options->part == KARST_PART_BLOCK) && options->address != 0)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("the game’s address cannot be chosen"));
  if (options->address != 0 && options->address < KARST_RAM_START)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("$%04X is in the ROM; RAM starts at $4000"),
                       options->address);
  if (options->part == KARST_PART_SCREEN && !karst_export_get_screen (export)->present)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the project has no “%s” screen"),
                       karst_screen_ids[karst_screen_find (options->item)]);
  return TRUE;
}

KarstExport *
karst_export_new (const KarstProject *project, const char *path, const KarstExportOptions *options,
                  GError **error)
{
  g_autoptr (KarstExport) export = g_new (KarstExport, 1);
  GBytes *bytes;

  *export = (KarstExport){
    .format = karst_format_for_export (path, error),
    .options = *options,
    .path = g_strdup (path),
    .blocks = g_ptr_array_new_with_free_func (free_block),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .files = g_ptr_array_new_with_free_func (free_file),
    .inputs = { project->target.base, project->target.profile,
                karst_profile_find_symbol_file (project->target.profile),
                g_intern_string (options->base) },
    .project = project,
  };
  if (export->format == NULL || !decide_options (export, error)
      || (bytes = export->format->write (export, error)) == NULL)
    return NULL;
  add_file (export, g_strdup (path), bytes);
  export->project = NULL;
  return g_steal_pointer (&export);
}

void
karst_export_free (KarstExport *export)
{
  g_free (export->path);
  g_ptr_array_unref (export->blocks);
  g_ptr_array_unref (export->notes);
  g_ptr_array_unref (export->files);
  g_free (export);
}

static gboolean
check_not_input (const KarstExport *export, const char *path, const char *project_path,
                 GError **error)
{
  bool is_input = project_path != NULL && karst_file_is_same (path, project_path);

  for (size_t i = 0; i < G_N_ELEMENTS (export->inputs); i++)
    is_input |= export->inputs[i] != NULL && karst_file_is_same (path, export->inputs[i]);
  if (is_input)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("%s: this would overwrite the project or its base; choose another name"),
                       path);
  return TRUE;
}

static bool
is_same_picture (GBytes *one, GBytes *other)
{
  g_autoptr (KarstPixels) a = karst_pixels_new_from_png (one, KARST_MAX_IMPORT_SIZE, NULL);
  g_autoptr (KarstPixels) b = karst_pixels_new_from_png (other, KARST_MAX_IMPORT_SIZE, NULL);

  return a != NULL && b != NULL && karst_pixels_equal (a, b);
}

char *
karst_export_seal (GBytes *companion)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, companion);
}

/* Whether the file that is about to be replaced was exported together with @companion. */
static bool
is_sealed (const KarstExport *export, GBytes *companion)
{
  g_autoptr (GBytes) old = karst_file_read (export->path, NULL);
  g_autofree char *text = old != NULL ? karst_text_decode (old, NULL) : NULL;
  g_autofree char *seal = karst_export_seal (companion);

  return text != NULL && strstr (text, seal) != NULL;
}

static gboolean
check_companion (const KarstExport *export, const KarstExportFile *file, GError **error)
{
  if (export->options.replace_edits || !karst_file_differs (file->path, file->bytes))
    return TRUE;

  g_autoptr (GBytes) there = karst_file_read (file->path, NULL);

  if (there != NULL && (is_sealed (export, there) || is_same_picture (there, file->bytes)))
    return TRUE;
  return karst_fail (error, KARST_ERROR_EDITED,
                     _ ("%s: the export would replace this too, and it is not as Karst left it"),
                     file->path);
}

gboolean
karst_export_check_unedited (const KarstExport *export, GError **error)
{
  for (guint i = 0; i < export->files->len; i++)
    {
      const KarstExportFile *file = export->files->pdata[i];

      if (karst_file_differs (file->path, file->bytes))
        return karst_fail (error, KARST_ERROR_EDITED,
                           _ ("%s: the file has changed since it was exported"), file->path);
    }
  return TRUE;
}

gboolean
karst_export_write (const KarstExport *export, const char *project_path, GError **error)
{
  KarstExportFile *const *files = (KarstExportFile *const *) export->files->pdata;

  for (guint i = 0; i < export->files->len; i++)
    if (!check_not_input (export, files[i]->path, project_path, error))
      return FALSE;
  for (guint i = 0; i + 1 < export->files->len; i++)
    if (!check_companion (export, files[i], error))
      return FALSE;
  for (guint i = 0; i < export->files->len; i++)
    if (!karst_file_write (files[i]->path, files[i]->bytes, error))
      return FALSE;
  return TRUE;
}
