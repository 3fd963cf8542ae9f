/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/sounds.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "model/tunes.h"

/* In the beeper's units. The engine sounds in just those ticks that scroll, and have least time. */
#define EFFECT_BURST 130
#define MOTOR_BURST  30

int
karst_sounds_find_tune (const KarstProject *project, int cue)
{
  return karst_project_find_tune (project, cue == CUE_TITLE ? KARST_TITLE_TUNE
                                           : cue == CUE_ENDING
                                               ? KARST_ENDING_TUNE
                                               : project->levels[cue - CUE_FIRST_LEVEL].tune);
}

SoundEffect
karst_sounds_get_effect (const KarstProject *project, int index)
{
  const int16_t *values = project->effects[index].values;

  return (SoundEffect){
    .events = karst_sound_effect_describe (index)->events,
    .period = karst_sound_effect_half_period (values[KARST_SOUND_PITCH]),
    .slide = (int8_t) -values[KARST_SOUND_SWEEP],
    .ticks = values[KARST_SOUND_LENGTH],
    .noise = values[KARST_SOUND_NOISE],
    .volume = values[KARST_SOUND_VOLUME],
    .burst = index == KARST_ENGINE_SOUND ? MOTOR_BURST : EFFECT_BURST,
  };
}

GByteArray *
karst_sounds_list_effects (const KarstProject *project)
{
  const uint16_t end = 0;
  GByteArray *bytes = g_byte_array_new ();

  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    {
      const SoundEffect effect = karst_sounds_get_effect (project, i);

      if (effect.events != 0 && effect.ticks > 0)
        g_byte_array_append (bytes, (const uint8_t *) &effect, sizeof effect);
    }
  return g_byte_array_append (bytes, (const uint8_t *) &end, sizeof end);
}

static bool
plays_any (const KarstProject *project, bool needs_melody)
{
  for (int i = 0; i < project->n_tunes; i++)
    if (karst_project_plays_tune (project, i))
      {
        g_autoptr (KarstPackedTune) packed = karst_tune_pack (&project->tunes[i]);

        if (needs_melody ? packed->melody != NULL : packed->error == NULL)
          return true;
      }
  return false;
}

bool
karst_sounds_have_music (const KarstProject *project)
{
  return plays_any (project, false);
}

bool
karst_sounds_have_melody (const KarstProject *project)
{
  return plays_any (project, true);
}

bool
karst_sounds_have_noise (const KarstProject *project)
{
  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    if (project->effects[i].values[KARST_SOUND_NOISE] > 0
        && project->effects[i].values[KARST_SOUND_LENGTH] > 0)
      return true;
  return false;
}

bool
karst_sounds_have_motor (const KarstProject *project)
{
  return project->effects[KARST_ENGINE_SOUND].values[KARST_SOUND_LENGTH] > 0;
}

gboolean
karst_sounds_check_tune (const KarstProject *project, int index, GError **error)
{
  g_autoptr (KarstPackedTune) packed = karst_tune_pack (&project->tunes[index]);

  return packed->error == NULL
         || karst_fail (error, packed->error->code, _ ("the tune “%s” cannot be played: %s"),
                        project->tunes[index].name, packed->error->message);
}

gboolean
karst_sounds_check (const KarstProject *project, GError **error)
{
  for (int i = 0; i < project->n_tunes; i++)
    if (karst_project_plays_tune (project, i) && !karst_sounds_check_tune (project, i, error))
      return FALSE;
  return TRUE;
}
