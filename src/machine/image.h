/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tape or a snapshot of any 48K program: what it loads, how to run it, and how to patch it. */

#pragma once

#include "machine/spectrum-file.h"

/* A CODE file on a tape. */
typedef struct
{
  uint16_t address;
  uint16_t size;
  size_t offset; /* of its first byte in the file; the flag is before it and the parity after */
} KarstCodeBlock;

typedef struct
{
  GBytes *file;
  libspectrum_id_t type;
  KarstTape *tape;         /* NULL for a snapshot */
  GArray *blocks;          /* KarstCodeBlock, in loading order */
  KarstMachineState state; /* the snapshot, or memory as the blocks leave it */
} KarstImage;

/* Their usual extensions, ending with NULL. */
extern const char *const karst_image_suffixes[];

KarstImage *karst_image_new (GBytes *file, GError **error);

/* Errors start with the file's name. */
KarstImage *karst_image_load (const char *path, GError **error);
void karst_image_free (KarstImage *image);

/* The file that loads @memory. On a tape, each byte that differs is changed in the block that last
 * loads it, with that block's checksum, and nothing else changes. */
GBytes *karst_image_patch (const KarstImage *image, const uint8_t memory[KARST_MEMORY_SIZE],
                           GError **error);

/* A machine with the snapshot restored, or just switched on with the tape in its deck. With
 * @rom_path NULL it takes the installed OpenSE ROM. */
KarstMachine *karst_image_start (const KarstImage *image, const char *rom_path, GError **error);

/* Call this before each frame of a tape's machine: it types LOAD "" when BASIC is ready. Gives
 * whether the tape is still to be loaded. */
bool karst_image_attend (const KarstImage *image, KarstMachineState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstImage, karst_image_free)
