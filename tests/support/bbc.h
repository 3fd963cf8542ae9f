/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The scroller from an exported disc, under sim65. */

#pragma once

#include "render/teletext.h"
#include "support/scratch.h"

typedef struct
{
  KarstPage page;     /* as it was when Escape was pressed */
  uint8_t beyond[24]; /* what follows the screen, which starts as zeros */
  uint8_t printed[4]; /* through OSWRCH */
  uint8_t cursor[2];  /* the CRTC's register and value */
  uint8_t last_osbyte;
  uint8_t shadow_off[4]; /* as each byte was printed; the machine starts as after *SHADOW */
  uint64_t cycles;
} BbcRun;

/* Presses Escape after @frames redraws, and waits for the scroller to return. */
BbcRun bbc_run (Scratch *scratch, GBytes *disc, int frames);
