/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/demo.h"

#include "model/replay.h"
#include "rules/game.h"
#include "z80/cartridge.h"

#define TICKS_A_SECOND 25

void
karst_demo_append_steps (GByteArray *bytes, const KarstScript *script, guint max_ticks)
{
  const uint8_t *keys = script->keys->data;
  const guint n_ticks = MIN (script->keys->len, max_ticks);

  for (guint i = 0; i < n_ticks;)
    {
      uint8_t step[] = { 0, keys[i] };

      for (; i < n_ticks && keys[i] == step[1] && step[0] < UINT8_MAX; i++)
        step[0]++;
      g_byte_array_append (bytes, step, sizeof step);
    }
  g_byte_array_append (bytes, &(uint8_t){ 0 }, 1);
}

GByteArray *
karst_demo_get_attraction (const KarstProject *project)
{
  int index;
  const KarstReplay *replay = karst_project_find_demo (project, &index);
  g_autoptr (KarstScript) script =
      replay != NULL ? karst_script_parse (replay->script, NULL) : NULL;
  GByteArray *bytes = g_byte_array_new ();

  if (script == NULL)
    return bytes;

  const Attraction start = { index, script->scroll,
                             script->has_start ? script->altitude : AT_START };

  g_byte_array_append (bytes, (const uint8_t *) &start, sizeof start);
  karst_demo_append_steps (bytes, script, KARST_DEMO_SECONDS * TICKS_A_SECOND);
  return bytes;
}
