/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The CODE files of a built-in game's tape. z80/cartridge.h describes those that the engine loads
 * for itself. */

#pragma once

#include "target/pack.h"

typedef enum
{
  KARST_FILE_GAME,  /* all that is resident; BASIC loads it and calls its start */
  KARST_FILE_TITLE, /* its picture */
  KARST_FILE_BANK,
  KARST_FILE_LEVEL,
  KARST_FILE_ENDING, /* likewise */
} KarstFileKind;

typedef struct
{
  KarstFileKind kind;
  int number; /* of the bank, or the level's index */
  uint16_t address;
  uint16_t tag; /* the last word of its header */
  GBytes *bytes;
} KarstGameFile;

/* KarstGameFile, in the tape's order. The pack must have passed its check. */
GArray *karst_pack_list_files (const KarstPack *pack);

/* The level with its tile set. The caller takes .bytes. */
KarstGameFile karst_pack_get_level_file (const KarstPack *pack, int index);

/* Whether some machine never shows @picture, which is a PICTURE_ of z80/cartridge.h. */
bool karst_pack_leaves_out (const KarstPack *pack, int picture);
/* A translated sentence on a picture that is not resident, and the same for each of those. */
char *karst_pack_describe_picture (const KarstPack *pack, int picture);
void karst_pack_describe_pictures (const KarstPack *pack, GPtrArray *sentences);

/* What BASIC must pass to CLEAR, and then call. */
int karst_game_clear_address (void);
int karst_game_entry (void);
