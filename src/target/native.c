/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/native.h"

#include "target/cave.h"

void
karst_native_start (KarstNative *native, const KarstProject *project, int index, uint8_t scroll,
                    uint8_t altitude)
{
  native->project = project;
  karst_cave_init (&native->cave, project, index);
  host_start (&native->game, &native->cave, index, scroll, altitude);
}

void
karst_native_tick (KarstNative *native, uint8_t keys)
{
  host_tick (&native->game, &native->cave, keys);
  if (native->game.events & EVENT_NEXT_LEVEL)
    {
      karst_cave_init (&native->cave, native->project, native->game.level);
      host_enter_level (&native->game, &native->cave);
    }
}
