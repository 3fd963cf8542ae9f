/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One way to name, read and change any picture in the art, whichever bank holds it. */

#pragma once

#include <glib-object.h>

#include "model/art.h"

typedef enum
{
  KARST_BANK_TILES,
  KARST_BANK_PIECES,
  KARST_BANK_SPRITES,
  KARST_BANK_DECOR,
  KARST_BANK_ENEMIES,
  KARST_BANK_FONT,
  KARST_BANK_SCREENS, /* too large for a KarstBitmap: they are read and changed only as mosaics */
  KARST_N_BANKS,
} KarstBank;

#define KARST_TYPE_BANK (karst_bank_get_type ())
GType karst_bank_get_type (void);

/* How a bank is set out in a grid. */
typedef struct
{
  int columns;
  int picture_size; /* the most that one is wide or tall */
  bool numbered;    /* its pictures go by numbers, not names, and join up into larger ones */
} KarstBankLayout;

typedef struct
{
  KarstBank bank;
  int index;
  int frame;
  int tile_set; /* of a tile or a piece */
} KarstPictureRef;

typedef struct
{
  int width;
  int height;
  int n_frames;
} KarstPictureShape;

const KarstBankLayout *karst_bank_layout (KarstBank bank);
int karst_bank_size (const KarstArt *art, KarstBank bank);

KarstPictureShape karst_picture_shape (const KarstArt *art, KarstPictureRef ref);
KarstBitmap karst_picture_get (const KarstArt *art, KarstPictureRef ref);
/* Pixels outside the picture's shape are dropped. */
void karst_picture_set (KarstArt *art, KarstPictureRef ref, const KarstBitmap *bitmap);
/* Translated, as in “Tile $1F”. */
char *karst_picture_title (const KarstArt *art, KarstPictureRef ref);

/* The attribute of the picture's cells that follow the level, where the level has @level_colour. */
uint8_t karst_picture_colour (const KarstArt *art, KarstPictureRef ref, uint8_t level_colour);
/* Whether a bank's pictures are drawn with a pen: sprites, decor and enemies. */
bool karst_bank_has_pens (KarstBank bank);
void karst_picture_set_pen (KarstArt *art, KarstPictureRef ref, uint8_t pen);

/* Whether each cell of a bank's pictures can have a colour of its own. It is the same in every
 * frame. */
bool karst_bank_has_cell_colours (KarstBank bank);
/* Cells that the picture lacks, or that cannot have a colour, follow the level. */
KarstCellColours karst_picture_get_colours (const KarstArt *art, KarstPictureRef ref);
void karst_picture_set_colours (KarstArt *art, KarstPictureRef ref, KarstCellColours colours);

void karst_picture_swap_frames (KarstArt *art, KarstPictureRef ref, int other_frame);
/* Whether the designer chooses how many frames a bank's pictures have. */
bool karst_bank_frames_vary (KarstBank bank);
int karst_bank_max_frames (KarstBank bank);
/* Fails if a picture with @n_frames can have no more. */
gboolean karst_bank_check_room_for_frame (KarstBank bank, int n_frames, GError **error);
/* Goes on round the loop of frames until there are @n_frames, which the bank must allow. */
void karst_picture_repeat_frames (KarstArt *art, KarstPictureRef ref, int n_frames);
/* Put a copy of the frame after it, and remove it; or say why that cannot be. */
gboolean karst_picture_duplicate_frame (KarstArt *art, KarstPictureRef ref, GError **error);
gboolean karst_picture_remove_frame (KarstArt *art, KarstPictureRef ref, GError **error);
