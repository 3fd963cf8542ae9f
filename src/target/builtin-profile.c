/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/builtin-profile.h"

#include <glib/gi18n.h>
#include <stddef.h>

#include "base/json-write.h"
#include "base/json.h"
#include "model/project.h"
#include "rules/host.h"
#include "z80/engine-image.h"

#define FIELD(name) offsetof (Game, name), sizeof ((Game *) NULL)->name

static const struct
{
  const char *id;
  const char *label;
  size_t offset;
  size_t size;
  const char *type; /* or NULL for a plain number */
} watches[] = {
  { "level", N_ ("Level"), FIELD (level), NULL },
  { "scroll", N_ ("Scroll"), FIELD (scroll), NULL },
  { "facing", N_ ("Facing"), FIELD (facing), NULL },
  { "altitude", N_ ("Altitude"), FIELD (altitude), NULL },
  { "fuel", N_ ("Fuel"), FIELD (fuel), NULL },
  { "fuel_accumulator", N_ ("Fuel accumulator"), FIELD (fuel_fraction), NULL },
  { "shield", N_ ("Shield"), FIELD (shield), NULL },
  { "shield_accumulator", N_ ("Shield accumulator"), FIELD (shield_fraction), NULL },
  { "lives", N_ ("Lives"), FIELD (lives), NULL },
  { "score", N_ ("Score"), FIELD (score), NULL },
  { "rescued", N_ ("Rescued"), FIELD (rescued), NULL },
  { "mode", N_ ("Mode"), FIELD (mode), NULL },
  { "frozen", N_ ("Frozen"), FIELD (hold), "flag" },
  { "exit_open", N_ ("Exit open"), FIELD (exit_open), "flag" },
  { "under_cover", N_ ("Under cover"), FIELD (under_cover), "flag" },
  { "pilot_x", N_ ("Pilot X"), FIELD (pilot.x), NULL },
  { "pilot_y", N_ ("Pilot Y"), FIELD (pilot.y), NULL },
  { "pose", N_ ("Pilot’s pose"), FIELD (pilot.pose), NULL },
  { "ball_x", N_ ("Ball X"), FIELD (ball.x), NULL },
  { "ball_y", N_ ("Ball Y"), FIELD (ball.y), NULL },
  { "ball_vx", N_ ("Ball’s sideways speed"), FIELD (ball.vx), "signed" },
  { "racket_x", N_ ("Racket X"), FIELD (ball.racket_x), NULL },
  { "boss", N_ ("Boss out"), FIELD (boss.active), "flag" },
  { "boss_timer", N_ ("Boss timer"), FIELD (boss_timer), NULL },
  { "fuel_step", N_ ("Fuel accumulator’s step"), FIELD (column_cost), NULL },
  { "channels", N_ ("Channels on"), FIELD (channels), NULL },
  { "keys_held", N_ ("Keys held"), FIELD (keys_held), NULL },
  { "doors_open", N_ ("Doors open"), FIELD (n_open), NULL },
  { "checkpoint", N_ ("Checkpoint"), FIELD (checkpoint), NULL },
  { "sign", N_ ("Sign"), FIELD (sign), NULL },
  { "guardians", N_ ("Guardians left"), FIELD (guardians), NULL },
};

static const char *const keys[][2] = {
  { "right", "P" },    { "left", "O" },   { "down", "A" }, { "up", "Q" },
  { "fire", "SPACE" }, { "thrust", "L" }, { "turn", "Z" }, { "giveup", "G" },
};

static void
put_keys (JsonBuilder *json)
{
  karst_json_begin_object (json, "keys");
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    karst_json_put_string (json, keys[i][0], keys[i][1]);
  json_builder_end_object (json);
}

static void
put_data (JsonBuilder *json)
{
  karst_json_begin_object (json, "data");
  karst_json_begin_object (json, "map");
  karst_json_put_string (json, "address", "cave");
  karst_json_put_int (json, "level_step", 0);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

static void
put_mode_names (JsonBuilder *json)
{
  karst_json_begin_array (json, "values");
  for (int mode = 0; mode < N_MODES; mode++)
    json_builder_add_string_value (json, mode_names[mode]);
  json_builder_end_array (json);
}

static void
put_watches (JsonBuilder *json)
{
  karst_json_begin_array (json, "watches");
  for (size_t i = 0; i < G_N_ELEMENTS (watches); i++)
    {
      g_autofree char *address = g_strdup_printf ("game+%zu", watches[i].offset);

      json_builder_begin_object (json);
      karst_json_put_string (json, "id", watches[i].id);
      karst_json_put_string (json, "label", watches[i].label);
      karst_json_put_string (json, "address", address);
      karst_json_put_int (json, "size", (int) watches[i].size);
      if (watches[i].type != NULL)
        karst_json_put_string (json, "type", watches[i].type);
      if (watches[i].offset == offsetof (Game, level))
        karst_json_put_int (json, "add", 1);
      if (watches[i].offset == offsetof (Game, mode))
        put_mode_names (json);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

/* Those of the core: a module's depend on the game. */
static void
put_symbols (JsonBuilder *json)
{
  const EngineModule *core = &karst_engine_modules[ENGINE_MODULE_CORE];

  karst_json_begin_object (json, "symbols");
  for (const EngineSymbol *symbol = core->symbols; symbol < core->symbols + core->n_symbols;
       symbol++)
    karst_json_put_hex (json, symbol->name, (uint16_t) (ENGINE_CORE + symbol->offset));
  json_builder_end_object (json);
}

GBytes *
karst_builtin_profile (void)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  karst_json_put_int (json, "format", 1);
  karst_json_put_string (json, "name", N_ ("Built-in engine"));
  karst_json_put_int (json, "levels", KARST_MAX_LEVELS);
  karst_json_put_string (json, "tick", "input_read");
  put_keys (json);
  put_data (json);
  put_watches (json);
  put_symbols (json);
  json_builder_end_object (json);

  g_autoptr (JsonNode) root = json_builder_get_root (json);

  return karst_json_print (root);
}
