/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/audition.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "model/tunes.h"
#include "music/packed-tune.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define MAX_STARTING_FRAMES 500
#define MOTOR_TICKS         40 /* for which the ship is flown */
#define TAIL_TICKS          3

struct KarstAudition
{
  KarstMachine *machine;
  const KarstSoundEffectKind *effect; /* NULL for a tune */
  int tick;
  int n_ticks;
};

/* An empty cave with a silent title tune. */
static KarstProject *
make_studio (void)
{
  KarstProject *project = karst_project_new ();

  karst_project_add_tune (project, KARST_TITLE_TUNE, NULL);
  return project;
}

static KarstAudition *
boot (const KarstProject *project, KarstModel model, bool at_title)
{
  const KarstStart start = {
    .machine = model == KARST_MODEL_128K ? KARST_MACHINE_128K : KARST_MACHINE_48K,
    .at_title = at_title,
  };
  KarstAudition *audition = g_new0 (KarstAudition, 1);

  audition->machine = karst_builtin_boot (project, &start, NULL);
  g_assert (audition->machine != NULL);
  return audition;
}

KarstAudition *
karst_audition_new_tune (const KarstTune *tune, KarstModel model, GError **error)
{
  g_autoptr (KarstPackedTune) packed = karst_tune_pack (tune);
  g_autoptr (KarstProject) project = make_studio ();

  if (packed->error != NULL)
    {
      g_propagate_error (error, g_error_copy (packed->error));
      return NULL;
    }
  if (model == KARST_MODEL_48K && packed->melody == NULL)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                   _ ("the beeper plays the first typed voice, and this tune has none"));
      return NULL;
    }
  karst_project_set_tune_notes (project, 0, karst_tune_get_notes (tune), NULL);
  karst_project_set_tune_file (project, 0, tune->file, tune->file_size, NULL);

  g_autoptr (KarstPack) pack = karst_builtin_pack (project, NULL, 0, error);

  if (pack == NULL)
    return NULL;

  KarstAudition *audition = boot (project, model, true);

  karst_machine_run_until (audition->machine, karst_link_find (&pack->link, "music_start"),
                           MAX_STARTING_FRAMES);
  karst_machine_set_output (audition->machine, KARST_OUTPUT_SOUND);
  return audition;
}

KarstAudition *
karst_audition_new_effect (const KarstProject *project, int index, KarstModel model)
{
  g_autoptr (KarstProject) studio = make_studio ();

  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    studio->effects[i].values[KARST_SOUND_LENGTH] = 0;
  studio->effects[index] = project->effects[index];

  KarstAudition *audition = boot (studio, model, false);

  audition->effect = karst_sound_effect_describe (index);
  audition->n_ticks = project->effects[index].values[KARST_SOUND_LENGTH] + TAIL_TICKS
                      + (index == KARST_ENGINE_SOUND ? MOTOR_TICKS : 0);
  karst_machine_set_output (audition->machine, KARST_OUTPUT_SOUND);
  return audition;
}

void
karst_audition_free (KarstAudition *audition)
{
  karst_machine_free (audition->machine);
  g_free (audition);
}

/* The engine is about to sound a tick, and is told that the effect's cause came about in it. */
static void
stage_cause (KarstAudition *audition)
{
  KarstMachineState *state = karst_machine_get_state (audition->machine);
  const KarstSoundEffectKind *effect = audition->effect;
  Game game = karst_builtin_get_game (state);

  game.events = audition->tick == 0 ? effect->events : 0;
  game.keys = effect->events == 0 && audition->tick < MOTOR_TICKS ? KEY_THRUST : 0;
  game.hold = effect->is_frozen ? HOLD_REFILL : HOLD_NONE;
  game.hold_ticks = REFILL_TICKS;
  karst_builtin_set_game (state, &game);
  audition->tick++;
}

bool
karst_audition_run_frame (KarstAudition *audition)
{
  static const KarstLocation stop = ENGINE_SOUND_UPDATE;

  while (karst_machine_run (audition->machine, &stop, audition->effect != NULL))
    stage_cause (audition);
  return audition->effect == NULL || audition->tick < audition->n_ticks;
}

KarstMachine *
karst_audition_get_machine (const KarstAudition *audition)
{
  return audition->machine;
}
