/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the built-in rules are looking at, for drawing over the game. */

#pragma once

#include "playtest/session.h"

typedef enum
{
  KARST_PROBE_BODY,   /* the player */
  KARST_PROBE_FEELER, /* a cell that the player's next move would test */
  KARST_PROBE_HAZARD,
  KARST_PROBE_REACH, /* where a worker would be rescued */
} KarstProbeKind;

/* In the screen's pixels. */
typedef struct
{
  KarstProbeKind kind;
  int x, y, width, height;
} KarstProbe;

/* An array of KarstProbe. For another engine it has only the ship. */
GArray *karst_probes_find (const KarstSession *session);
