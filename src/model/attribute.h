/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A colour in the project is a Spectrum attribute. These are its parts. */

#pragma once

#define KARST_ATTRIBUTE_INK         0x07
#define KARST_ATTRIBUTE_PAPER       0x38
#define KARST_ATTRIBUTE_PAPER_SHIFT 3
#define KARST_ATTRIBUTE_BRIGHT      0x40

/* What a sprite brings to the cells that it is in. */
#define KARST_ATTRIBUTE_PEN (KARST_ATTRIBUTE_INK | KARST_ATTRIBUTE_BRIGHT)

#define KARST_BRIGHT_WHITE 0x47
