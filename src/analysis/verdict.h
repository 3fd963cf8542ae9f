/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether a level can be finished without losing a life. */

#pragma once

#include <stdbool.h>

typedef enum
{
  KARST_PROVED,       /* such a route has been played to its end on the Z80 build */
  KARST_NEEDS_A_LIFE, /* none exists, but each worker and the exit have been reached */
  KARST_IMPOSSIBLE,   /* one of them cannot be reached, however many lives are spent */
  KARST_UNDECIDED,    /* none of these was shown in the time */
  KARST_N_VERDICTS,
} KarstVerdict;

/* "proved", "needs-a-life", "impossible" or "undecided". */
const char *karst_verdict_id (KarstVerdict verdict);

/* Translated, in lower case and with a capital. */
const char *karst_verdict_name (KarstVerdict verdict);
const char *karst_verdict_title (KarstVerdict verdict);

/* Whether it shows that there is no such route. */
bool karst_verdict_is_negative (KarstVerdict verdict);
