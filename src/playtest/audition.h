/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One tune or effect, played by the built-in engine on a machine of its own, so that what is heard
 * is what the tape will play. */

#pragma once

#include "machine/machine.h"
#include "model/project.h"

typedef struct KarstAudition KarstAudition;

/* A 128K plays on its AY, and a 48K on its beeper. Each starts where the sound does. */
KarstAudition *karst_audition_new_tune (const KarstTune *tune, KarstModel model, GError **error);
KarstAudition *karst_audition_new_effect (const KarstProject *project, int index, KarstModel model);
void karst_audition_free (KarstAudition *audition);

/* Runs a frame, whose sound the machine then has. False once an effect is over; a tune loops. */
bool karst_audition_run_frame (KarstAudition *audition);
KarstMachine *karst_audition_get_machine (const KarstAudition *audition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstAudition, karst_audition_free)
