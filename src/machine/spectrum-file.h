/* SPDX-License-Identifier: GPL-2.0-or-later */

/* libspectrum, with its errors as GErrors. */

#pragma once

#include <glib.h>
#include <libspectrum.h>

#include "machine/machine.h"

/* The kind of tape or snapshot that @bytes are meant to be, by content alone, or
 * LIBSPECTRUM_ID_UNKNOWN. */
libspectrum_id_t karst_spectrum_identify (GBytes *bytes);
bool karst_spectrum_is_tape (libspectrum_id_t type);

libspectrum_tape *karst_spectrum_new_tape (void);
libspectrum_tape *karst_spectrum_read_tape (GBytes *bytes, GError **error);
GBytes *karst_spectrum_write_tape (libspectrum_tape *tape, libspectrum_id_t type, GError **error);

/* Sets the model, RAM, processor, ports and AY, and leaves the rest of @state. */
gboolean karst_spectrum_read_snapshot (GBytes *bytes, KarstMachineState *state, GError **error);
GBytes *karst_spectrum_write_snapshot (const KarstMachineState *state, libspectrum_id_t type,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (libspectrum_tape, libspectrum_tape_free)
