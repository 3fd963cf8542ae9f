/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

/* Of two that are near, the first is read. */
void
signs_check (void)
{
  const Cell *sign = cave->signs;

  game.sign = 0;
  for (uint8_t number = 1; number <= cave->n_signs; number++, sign++)
    if (IS_NEAR (sign->column, body.left, SIGN_COLUMNS, SIGN_COLUMNS + 1)
        && IS_NEAR (sign->row, ROW_OF (body.top), SIGN_ROWS, SIGN_ROWS))
      {
        game.sign = number;
        return;
      }
}
