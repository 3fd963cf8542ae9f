/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tape or a snapshot of any program: what it loads, how to run it, and how to patch it. */

#pragma once

#include "machine/spectrum-file.h"

/* A CODE file on a tape, or another block once it has been placed. */
typedef struct
{
  KarstLocation address;
  uint16_t size;
  size_t offset; /* of its first byte in the file; the flag is before it and the parity after */
  int number;    /* among the tape's blocks of bytes, headers included, from 1 */
} KarstCodeBlock;

typedef struct
{
  GBytes *file;
  libspectrum_id_t type;
  KarstTape *tape;         /* NULL for a snapshot */
  GArray *blocks;          /* KarstCodeBlock, in loading order */
  GArray *other_blocks;    /* the same, for those that no header gives an address */
  KarstMachineState state; /* the snapshot; or the model that suits the tape, and memory as its
                            * blocks leave it */
} KarstImage;

/* Their usual extensions, ending with NULL. */
extern const char *const karst_image_suffixes[];

KarstImage *karst_image_new (GBytes *file, GError **error);

/* Errors start with the file's name. */
KarstImage *karst_image_load (const char *path, GError **error);
KarstImage *karst_image_copy (const KarstImage *image);
void karst_image_free (KarstImage *image);

/* Only a tape's loader knows which bank each block goes to, or where one without a header does.
 * This says that block @number goes to @location. */
gboolean karst_image_place_block (KarstImage *image, int number, KarstLocation location,
                                  GError **error);

/* The file that loads @memory. On a tape, each byte that differs is changed in the block that last
 * loads it, with that block's checksum, and nothing else changes. */
GBytes *karst_image_patch (const KarstImage *image, const uint8_t memory[KARST_N_LOCATIONS],
                           GError **error);

/* A machine with the snapshot restored, or just switched on with the tape in its deck. With
 * @rom_path NULL it takes the installed OpenSE ROM. A 48K snapshot runs on a 128K with its paging
 * locked, and a 128K one is refused on a 48K. */
KarstMachine *karst_image_start (const KarstImage *image, KarstMachineChoice choice,
                                 const char *rom_path, GError **error);

/* Call this before each frame of a tape's machine: it types LOAD "" when BASIC is ready. Gives
 * whether the tape is still to be loaded. */
bool karst_image_attend (const KarstImage *image, KarstMachineState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstImage, karst_image_free)
