/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/recording.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/wave.h"

#define PSG_FRAME 0xFF

static const uint8_t psg_header[16] = { 'P', 'S', 'G', 0x1A };

struct KarstRecording
{
  KarstMachine *machine;
  bool is_psg;
  GByteArray *bytes; /* without a header */
  KarstAy ay;        /* as it was after the frame before */
};

static bool
has_extension (const char *path, const char *extension)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, extension);
}

static gboolean
check_format (const KarstHardware *hardware, const char *path, GError **error)
{
  if (has_extension (path, ".wav"))
    return TRUE;
  if (!has_extension (path, ".psg"))
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s: a recording’s name ends in .wav or .psg"),
                       path);
  return karst_port_exists (hardware->ay_write)
         || karst_fail (error, KARST_ERROR_USAGE,
                        _ ("%s: a 48K has no AY chip to record; choose the 128K, or .wav"), path);
}

static const KarstHardware *
hardware_of (KarstMachine *machine)
{
  return karst_hardware (karst_machine_get_state (machine)->model);
}

KarstRecording *
karst_recording_new (KarstMachine *machine, const char *path, GError **error)
{
  if (!check_format (hardware_of (machine), path, error))
    return NULL;

  KarstRecording *recording = g_new0 (KarstRecording, 1);

  recording->machine = machine;
  recording->is_psg = has_extension (path, ".psg");
  recording->bytes = g_byte_array_new ();
  if (!recording->is_psg)
    karst_machine_set_output (machine, KARST_OUTPUT_SOUND);
  return recording;
}

void
karst_recording_free (KarstRecording *recording)
{
  g_clear_pointer (&recording->bytes, g_byte_array_unref);
  g_free (recording);
}

/* Writing the shape restarts the envelope, so it counts even when the value stays the same. */
static void
add_registers (KarstRecording *recording, const KarstAy *ay)
{
  const KarstAy *before = &recording->ay;
  const bool is_first = recording->bytes->len == 0;

  g_byte_array_append (recording->bytes, &(uint8_t){ PSG_FRAME }, 1);
  for (int number = 0; number <= KARST_AY_SHAPE; number++)
    {
      const uint8_t write[] = { number, ay->registers[number] };

      if (number == KARST_AY_SHAPE ? ay->envelope_starts != before->envelope_starts
                                   : is_first || ay->registers[number] != before->registers[number])
        g_byte_array_append (recording->bytes, write, sizeof write);
    }
  recording->ay = *ay;
}

void
karst_recording_add_frame (KarstRecording *recording)
{
  if (recording->is_psg)
    add_registers (recording, &karst_machine_get_state (recording->machine)->ay);
  else
    g_byte_array_append (recording->bytes,
                         (const uint8_t *) karst_machine_get_sound (recording->machine),
                         KARST_FRAME_SAMPLES * sizeof (int16_t));
}

GBytes *
karst_recording_finish (KarstRecording *recording)
{
  GByteArray *bytes = g_steal_pointer (&recording->bytes);

  if (recording->is_psg)
    return g_byte_array_free_to_bytes (g_byte_array_prepend (bytes, psg_header, sizeof psg_header));
  return karst_wave_new (bytes, hardware_of (recording->machine)->sample_rate, sizeof (int16_t));
}
