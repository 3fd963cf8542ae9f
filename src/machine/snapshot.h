/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Moves a machine's state to and from libspectrum's. */

#pragma once

#include <libspectrum.h>

#include "machine/state.h"

/* Sets the model, RAM, processor, ports and AY, and leaves the rest of @state. @type is that of
 * the file that @snap came from. */
gboolean karst_snapshot_restore (libspectrum_snap *snap, libspectrum_id_t type,
                                 KarstMachineState *state, GError **error);
void karst_snapshot_take (libspectrum_snap *snap, const KarstMachineState *state);
