/* SPDX-License-Identifier: MIT */

/* The sound of the ship's engine, which gives way to every other effect. */

#include "z80/engine.h"

void
motor_start (SoundEffect *playing)
{
  if (game.mode == MODE_SHIP && !game.hold && game.fuel
      && (game.keys & (KEY_LEFT | KEY_RIGHT | KEY_THRUST)))
    *playing = *(const SoundEffect *) at_address (cartridge.motor);
}
