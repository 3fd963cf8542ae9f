/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

bool
hazard_is_touched (void)
{
  const uint8_t last = ROW_OF (body.bottom);

  for (uint8_t row = ROW_OF (body.top); row <= last; row++)
    if (cell_at (body.left, row) == CELL_HAZARD || cell_at (body.right, row) == CELL_HAZARD)
      return true;
  return false;
}
