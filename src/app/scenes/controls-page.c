/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "app/scenes/choice-row.h"
#include "app/scenes/pages.h"
#include "app/scenes/scene-page.h"
#include "machine/keyboard.h"

#define N_KEYS KARST_STICK_SHIFT

static void
list_menus (const KarstProject *project, int which, GStrvBuilder *titles)
{
  g_strv_builder_add_many (titles, _ ("Left out"), _ ("Included"), NULL);
}

static guint
get_menu (const KarstProject *project, int which)
{
  return project->keys.has_menu;
}

static void
set_menu (KarstProject *project, int which, guint position)
{
  project->keys.has_menu = position;
}

static int
compare_keys (const void *one, const void *other)
{
  const char *a = karst_switch_name (*(const uint8_t *) one);
  const char *b = karst_switch_name (*(const uint8_t *) other);

  return (a[1] == '\0') != (b[1] == '\0') ? b[1] - a[1] : strcmp (a, b);
}

/* Those with long names, the digits and the letters. */
static uint8_t *
sort_keys (uint8_t keys[N_KEYS])
{
  for (int i = 0; i < N_KEYS; i++)
    keys[i] = i;
  qsort (keys, N_KEYS, sizeof *keys, compare_keys);
  return keys;
}

static void
list_keys (const KarstProject *project, int control, GStrvBuilder *titles)
{
  const uint8_t *keys = sort_keys ((uint8_t[N_KEYS]){ 0 });

  for (int i = 0; i < N_KEYS; i++)
    g_strv_builder_add (titles, karst_switch_name (keys[i]));
}

static guint
get_key (const KarstProject *project, int control)
{
  const uint8_t *keys = sort_keys ((uint8_t[N_KEYS]){ 0 });

  return (const uint8_t *) memchr (keys, project->keys.keys[control], N_KEYS) - keys;
}

static void
set_key (KarstProject *project, int control, guint position)
{
  karst_key_choice_set (&project->keys, control, sort_keys ((uint8_t[N_KEYS]){ 0 })[position]);
}

static const KarstSetting menu = { N_ ("Change Controls"), list_menus, get_menu, set_menu };
static const KarstSetting key = { N_ ("Change Controls"), list_keys, get_key, set_key };

GtkWidget *
karst_controls_page_new (KarstEditor *editor)
{
  KarstScenePage *page = karst_scene_page_new (editor, KARST_SCENE_CONTROLS);

  karst_scene_page_add_group (page, NULL,
                              _ ("There the player can choose a stick or redefine the keys. "
                                 "Kempston and Sinclair sticks work without it."));
  karst_scene_page_add_row (page, karst_choice_row_new (editor, _ ("Screen of Controls"), &menu, 0),
                            KARST_SCENE_CONTROLS);

  karst_scene_page_add_group (page, _ ("Keys"),
                              _ ("The game starts with these. A play-test of a level keeps "
                                 "Karst’s own."));
  for (int control = 0; control < KARST_N_CONTROLS; control++)
    karst_scene_page_add_row (
        page,
        karst_choice_row_new (editor, _ (karst_text_kind (KARST_TEXT_UP + control)->title), &key,
                              control),
        KARST_SCENE_CONTROLS);
  return GTK_WIDGET (page);
}
