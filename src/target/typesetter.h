/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Writes text as the lines of a card, which z80/cards.h describes. */

#pragma once

#include "model/project.h"

#define KARST_N_CODES 256

typedef enum
{
  KARST_LINE_TALL = 1 << 0,   /* over two rows, of which the lower is not bright */
  KARST_LINE_BANNER = 1 << 1, /* with a space at each end, and bright all over */
  KARST_LINE_BAND = 1 << 2,   /* with spaces out to both edges of the screen */
  KARST_LINE_SPACED = 1 << 3, /* with a row left free below */
} KarstLineStyle;

typedef struct
{
  const KarstProject *project;
  bool has_pilot; /* so the player needs to know how to land */
  GByteArray *bytes;
  bool *used; /* KARST_N_CODES: it marks each code that it writes */

  /* Of what comes next. */
  uint8_t colour;
  int row;
} KarstTypesetter;

void karst_typeset_shade (KarstTypesetter *setter, KarstShade shade);

/* Only the codes of @text, and their ending 0. */
void karst_typeset_codes (KarstTypesetter *setter, const char *text);
/* One line from column @x. It stays on its row, and leaves the engine at its end. */
void karst_typeset_at (KarstTypesetter *setter, int x, const char *line);

/* These move down past what they write. */
void karst_typeset_centre (KarstTypesetter *setter, char *const *lines, KarstLineStyle style);
/* A line across the screen, @width columns long. */
void karst_typeset_rule (KarstTypesetter *setter, int width, KarstLineStyle style);

int karst_typeset_width (const char *line);
