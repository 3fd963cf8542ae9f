/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The ROMs, which Karst does not ship. */

#pragma once

#include "machine/state.h"

/* Gives a machine at power-on the ROM file at @path, or with NULL the installed OpenSE. Either
 * model takes either size of file: 16K of BASIC, or the 128K's editor followed by its BASIC. */
gboolean karst_rom_install (KarstMachineState *state, const char *path, GError **error);
