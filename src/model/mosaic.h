/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Pictures of one bank, laid side by side to be read and drawn on as one: a block of the bank, a
 * stamp, a terrain's tiles, or a single sprite. It may have holes, and may hold a picture twice. */

#pragma once

#include "model/drawing.h"
#include "model/picture.h"
#include "model/project.h"
#include "model/stamp.h"

#define KARST_MOSAIC_SIZE 16
#define KARST_NO_PICTURE  KARST_NO_TILE

typedef struct
{
  KarstBank bank;
  int tile_set;
  int columns; /* 0 if it is empty */
  int rows;
  int16_t pictures[KARST_MOSAIC_SIZE][KARST_MOSAIC_SIZE]; /* indices in the bank */
} KarstMosaic;

#define KARST_TYPE_MOSAIC (karst_mosaic_get_type ())
GType karst_mosaic_get_type (void);

KarstMosaic karst_mosaic_single (KarstBank bank, int index);
/* The block of the bank's grid that has these two pictures at opposite corners. */
KarstMosaic karst_mosaic_block (KarstBank bank, int corner, int other_corner);
/* As much of @stamp as fits. The air in a stamp that was taken from a map becomes holes. */
KarstMosaic karst_mosaic_from_stamp (const KarstStamp *stamp);
KarstStamp karst_mosaic_to_stamp (const KarstMosaic *mosaic);
/* The nearest mosaic that exists in @tile_set. It is empty only if its bank is. */
KarstMosaic karst_mosaic_clamp (const KarstMosaic *mosaic, const KarstArt *art, int tile_set);

bool karst_mosaic_equal (const KarstMosaic *a, const KarstMosaic *b);
bool karst_mosaic_has (const KarstMosaic *mosaic, int index);
/* Lists each picture once, and gives how many there are. */
int karst_mosaic_list (const KarstMosaic *mosaic, int indices[KARST_TILES]);
/* Each gives an index in the bank, or KARST_NO_PICTURE. */
int karst_mosaic_first (const KarstMosaic *mosaic);
int karst_mosaic_at (const KarstMosaic *mosaic, KarstCell pixel);
/* The first picture of a mosaic that is not empty. */
KarstPictureRef karst_mosaic_ref (const KarstMosaic *mosaic, int frame);

/* In pixels. It has as many frames as its longest picture; an empty one has no size, and one frame.
 */
KarstPictureShape karst_mosaic_shape (const KarstMosaic *mosaic, const KarstArt *art);
/* As it looks in a level whose own attribute is @level_colour. */
KarstDrawing karst_mosaic_read (const KarstMosaic *mosaic, const KarstArt *art, int frame,
                                uint8_t level_colour);
/* The same, only to be shown: another engine's tiles have no colours of their own. */
KarstDrawing karst_mosaic_show (const KarstMosaic *mosaic, const KarstProject *project, int frame,
                                uint8_t level_colour);
/* A picture that is there twice takes the changes made at both places. */
void karst_mosaic_write (const KarstMosaic *mosaic, KarstArt *art, int frame,
                         const KarstDrawing *drawing);

/* Exchanges ink and paper in each cell that @box touches, and inverts it in every frame, so that it
 * looks as it did. It then differs only under a sprite, which keeps a cell's paper. */
void karst_mosaic_swap_inks (const KarstMosaic *mosaic, KarstArt *art, KarstBox box,
                             uint8_t level_colour);

/* A bit for each KarstBehaviour that any of its tiles has. Tile 0 is always empty, so
 * it is never changed, and counts only where it is alone. */
guint karst_mosaic_get_behaviours (const KarstMosaic *mosaic, const KarstArt *art);
void karst_mosaic_set_behaviour (const KarstMosaic *mosaic, KarstArt *art,
                                 KarstBehaviour behaviour);
