/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Addresses as profiles and users write them: a number or a symbol, with an optional "+N", and in
 * front an optional bank, as in "3:$C000". Without a bank, $C000 to $FFFF are in bank 0. */

#pragma once

#include "base/json.h"
#include "machine/hardware.h"
#include "machine/memory.h"

/* In place of the location of a name that the assembler gives to several. */
#define KARST_AMBIGUOUS (-1)

/* What a profile's addresses may name. */
typedef struct
{
  GHashTable *symbols; /* name to KarstLocation, as GINT_TO_POINTER */
  KarstModel model;
} KarstAddressSpace;

gboolean karst_address_parse (GHashTable *symbols, const char *text, KarstLocation *location,
                              GError **error);

/* Reads @object's member @name. */
KarstLocation karst_address_from_json (const KarstAddressSpace *space, const KarstJson *object,
                                       const char *name);

/* The same for @size bytes, all of which must be in RAM. On a 128K they may run on from the top of
 * one bank into the next of 0, 1, 3, 4, 6 and 7. Gives 0 after a fault. */
KarstLocation karst_span_from_json (const KarstAddressSpace *space, const KarstJson *object,
                                    const char *name, int size);
