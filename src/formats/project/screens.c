/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/screens.h"

#include <glib/gi18n.h>
#include <string.h>

#include "machine/keyboard.h"

#define PICTURE_ROWS (KARST_SCREEN_SIZE / KARST_SCREEN_COLUMNS)

static void
read_colours (const KarstJson *json, KarstScheme *scheme)
{
  const char *names[KARST_N_SHADES + 1] = { NULL };

  for (KarstShade shade = 0; shade < KARST_N_SHADES; shade++)
    {
      const KarstJson tint = karst_json_member (json, names[shade] = karst_shade_kind (shade)->id);

      if (karst_json_exists (&tint))
        scheme->tints[shade] = karst_json_choice (&tint, karst_tint_ids);
      if (!karst_shade_takes (shade, scheme->tints[shade]))
        karst_json_fail (&tint, _ ("only a bar can have bands"));
    }
  karst_json_allow_only (json, names);
}

static void
read_screens (const KarstJson *json, KarstProject *project)
{
  const KarstJson colours = karst_json_member (json, "colours");

  karst_json_allow_only (json, KARST_JSON_NAMES ("colours", "loading", "title", "ending"));
  if (karst_json_exists (&colours))
    read_colours (&colours, &project->scheme);
  for (int kind = 0; kind < KARST_N_SCREENS; kind++)
    {
      const KarstJson rows = karst_json_member (json, karst_screen_ids[kind]);
      KarstScreenPicture *screen = &project->art.screens[kind];

      screen->present = karst_json_exists (&rows);
      if (screen->present)
        karst_read_rows (&rows, PICTURE_ROWS, PICTURE_ROWS, screen->bytes, KARST_SCREEN_COLUMNS,
                         KARST_SCREEN_COLUMNS);
    }
}

/* A control has the id of its label. */
static const char *
get_control_id (int control)
{
  return karst_text_kind (KARST_TEXT_UP + control)->id;
}

static uint8_t
read_key (const KarstJson *json)
{
  const char *name = karst_json_string (json);

  for (int key = 0; key < KARST_STICK_SHIFT; key++)
    if (g_ascii_strcasecmp (name, karst_switch_name (key)) == 0)
      return key;
  karst_json_fail (json, _ ("“%s” is not a letter, a digit, ENTER, SPACE, CAPS or SYMBOL"), name);
  return 0;
}

static void
read_controls (const KarstJson *json, KarstKeyChoice *choice)
{
  const KarstJson menu = karst_json_member (json, "menu");
  const char *names[KARST_N_CONTROLS + 2] = { [KARST_N_CONTROLS] = "menu" };

  choice->has_menu = !karst_json_exists (&menu) || karst_json_bool (&menu);
  for (int control = 0; control < KARST_N_CONTROLS; control++)
    {
      const KarstJson key = karst_json_member (json, names[control] = get_control_id (control));

      if (karst_json_exists (&key))
        choice->keys[control] = read_key (&key);
      for (int other = 0; other < control; other++)
        if (choice->keys[other] == choice->keys[control])
          karst_json_fail (json, _ ("“%s” and “%s” have the same key, %s"), names[other],
                           names[control], karst_switch_name (choice->keys[control]));
    }
  karst_json_allow_only (json, names);
}

void
karst_screens_parse (const KarstJson *root, KarstProject *project)
{
  const KarstJson screens = karst_json_member (root, "screens");
  const KarstJson controls = karst_json_member (root, "controls");

  if (karst_json_exists (&screens))
    read_screens (&screens, project);
  if (karst_json_exists (&controls))
    read_controls (&controls, &project->keys);
}

static void
put_controls (JsonBuilder *json, const KarstProject *project)
{
  karst_json_begin_object (json, "controls");
  karst_json_put_bool (json, "menu", project->keys.has_menu);
  for (int control = 0; control < KARST_N_CONTROLS; control++)
    karst_json_put_string (json, get_control_id (control),
                           karst_switch_name (project->keys.keys[control]));
  json_builder_end_object (json);
}

static bool
has_own_screens (const KarstProject *project)
{
  bool has_own = false;

  for (KarstShade shade = 0; shade < KARST_N_SHADES; shade++)
    has_own |= project->scheme.tints[shade] != karst_shade_kind (shade)->usual;
  for (int kind = 0; kind < KARST_N_SCREENS; kind++)
    has_own |= project->art.screens[kind].present;
  return has_own;
}

static void
put_screens (JsonBuilder *json, const KarstProject *project)
{
  karst_json_begin_object (json, "screens");
  karst_json_begin_object (json, "colours");
  for (KarstShade shade = 0; shade < KARST_N_SHADES; shade++)
    karst_json_put_string (json, karst_shade_kind (shade)->id,
                           karst_tint_ids[project->scheme.tints[shade]]);
  json_builder_end_object (json);
  for (int kind = 0; kind < KARST_N_SCREENS; kind++)
    if (project->art.screens[kind].present)
      karst_write_rows (json, karst_screen_ids[kind], project->art.screens[kind].bytes,
                        PICTURE_ROWS, KARST_SCREEN_COLUMNS, KARST_SCREEN_COLUMNS);
  json_builder_end_object (json);
}

void
karst_screens_print (JsonBuilder *json, const KarstProject *project)
{
  if (memcmp (&project->keys, &karst_usual_keys, sizeof project->keys) != 0)
    put_controls (json, project);
  if (has_own_screens (project))
    put_screens (json, project);
}
