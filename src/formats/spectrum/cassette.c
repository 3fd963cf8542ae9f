/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/spectrum/cassette.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "target/target.h"

static gboolean
matches (const KarstImage *image, const char *name, GError **error)
{
  g_autoptr (KarstProfile) profile = karst_profile_load (name, error);
  g_autoptr (KarstImage) game =
      profile != NULL ? karst_profile_recognise (profile, image, error) : NULL;

  return game != NULL;
}

static const char *
intern_absolute (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return g_intern_string (absolute);
}

/* The interned name of the profile that @image matches: @wanted, or else any shipped one. */
static const char *
recognise (const KarstImage *image, const char *wanted, GError **error)
{
  g_auto (GStrv) shipped = karst_profile_list ();

  if (wanted != NULL && !g_strv_contains ((const char *const *) shipped, wanted))
    return matches (image, wanted, error) ? intern_absolute (wanted) : NULL;
  for (char **name = shipped; *name != NULL; name++)
    if (matches (image, *name, name[1] == NULL ? error : NULL))
      return g_intern_string (*name);
  return NULL;
}

static KarstTargetChoice
make_choice (const char *profile, const char *path, const KarstImage *image)
{
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, image->file);

  return (KarstTargetChoice){ profile, intern_absolute (path), g_intern_string (sum) };
}

gboolean
karst_cassette_import (KarstImport *import, const KarstImage *image, GError **error)
{
  KarstProject *project = import->project;
  const char *own = *project->target.profile != '\0' ? project->target.profile : NULL;
  const char *wanted = import->options.profile != NULL ? import->options.profile : own;
  const char *name = recognise (image, wanted, error);
  g_autoptr (KarstProfile) profile = name != NULL ? karst_profile_load (name, error) : NULL;
  g_autoptr (KarstImage) game =
      profile != NULL ? karst_profile_recognise (profile, image, error) : NULL;

  if (game == NULL)
    return FALSE;
  if (profile->n_signatures == 0 && import->options.profile == NULL
      && import->options.part != KARST_PART_GAME)
    return karst_fail (
        error, KARST_ERROR_UNSUPPORTED,
        _ ("the profile has no signatures to know its game by; ask for the part “game”"));

  karst_layout_read (&profile->layout, game->state.memory, project);
  project->target =
      make_choice (name, import->options.path != NULL ? import->options.path : "", image);
  import->parts = KARST_PARTS (GAME);
  karst_import_note (import,
                     _ ("The project now holds the levels and art of “%s”, in place of its own."),
                     profile->name);
  if (*profile->notice != '\0')
    karst_import_note (import, "%s", profile->notice);
  if (image->tape == NULL)
    karst_import_note (import, _ ("A game changes its own data as it runs, so a snapshot should be "
                                  "one taken before play."));
  return TRUE;
}

GBytes *
karst_cassette_build (const KarstProject *project, const char *base_path, GError **error)
{
  KarstTargetChoice choice = project->target;

  if (*choice.profile == '\0')
    {
      g_autoptr (KarstImage) image = karst_image_load (base_path, error);

      if (image == NULL)
        return NULL;
      if ((choice.profile = recognise (image, NULL, error)) == NULL)
        {
          karst_file_prefix_error (error, base_path);
          return NULL;
        }
    }

  g_autoptr (KarstTarget) target = karst_target_new (&choice, NULL, error);

  return target != NULL ? karst_target_build (target, project, base_path, error) : NULL;
}

gboolean
karst_cassette_set_base (KarstTargetChoice *choice, const char *path, GError **error)
{
  g_autoptr (KarstImage) image = karst_image_load (path, error);

  if (image == NULL || !matches (image, choice->profile, error))
    return FALSE;
  *choice = make_choice (choice->profile, path, image);
  return TRUE;
}
