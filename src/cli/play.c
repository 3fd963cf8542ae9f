/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "cli/command.h"
#include "formats/project/file.h"
#include "playtest/session.h"
#include "render/screen.h"
#include "target/builtin.h"
#include "target/native.h"

typedef struct
{
  const KarstProject *project;
  KarstTarget *target;
  KarstStart start;
  const GByteArray *keys;
  int ticks;
  bool by_symbol;
} Run;

static uint8_t
keys_on (const Run *run, int tick)
{
  return (guint) tick <= run->keys->len ? run->keys->data[tick - 1] : 0;
}

static JsonObject *
describe_expenses (const KarstProfiler *profiler)
{
  g_autoptr (GArray) expenses = karst_profiler_list (profiler);
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < expenses->len; i++)
    {
      const KarstExpense *expense = &g_array_index (expenses, KarstExpense, i);

      if (expense->latest > 0)
        json_object_set_int_member (object, expense->name, expense->latest);
    }
  return object;
}

/* @session is NULL on the native core. */
static void
print_tick (const KarstProfile *profile, const KarstMachineState *state, int tick,
            const KarstSession *session)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  JsonObject *object = json_object_new ();

  json_node_take_object (root, object);
  json_object_set_int_member (object, "tick", tick);
  for (const KarstWatch *watch = profile->watches; watch < profile->watches + profile->n_watches;
       watch++)
    {
      const int value = karst_watch_read (watch, state);
      const char *name = karst_watch_value_name (watch, value);

      if (watch->type == KARST_WATCH_FLAG)
        json_object_set_boolean_member (object, watch->id, value);
      else if (name != NULL)
        json_object_set_string_member (object, watch->id, name);
      else
        json_object_set_int_member (object, watch->id, value);
    }
  if (session != NULL)
    json_object_set_int_member (object, "tstates", karst_session_get_tick (session, tick)->tstates);
  if (session != NULL && karst_session_get_profiler (session) != NULL)
    json_object_set_object_member (object, "by_symbol",
                                   describe_expenses (karst_session_get_profiler (session)));

  g_autofree char *line = json_to_string (root, FALSE);

  puts (line);
}

static void
play_native (const Run *run)
{
  g_autofree KarstMachineState *state = g_new0 (KarstMachineState, 1);
  KarstNative native;

  karst_native_start (&native, run->project, run->start.level, run->start.scroll,
                      run->start.placed ? run->start.altitude : AT_START);
  for (int tick = 1; tick <= run->ticks; tick++)
    {
      karst_native_tick (&native, keys_on (run, tick));
      karst_builtin_set_game (state, &native.game);
      print_tick (karst_target_get_profile (run->target), state, tick, NULL);
    }
}

static gboolean
play_z80 (const Run *run, const char *screenshot, GError **error)
{
  const KarstProfile *profile = karst_target_get_profile (run->target);
  g_autoptr (KarstSession) session =
      karst_session_new (run->target, run->project, &run->start, NULL, error);

  if (session == NULL)
    return FALSE;
  karst_session_set_profiling (session, run->by_symbol);
  for (int tick = 1; tick <= run->ticks; tick++)
    {
      karst_session_step (session, karst_profile_switches (profile, keys_on (run, tick)));
      print_tick (profile, karst_session_get_state (session), tick, session);
    }
  if (karst_target_missed_paging (run->target, karst_session_get_state (session)))
    karst_command_hint_at_paging (karst_session_get_state (session));
  return screenshot == NULL
         || karst_screen_write (karst_machine_screen (karst_session_get_state (session)),
                                screenshot, error);
}

static gboolean
check_options (const char *core, const char *input, int ticks, const char *screenshot,
               bool by_symbol, GError **error)
{
  const bool native = g_strcmp0 (core, "native") == 0;

  if (core != NULL && !native && !g_str_equal (core, "z80"))
    return karst_fail (error, KARST_ERROR_USAGE, _ ("the core is z80 or native, not “%s”"), core);
  if (native && screenshot != NULL)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("the native core has no screen"));
  if (native && by_symbol)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("the native core has no T-states"));
  if (ticks == G_MININT && input == NULL && screenshot == NULL)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("“play” needs --input or --ticks"));
  if (ticks != G_MININT && (ticks < 0 || ticks > KARST_MAX_SCRIPT_TICKS))
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s must be from 0 to %d"), "--ticks",
                       KARST_MAX_SCRIPT_TICKS);
  return TRUE;
}

static gboolean
run_command (GStrv argv, GError **error)
{
  int level = 1, ticks = G_MININT;
  gboolean by_symbol = FALSE;
  g_autofree char *input = NULL, *core = NULL, *screenshot = NULL, *rom = NULL, *machine = NULL;
  const GOptionEntry entries[] = {
    KARST_LEVEL_OPTION (&level),
    { "input", 0, 0, G_OPTION_ARG_FILENAME, &input, N_ ("The keys to press"), N_ ("SCRIPT") },
    { "ticks", 0, 0, G_OPTION_ARG_INT, &ticks, N_ ("How long to play"), "N" },
    { "core", 0, 0, G_OPTION_ARG_STRING, &core, N_ ("The build of the rules"), "z80|native" },
    { "by-symbol", 0, 0, G_OPTION_ARG_NONE, &by_symbol, N_ ("Say where each tick’s T-states go"),
      NULL },
    KARST_MACHINE_OPTION (&machine),
    KARST_SCREENSHOT_OPTION (&screenshot),
    KARST_ROM_OPTION (&rom),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_play, argv, entries, 1, error);
  g_autoptr (KarstProject) project = NULL;
  g_autoptr (KarstScript) script = NULL;
  g_autoptr (KarstTarget) target = NULL;
  KarstMachineChoice choice;

  if (arguments == NULL || !check_options (core, input, ticks, screenshot, by_symbol, error)
      || !karst_machine_choice_parse (machine, &choice, error)
      || !karst_command_check_screenshot (screenshot, error)
      || !karst_command_check_output (screenshot, input, error)
      || !karst_command_check_output (screenshot, rom, error)
      || (project = karst_project_load (arguments[0], error)) == NULL
      || !karst_command_check_level (project, arguments[0], level, error)
      || (script = input ? karst_command_read_script (input, error) : karst_script_new ()) == NULL
      || (target = karst_target_new (&project->target, rom, error)) == NULL)
    return FALSE;

  const Run run = {
    project,
    target,
    { .level = level - 1,
      .placed = script->has_start,
      .scroll = script->scroll,
      .altitude = script->altitude,
      .machine = choice },
    script->keys,
    ticks >= 0 ? ticks : (int) script->keys->len,
    by_symbol,
  };

  if (g_strcmp0 (core, "native") != 0)
    return play_z80 (&run, screenshot, error);
  if (!karst_target_has (target, KARST_FEATURE_RULES))
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, "%s",
                       karst_target_why_missing (target, KARST_FEATURE_RULES));
  play_native (&run);
  return TRUE;
}

const KarstCommand karst_command_play = {
  .name = "play",
  .arguments = N_ ("PROJECT"),
  .summary = N_ ("Play a level without a window, and print each tick as JSON"),
  .run = run_command,
};
