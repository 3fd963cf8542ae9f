/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The built-in engine's profile, made from the linker's symbols and the layout of a Game. */

#include <glib/gi18n.h>

#include "base/json.h"
#include "rules/host.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define FIELD(name) offsetof (Game, name), sizeof ((Game *) NULL)->name

static const struct
{
  const char *id;
  const char *label;
  size_t offset;
  size_t size;
  const char *more; /* further members */
} watches[] = {
  { "level", N_ ("Level"), FIELD (level), ", 'add': 1" },
  { "scroll", N_ ("Scroll"), FIELD (scroll), "" },
  { "facing", N_ ("Facing"), FIELD (facing), "" },
  { "altitude", N_ ("Altitude"), FIELD (altitude), "" },
  { "fuel", N_ ("Fuel"), FIELD (fuel), "" },
  { "fuel_accumulator", N_ ("Fuel accumulator"), FIELD (fuel_fraction), "" },
  { "shield", N_ ("Shield"), FIELD (shield), "" },
  { "shield_accumulator", N_ ("Shield accumulator"), FIELD (shield_fraction), "" },
  { "lives", N_ ("Lives"), FIELD (lives), "" },
  { "score", N_ ("Score"), FIELD (score), "" },
  { "rescued", N_ ("Rescued"), FIELD (rescued), "" },
  { "mode", N_ ("Mode"), FIELD (mode), NULL },
  { "frozen", N_ ("Frozen"), FIELD (hold), ", 'type': 'flag'" },
  { "exit_open", N_ ("Exit open"), FIELD (exit_open), ", 'type': 'flag'" },
  { "under_cover", N_ ("Under cover"), FIELD (under_cover), ", 'type': 'flag'" },
  { "pilot_x", N_ ("Pilot X"), FIELD (pilot.x), "" },
  { "pilot_y", N_ ("Pilot Y"), FIELD (pilot.y), "" },
  { "pose", N_ ("Pilot’s pose"), FIELD (pilot.pose), "" },
  { "ball_x", N_ ("Ball X"), FIELD (ball.x), "" },
  { "ball_y", N_ ("Ball Y"), FIELD (ball.y), "" },
  { "ball_vx", N_ ("Ball’s sideways speed"), FIELD (ball.vx), ", 'type': 'signed'" },
  { "racket_x", N_ ("Racket X"), FIELD (ball.racket_x), "" },
  { "boss", N_ ("Boss out"), FIELD (boss.active), ", 'type': 'flag'" },
  { "boss_timer", N_ ("Boss timer"), FIELD (boss_timer), "" },
};

static void
append_watches (GString *text)
{
  for (size_t i = 0; i < G_N_ELEMENTS (watches); i++)
    {
      g_string_append_printf (
          text, "%s{ 'id': '%s', 'label': '%s', 'address': 'game+%zu', 'size': %zu",
          i > 0 ? ", " : "", watches[i].id, watches[i].label, watches[i].offset, watches[i].size);
      if (watches[i].more != NULL)
        g_string_append (text, watches[i].more);
      else
        {
          for (int mode = 0; mode < N_MODES; mode++)
            g_string_append_printf (text, ", %s'%s'", mode == 0 ? "'values': [" : "",
                                    mode_names[mode]);
          g_string_append_c (text, ']');
        }
      g_string_append_c (text, '}');
    }
}

GBytes *
karst_builtin_profile (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   "{ 'format': 1, 'name': '%s', 'levels': %d, 'tick': 'input_read',"
                   "  'keys': { 'right': 'P', 'left': 'O', 'down': 'A', 'up': 'Q', 'fire': 'SPACE',"
                   "            'thrust': 'L', 'turn': 'Z', 'giveup': 'G' },"
                   "  'fuel_step': %d, 'data': { 'map': { 'address': 'cave', 'level_step': 0 } },"
                   "  'watches': [",
                   N_ ("Built-in engine"), MAX_LEVELS, 256 / COLUMNS_PER_FUEL);
  append_watches (text);
  g_string_append (text, "], 'symbols': {");
#define APPEND_SYMBOL(name, address) g_string_append_printf (text, "'%s': '$%04X',", name, address);
  ENGINE_SYMBOLS (APPEND_SYMBOL)
  g_string_truncate (text, text->len - 1);
  g_string_append (text, "}}");

  g_autoptr (JsonNode) root = json_from_string (g_strdelimit (text->str, "'", '"'), NULL);

  return karst_json_print (root);
}
