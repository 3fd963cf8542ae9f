/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A colour in the project is a Spectrum attribute. These are its parts. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define KARST_ATTRIBUTE_INK         0x07
#define KARST_ATTRIBUTE_PAPER       0x38
#define KARST_ATTRIBUTE_PAPER_SHIFT 3
#define KARST_ATTRIBUTE_BRIGHT      0x40

/* What a sprite brings to the cells that it is in. */
#define KARST_ATTRIBUTE_PEN (KARST_ATTRIBUTE_INK | KARST_ATTRIBUTE_BRIGHT)

#define KARST_BRIGHT_WHITE  0x47
#define KARST_MAX_ATTRIBUTE 0x7F /* nothing flashes */

/* The colour of one 8x8 cell of the art: KARST_FOLLOWS_LEVEL, or KARST_OWN_COLOUR with an
 * attribute. */
typedef uint8_t KarstCellColour;

#define KARST_FOLLOWS_LEVEL 0x00
#define KARST_OWN_COLOUR    0x80

/* Those of a 16x16 picture, by row and column. */
typedef struct
{
  KarstCellColour at[2][2];
} KarstCellColours;

/* The attribute of a cell that would have @usual if it followed the level. */
static inline uint8_t
karst_cell_attribute (KarstCellColour colour, uint8_t usual)
{
  return colour == KARST_FOLLOWS_LEVEL ? usual : colour & KARST_MAX_ATTRIBUTE;
}

/* @colour with the parts in @mask taken from @wanted; or it follows the level, if @wanted does. */
static inline KarstCellColour
karst_cell_recolour (KarstCellColour colour, uint8_t usual, uint8_t mask, KarstCellColour wanted)
{
  if (wanted == KARST_FOLLOWS_LEVEL)
    return KARST_FOLLOWS_LEVEL;
  return KARST_OWN_COLOUR | (karst_cell_attribute (colour, usual) & ~mask) | (wanted & mask);
}

static inline bool
karst_cell_colours_follow_level (KarstCellColours colours)
{
  return (colours.at[0][0] | colours.at[0][1] | colours.at[1][0] | colours.at[1][1])
         == KARST_FOLLOWS_LEVEL;
}

/* What a sprite drawn with @pen makes of a cell's attribute. Any paper but black shows its
 * brightness, so there the cell keeps its own, and no box is seen round the sprite. */
static inline uint8_t
karst_attribute_over (uint8_t pen, uint8_t cell)
{
  const uint8_t taken = cell & KARST_ATTRIBUTE_PAPER ? KARST_ATTRIBUTE_INK : KARST_ATTRIBUTE_PEN;

  return (pen & taken) | (cell & ~taken);
}

/* Whether ink and paper are one colour, so that no pixel can be seen. */
static inline bool
karst_attribute_is_plain (uint8_t attribute)
{
  return (attribute & KARST_ATTRIBUTE_INK)
         == (attribute & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT;
}

static inline uint8_t
karst_attribute_swap (uint8_t attribute)
{
  return (attribute & KARST_ATTRIBUTE_BRIGHT)
         | (attribute & KARST_ATTRIBUTE_INK) << KARST_ATTRIBUTE_PAPER_SHIFT
         | (attribute & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT;
}
