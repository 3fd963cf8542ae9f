/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/import-trial.h"

#include "app/job.h"
#include "formats/pictures/font.h"
#include "formats/pictures/item.h"
#include "formats/pictures/sheet.h"
#include "model/tile.h"
#include "render/level.h"
#include "render/screen.h"

#define UNCHANGED_OPACITY (KARST_OPAQUE / 3)

static KarstPixels *
lay_on_paper (KarstPixels *pixels, uint8_t colour)
{
  for (int i = 0; i < pixels->width * pixels->height; i++)
    if (pixels->data[i] == KARST_TRANSPARENT)
      pixels->data[i] = karst_attribute_paper (colour);
  return pixels;
}

/* The tiles that stay as they were are faint. */
static KarstPixels *
render_bank (const KarstTileSet *set, const KarstTileSet *before, uint8_t colour)
{
  g_autoptr (KarstSheet) sheet = karst_sheet_new_from_bank (set, false);
  KarstPixels *pixels = lay_on_paper (karst_sheet_render (sheet, colour), colour);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      {
        const int tile =
            y / KARST_TILE_SIZE * (pixels->width / KARST_TILE_SIZE) + x / KARST_TILE_SIZE;
        const KarstTile is = karst_tile_get (set, tile), was = karst_tile_get (before, tile);
        KarstColour *pixel = karst_pixels_at (pixels, x, y);

        if (karst_tile_equal (&is, &was))
          *pixel = karst_colour_mix (karst_attribute_paper (colour), *pixel, UNCHANGED_OPACITY);
      }
  return pixels;
}

static KarstPixels *
render (const KarstImport *import, const KarstProject *before)
{
  const KarstProject *project = import->project;
  const KarstLevel *level = &project->levels[MIN (import->options.level, project->n_levels - 1)];
  const KarstLevelLook look = { .tiles = KARST_OPAQUE, .objects = KARST_OPAQUE };

  if (import->parts == KARST_PARTS (TUNE))
    return NULL;
  if (import->parts == KARST_PARTS (FONT))
    return karst_font_render (&project->art.font);
  if (import->parts == KARST_PARTS (SCREEN))
    return karst_render_screen (
        project->art.screens[karst_screen_find (import->options.item)].bytes);
  if (import->parts == KARST_PARTS (TILES))
    return render_bank (karst_art_tile_set (&project->art, level),
                        karst_art_tile_set (&before->art, level), level->colour);
  if (import->parts == KARST_PARTS (SPRITES))
    return lay_on_paper (karst_item_render (&project->art, level, import->options.item, NULL),
                         level->colour);
  return karst_render_columns (project, level, &look, 0, KARST_COLUMNS);
}

static void
free_trial (gpointer data)
{
  KarstImportTrial *trial = data;

  karst_project_free (trial->project);
  g_bytes_unref (trial->contents);
  g_clear_pointer (&trial->import, karst_import_free);
  g_clear_pointer (&trial->picture, karst_pixels_free);
  g_clear_error (&trial->error);
  g_free (trial);
}

static void
try_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  KarstImportTrial *trial = data;

  trial->import =
      karst_import_new_from_bytes (trial->project, trial->contents, &trial->options, &trial->error);
  if (trial->import != NULL)
    trial->picture = render (trial->import, trial->project);
  g_task_return_pointer (task, trial, NULL);
}

void
karst_import_trial_async (const KarstProject *project, GBytes *contents,
                          const KarstImportOptions *options, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  const KarstImportTrial trial = {
    .project = karst_project_copy (project),
    .contents = g_bytes_ref (contents),
    .options = *options,
  };

  g_task_set_task_data (task, g_memdup2 (&trial, sizeof trial), free_trial);
  karst_job_run (task, try_in_thread);
}

KarstImportTrial *
karst_import_trial_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
