/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "cli/command.h"
#include "machine/image.h"
#include "render/screen.h"
#include "target/profile.h"

static GArray *
read_keys (const char *path, GError **error)
{
  g_autoptr (KarstProfile) profile = karst_profile_new_builtin ();
  g_autofree char *text = path != NULL ? karst_command_read_text (path, error) : g_strdup ("");
  GArray *keys = text != NULL ? karst_profile_parse_keys (profile, text, error) : NULL;

  if (text != NULL && keys == NULL)
    karst_file_prefix_error (error, path);
  return keys;
}

static gboolean
run (GStrv argv, GError **error)
{
  int frames = -1;
  g_autofree char *rom = NULL, *script = NULL, *dump = NULL, *screenshot = NULL;
  const GOptionEntry entries[] = {
    { "frames", 0, 0, G_OPTION_ARG_INT, &frames, N_ ("How long to run"), "N" },
    KARST_ROM_OPTION (&rom),
    { "keys", 0, 0, G_OPTION_ARG_FILENAME, &script, N_ ("The keys to press, counted in frames"),
      N_ ("SCRIPT") },
    { "dump", 0, 0, G_OPTION_ARG_FILENAME, &dump, N_ ("Write the 48K of RAM"), N_ ("OUT") },
    KARST_SCREENSHOT_OPTION (&screenshot),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_run, argv, entries, 1, error);
  g_autoptr (KarstImage) image = NULL;
  g_autoptr (KarstMachine) machine = NULL;
  g_autoptr (GArray) keys = NULL;

  if (arguments == NULL)
    return FALSE;
  if (frames < 0 || frames > KARST_MAX_SCRIPT_TICKS)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s must be from 0 to %d"), "--frames",
                       KARST_MAX_SCRIPT_TICKS);
  if (!karst_command_check_output (dump, arguments[0], error)
      || !karst_command_check_output (dump, rom, error)
      || !karst_command_check_output (dump, script, error)
      || !karst_command_check_screenshot (screenshot, error)
      || (image = karst_image_load (arguments[0], error)) == NULL
      || (keys = read_keys (script, error)) == NULL
      || (machine = karst_image_start (image, KARST_MACHINE_AUTO, rom, error)) == NULL)
    return FALSE;

  KarstMachineState *state = karst_machine_get_state (machine);

  while (state->frame < (guint) frames)
    {
      karst_image_attend (image, state);
      state->switches =
          state->frame < keys->len ? g_array_index (keys, KarstSwitches, state->frame) : 0;
      karst_machine_run_frame (machine);
    }

  g_autoptr (GBytes) ram = g_bytes_new (&state->memory[KARST_RAM_START], KARST_RAM_SIZE);

  return (screenshot == NULL
          || karst_screen_write (&state->memory[KARST_SCREEN_ADDRESS], screenshot, error))
         && (dump == NULL || karst_file_write (dump, ram, error));
}

const KarstCommand karst_command_run = {
  .name = "run",
  .arguments = N_ ("IMAGE"),
  .summary = N_ ("Run any 48K tape or snapshot without a window"),
  .run = run,
};
