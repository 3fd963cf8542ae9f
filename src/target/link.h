/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Places a choice of the engine's modules below its core, and joins them up. The code depends on
 * that choice alone, so a live edit that keeps it changes no code. */

#pragma once

#include "machine/memory.h"
#include "target/modules.h"
#include "target/symbol-file.h"

typedef struct
{
  KarstModules modules;
  uint16_t addresses[KARST_MAX_MODULES]; /* where each of those runs */
  int lowest;                            /* the first address of code */
  int end;                               /* just past the core's variables */
  int menu_size;                         /* unpacked; it runs at STAGE_AT */
} KarstLink;

KarstLink karst_link (KarstModules modules);

/* Writes the code of each module in @which, and leaves their variables as they are. */
void karst_link_write (const KarstLink *link, KarstModules which,
                       uint8_t memory[KARST_MEMORY_SIZE]);

/* The modules of @link that run between games, in place of the stage. */
KarstModules karst_link_get_menu (const KarstLink *link);

/* The address of a C global, or 0. The core's are also macros in z80/engine-image.h. */
uint16_t karst_link_find (const KarstLink *link, const char *name);

/* KarstSymbol, for each routine. */
GArray *karst_link_list_routines (const KarstLink *link);
