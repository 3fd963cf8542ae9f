/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/scenes/choice-row.h"
#include "app/scenes/pages.h"
#include "app/scenes/picture-row.h"
#include "app/scenes/scene-page.h"
#include "model/replay.h"
#include "render/screen.h"
#include "target/scene.h"

/* After “None”, every replay of every level. */
static void
list_demos (const KarstProject *project, int which, GStrvBuilder *titles)
{
  g_strv_builder_add (titles, _ ("None"));
  for (int index = 0; index < project->n_levels; index++)
    for (int i = 0; i < project->levels[index].n_replays; i++)
      {
        g_autofree char *title =
            g_strdup_printf (_ ("Level %d: %s"), index + 1, project->levels[index].replays[i].name);

        g_strv_builder_add (titles, title);
      }
}

static guint
get_demo (const KarstProject *project, int which)
{
  int index;
  const KarstReplay *replay = karst_project_find_demo (project, &index);

  if (replay == NULL)
    return index < 0 ? 0 : GTK_INVALID_LIST_POSITION;

  guint position = replay - project->levels[index].replays + 1;

  while (index-- > 0)
    position += project->levels[index].n_replays;
  return position;
}

static void
set_demo (KarstProject *project, int which, guint position)
{
  int index = 0;

  while (position > project->levels[index].n_replays)
    position -= project->levels[index++].n_replays;
  if (position == 0)
    karst_project_set_demo (project, -1, NULL);
  else
    karst_project_set_demo (project, index, project->levels[index].replays[position - 1].name);
}

static char *
name_tint (int tint)
{
  const char *colour = karst_colour_title (tint % KARST_TINT_BRIGHT);

  if (tint == KARST_TINT_BANDS)
    return g_strdup (_ ("Bands"));
  return tint < KARST_TINT_BRIGHT ? g_strdup (colour) : g_strdup_printf (_ ("%s, bright"), colour);
}

static void
list_tints (const KarstProject *project, int shade, GStrvBuilder *titles)
{
  for (int tint = 0; tint < KARST_N_TINTS; tint++)
    if (karst_shade_takes (shade, tint))
      {
        g_autofree char *title = name_tint (tint);

        g_strv_builder_add (titles, title);
      }
}

/* 1 if the list for @shade lacks a tint at or before @tint, which moves the others up. */
static int
count_gaps (int shade, guint tint)
{
  return tint >= KARST_TINT_BANDS && !karst_shade_takes (shade, KARST_TINT_BANDS);
}

static guint
get_tint (const KarstProject *project, int shade)
{
  return project->scheme.tints[shade] - count_gaps (shade, project->scheme.tints[shade]);
}

static void
set_tint (KarstProject *project, int shade, guint position)
{
  project->scheme.tints[shade] = position + count_gaps (shade, position);
}

static const KarstSetting demo = { N_ ("Choose Demo"), list_demos, get_demo, set_demo };
static const KarstSetting tint = { N_ ("Set Colour"), list_tints, get_tint, set_tint };

static void
add_shades (KarstScenePage *page, KarstEditor *editor, KarstShade first, KarstShade end,
            KarstScene scene)
{
  for (KarstShade shade = first; shade < end; shade++)
    karst_scene_page_add_row (
        page,
        karst_choice_row_new (editor, _ (karst_shade_kind (shade)->title), &tint, (int) shade),
        scene);
}

GtkWidget *
karst_screens_page_new (KarstEditor *editor)
{
  KarstScenePage *page = karst_scene_page_new (editor, KARST_SCENE_TITLE);

  karst_scene_page_add_group (page, NULL, NULL);
  for (KarstScreenKind kind = 0; kind < KARST_N_SCREENS; kind++)
    karst_scene_page_add_row (page, karst_picture_row_new (editor, kind),
                              karst_scene_of_screen (kind));
  karst_scene_page_add_row (page, karst_choice_row_new (editor, _ ("Demo"), &demo, 0),
                            KARST_SCENE_DEMO);

  karst_scene_page_add_group (page, _ ("Colours in Play"), NULL);
  add_shades (page, editor, KARST_SHADE_PANEL, KARST_SHADE_HEADINGS, KARST_SCENE_PLAY);
  karst_scene_page_add_group (page, _ ("Colours of the Other Screens"), NULL);
  add_shades (page, editor, KARST_SHADE_HEADINGS, KARST_N_SHADES, KARST_SCENE_TITLE);
  return GTK_WIDGET (page);
}
