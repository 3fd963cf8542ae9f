/* SPDX-License-Identifier: GPL-2.0-or-later */

/* When to pause: "fuel < 10", "mode = ladder", "$8000 changes", "hit", "death" or "refill". */

#pragma once

#include "playtest/session.h"

typedef enum
{
  KARST_BELOW = 1 << 0,
  KARST_EQUAL = 1 << 1,
  KARST_ABOVE = 1 << 2,
} KarstOrder;

/* Plain data. All zeros never fires. */
typedef struct
{
  KarstMarks marks;
  KarstWatch watch;
  KarstOrder order; /* how the watch may stand to @value; 0 for any change */
  int value;
  int previous;
} KarstCondition;

gboolean karst_condition_parse (KarstCondition *condition, const KarstProfile *profile,
                                const char *text, GError **error);

/* Call this after each tick, and after anything else that changes the machine. It gives true when
 * the condition has just come to hold. */
bool karst_condition_update (KarstCondition *condition, const KarstSession *session);
