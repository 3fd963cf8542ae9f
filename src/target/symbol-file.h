/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The lists of symbols that pasmo, sjasmplus, z88dk and SDCC write. */

#pragma once

#include <glib.h>

#include "machine/memory.h"

typedef struct
{
  const char *name; /* interned, or static */
  KarstLocation location;
  bool is_constant; /* known not to be a label */
} KarstSymbol;

/* An array of KarstSymbol, in which a name may come more than once. Values that cannot be addresses
 * are left out. */
GArray *karst_symbol_file_parse (GBytes *file, GError **error);
