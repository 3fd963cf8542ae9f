/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Plays a route on the Z80 build, from the start of the level at @index. */

#pragma once

#include "analysis/deadline.h"
#include "model/project.h"

typedef enum
{
  KARST_CONFIRMED,   /* it finished the level without losing a life */
  KARST_REFUTED,     /* it did not */
  KARST_INTERRUPTED, /* the deadline came first */
  KARST_UNPLAYABLE,  /* the game cannot be built, and the error says why */
} KarstConfirmation;

/* Runs the whole game, and stores the time that the route takes on a Spectrum in @seconds. */
KarstConfirmation karst_confirm_timed (const KarstProject *project, int index,
                                       const GByteArray *keys, const KarstDeadline *deadline,
                                       double *seconds, GError **error);

/* Runs the same build's rules without its drawing, which is most of a tick's work. */
KarstConfirmation karst_confirm_unseen (const KarstProject *project, int index,
                                        const GByteArray *keys, const KarstDeadline *deadline,
                                        GError **error);
