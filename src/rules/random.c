/* SPDX-License-Identifier: MIT */

#include "rules/parts.h"

/* A 16-bit xorshift with shifts of 7, 9 and 8, whose period is 65,535. It is written out in bytes,
 * which the Z80 shifts far faster than words. */
uint8_t
random_byte (void)
{
  uint8_t low = (uint8_t) game.random;
  uint8_t high = (uint8_t) (game.random >> 8);

  high ^= (uint8_t) (high << 7) | (uint8_t) (low >> 1);
  low ^= (uint8_t) (low << 7);
  low ^= (uint8_t) (high >> 1);
  high ^= low;
  game.random = (uint16_t) (high << 8) | low;
  return high;
}
