/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "cli/command.h"
#include "machine/image.h"
#include "machine/recording.h"
#include "render/screen.h"
#include "target/profile.h"

typedef struct
{
  int frames;
  char *machine, *rom, *keys;
  char *dump, *screenshot, *sound;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->machine);
  g_free (options->rom);
  g_free (options->keys);
  g_free (options->dump);
  g_free (options->screenshot);
  g_free (options->sound);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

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

/* The two need not exist yet. */
static bool
name_one_file (const char *path, const char *other)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) other_file = g_file_new_for_path (other);

  return g_file_equal (file, other_file) || karst_file_is_same (path, other);
}

static gboolean
check_outputs (const Options *options, const char *image, GError **error)
{
  const char *const outputs[] = { options->dump, options->screenshot, options->sound };

  for (size_t i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      if (!karst_command_check_output (outputs[i], image, error)
          || !karst_command_check_output (outputs[i], options->rom, error)
          || !karst_command_check_output (outputs[i], options->keys, error))
        return FALSE;
      for (size_t k = 0; outputs[i] != NULL && k < i; k++)
        if (outputs[k] != NULL && name_one_file (outputs[i], outputs[k]))
          return karst_fail (error, KARST_ERROR_USAGE,
                             _ ("%s: each output needs a name of its own"), outputs[i]);
    }
  return TRUE;
}

static gboolean
check_options (const Options *options, const char *image, GError **error)
{
  const int most = options->sound != NULL ? KARST_MAX_RECORDED_FRAMES : KARST_MAX_SCRIPT_TICKS;

  if (options->frames < 0 || options->frames > most)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s must be from 0 to %d"), "--frames", most);
  return karst_command_check_screenshot (options->screenshot, error)
         && check_outputs (options, image, error);
}

/* @recording may be NULL. */
static void
run_frames (KarstMachine *machine, const KarstImage *image, uint32_t frames, const GArray *keys,
            KarstRecording *recording)
{
  KarstMachineState *state = karst_machine_get_state (machine);

  while (state->frame < frames)
    {
      karst_image_attend (image, state);
      state->switches =
          state->frame < keys->len ? g_array_index (keys, KarstSwitches, state->frame) : 0;
      karst_machine_run_frame (machine);
      if (recording != NULL)
        karst_recording_add_frame (recording);
    }
}

static gboolean
write_dump (const KarstMachineState *state, const char *path, GError **error)
{
  uint8_t *ram = g_malloc (KARST_RAM_SIZE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (ram, KARST_RAM_SIZE);

  for (int address = KARST_RAM_START; address < KARST_MEMORY_SIZE; address += KARST_BANK_SIZE)
    memcpy (&ram[address - KARST_RAM_START], &state->memory[karst_machine_locate (state, address)],
            KARST_BANK_SIZE);
  return karst_file_write (path, bytes, error);
}

static gboolean
write_outputs (const Options *options, const KarstMachineState *state, KarstRecording *recording,
               GError **error)
{
  g_autoptr (GBytes) sound = recording != NULL ? karst_recording_finish (recording) : NULL;

  return (options->screenshot == NULL
          || karst_screen_write (karst_machine_screen (state), options->screenshot, error))
         && (options->dump == NULL || write_dump (state, options->dump, error))
         && (sound == NULL || karst_file_write (options->sound, sound, error));
}

static gboolean
run (GStrv argv, GError **error)
{
  g_auto (Options) options = { .frames = -1 };
  const GOptionEntry entries[] = {
    { "frames", 0, 0, G_OPTION_ARG_INT, &options.frames, N_ ("How long to run"), "N" },
    KARST_MACHINE_OPTION (&options.machine),
    KARST_ROM_OPTION (&options.rom),
    { "keys", 0, 0, G_OPTION_ARG_FILENAME, &options.keys,
      N_ ("The keys to press, counted in frames"), N_ ("SCRIPT") },
    { "dump", 0, 0, G_OPTION_ARG_FILENAME, &options.dump,
      N_ ("Write the 48K of RAM that is paged in"), N_ ("OUT") },
    KARST_SCREENSHOT_OPTION (&options.screenshot),
    { "sound", 0, 0, G_OPTION_ARG_FILENAME, &options.sound,
      N_ ("Write the sound as .wav, or the AY’s registers as .psg"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_run, argv, entries, 1, error);
  g_autoptr (KarstImage) image = NULL;
  g_autoptr (KarstMachine) machine = NULL;
  g_autoptr (KarstRecording) recording = NULL;
  g_autoptr (GArray) keys = NULL;
  KarstMachineChoice choice;

  if (arguments == NULL || !karst_machine_choice_parse (options.machine, &choice, error)
      || !check_options (&options, arguments[0], error)
      || (image = karst_image_load (arguments[0], error)) == NULL
      || (keys = read_keys (options.keys, error)) == NULL
      || (machine = karst_image_start (image, choice, options.rom, error)) == NULL
      || (options.sound != NULL
          && (recording = karst_recording_new (machine, options.sound, error)) == NULL))
    return FALSE;

  const KarstMachineState *state = karst_machine_get_state (machine);

  run_frames (machine, image, options.frames, keys, recording);
  karst_command_hint_at_paging (state);
  return write_outputs (&options, state, recording, error);
}

const KarstCommand karst_command_run = {
  .name = "run",
  .arguments = N_ ("IMAGE"),
  .summary = N_ ("Run any tape or snapshot without a window"),
  .run = run,
};
