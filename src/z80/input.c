/* SPDX-License-Identifier: MIT */

/* Each tick's keys: a demo's, or else the player's. */

#include "z80/engine.h"

static const uint8_t *demo;
static uint8_t demo_ticks;

void
input_follow (const uint8_t *steps)
{
  demo = steps;
  demo_ticks = 0;
}

bool
input_is_following (void)
{
  return demo != NULL;
}

/* A tick starts here. */
uint8_t
input_read (void)
{
  if (demo && demo_ticks == *demo)
    input_follow (demo + 2);
  if (!demo || !*demo)
    {
      demo = NULL;
      return keyboard_read ();
    }
  demo_ticks++;
  return demo[1];
}
