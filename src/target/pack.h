/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project laid out in a Spectrum's memory for the built-in engine, as z80/memory.h draws it.
 *
 * What is resident is in every machine's first 48K. If the levels do not fit there, the first stays
 * where it can, the others go into a 128K's banks as far as they fit, and all of those others also
 * become files on the tape. Music is always in the banks, and takes its places there first. */

#pragma once

#include "machine/state.h"
#include "model/script.h"
#include "target/cargo.h"
#include "target/link.h"
#include "target/share.h"

typedef struct
{
  int only;                /* KARST_ALL_LEVELS, or as in KarstCargo */
  KarstModules modules;    /* to link even if no level needs them */
  const KarstScript *demo; /* what the game plays by itself as it starts, or NULL */
  int demo_level;
} KarstPackOptions;

typedef struct
{
  KarstCargo cargo;
  KarstLink link;
  Cartridge cartridge;
  Launch launch; /* as on the tape */
  Whereabouts whereabouts[KARST_MAX_LEVELS];

  int floor;                       /* the first address that data may take */
  int lowest;                      /* the first that it does; below @floor, the game is too big */
  int excess;                      /* the bytes by which it is too big for one 48K load, or 0 */
  int bank_used[KARST_RAM_BANKS];  /* at the top of each */
  int bank_music[KARST_RAM_BANKS]; /* how much of that, from the top, is music */
  int music_excess;                /* the bytes of the tunes that no bank has room for */
  bool has_all_pictures;           /* resident */
  KarstShares resident;
  KarstShares banked;

  uint8_t memory[KARST_N_LOCATIONS]; /* code and data, but not the cartridge or the launch */
} KarstPack;

/* @options may be NULL, for the whole game as it is released. There is always a result to measure;
 * the checks say whether it can be used. */
KarstPack *karst_pack_new (const KarstProject *project, const KarstPackOptions *options);
void karst_pack_free (KarstPack *pack);

/* Refuses a game that fits no machine in any way, and names its largest parts. */
gboolean karst_pack_check (const KarstPack *pack, GError **error);

/* The whole game with at least those @modules, or the level at @index alone if the whole fits no
 * machine. Fails if that level cannot be played. */
KarstPack *karst_pack_new_for_playtest (const KarstProject *project, int index,
                                        KarstModules modules, GError **error);

/* Whether all of the game is in the memory of that machine at once, and the same as a refusal. */
bool karst_pack_is_whole (const KarstPack *pack, KarstModel model);
gboolean karst_pack_check_whole (const KarstPack *pack, KarstModel model, GError **error);

/* The model asked for, or else a 48K if the whole game fits one and has no music. */
KarstModel karst_pack_choose_model (const KarstPack *pack, KarstMachineChoice choice);

/* The machine as it is once it has loaded the game, and is about to start it. */
void karst_pack_install (const KarstPack *pack, KarstMachineState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPack, karst_pack_free)
