/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project packed for the built-in engine: all that lies below its code. docs/architecture.md has
 * the memory map. */

#pragma once

#include "machine/machine.h"
#include "model/script.h"
#include "target/stage.h"

/* What the BASIC loader passes to CLEAR. The game lies above it. */
#define KARST_BUILTIN_CLEAR 24319

#define KARST_ALL_LEVELS (-1)

/* In bytes. */
typedef struct
{
  int capacity; /* all that a loader can fill */
  int engine;   /* code, variables and buffers */
  int shared;   /* tiles, sprites and decor that are in use, the title, a demo */
  int levels[KARST_MAX_LEVELS];
  int used; /* the sum of the three above */
  int free; /* negative when the game is too big */
} KarstBudget;

typedef struct
{
  KarstBudget budget;
  bool tiles[KARST_TILES]; /* those that are packed */
  uint16_t decor_frames[KARST_MAX_DECOR_TYPES];
  int only;
  int lowest; /* the first address in use */
  Cartridge cartridge;
  uint8_t memory[KARST_MEMORY_SIZE]; /* by address, up to the cartridge */
} KarstPack;

/* Packs every level, or @only that index, which is then the game's last. @demo may be NULL. It
 * always gives a budget; karst_pack_check() says whether the rest can be used. */
KarstPack *karst_pack_new (const KarstProject *project, int only, const KarstScript *demo);

/* Refuses a game that is too big, with the bytes over and each level's share, and a level that
 * shows too many pictures. */
gboolean karst_pack_check (const KarstPack *pack, const KarstProject *project, GError **error);
gboolean karst_pack_check_pictures (const KarstProject *project, int index, GError **error);

/* The level as the engine unpacks it. */
void karst_pack_get_stage (const KarstPack *pack, const KarstProject *project, int index,
                           KarstStage *stage);

/* Writes the data, the cartridge and the engine's code, from .lowest to the address given back. */
int karst_pack_install (const KarstPack *pack, uint8_t memory[KARST_MEMORY_SIZE]);

KarstBudget karst_pack_measure (const KarstProject *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPack, g_free)
