/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/tune-caption.h"

#include <glib/gi18n.h>

#include "model/tunes.h"
#include "music/packed-tune.h"

static void
append_part (GString *caption, const char *part)
{
  g_string_append_printf (caption, "%s%s", caption->len > 0 ? " · " : "", part);
}

static void
append_levels (GString *caption, const KarstProject *project, int index)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  int count = 0;

  for (int i = 0; i < project->n_levels; i++)
    if (project->levels[i].tune == project->tunes[index].name)
      g_string_append_printf (numbers, "%s%d", count++ > 0 ? ", " : "", i + 1);

  g_autofree char *levels =
      g_strdup_printf (ngettext ("Level %s", "Levels %s", count), numbers->str);

  if (count > 0)
    append_part (caption, levels);
}

char *
karst_tune_caption (const KarstProject *project, int index)
{
  g_autoptr (KarstPackedTune) packed = karst_tune_pack (&project->tunes[index]);
  const int seconds = (packed->n_frames + KARST_SCORE_RATE / 2) / KARST_SCORE_RATE;
  GString *caption = g_string_new (NULL);

  if (index == karst_project_find_tune (project, KARST_TITLE_TUNE))
    append_part (caption, _ ("Title screen"));
  if (index == karst_project_find_tune (project, KARST_ENDING_TUNE))
    append_part (caption, _ ("Ending"));
  append_levels (caption, project, index);
  if (caption->len == 0)
    append_part (caption, _ ("Not played"));

  g_autofree char *size = packed->error != NULL
                              ? g_strdup (_ ("Has a mistake"))
                              : g_strdup_printf (_ ("%d:%02d · %u bytes"), seconds / 60,
                                                 seconds % 60, packed->phrases.bytes->len);

  append_part (caption, size);
  return g_string_free (caption, FALSE);
}
