/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/names.h"

#include <glib/gi18n.h>

static const struct
{
  const char *key, *lever, *door, *bridge;
} names[] = {
  { N_ ("the red key"), N_ ("the red switch"), N_ ("the red door"), N_ ("the red bridge") },
  { N_ ("the green key"), N_ ("the green switch"), N_ ("the green door"), N_ ("the green bridge") },
  { N_ ("the cyan key"), N_ ("the cyan switch"), N_ ("the cyan door"), N_ ("the cyan bridge") },
  { N_ ("the yellow key"), N_ ("the yellow switch"), N_ ("the yellow door"),
    N_ ("the yellow bridge") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (names) == N_CHANNELS);

const char *
karst_name_key (int channel)
{
  return _ (names[channel].key);
}

const char *
karst_name_switch (int channel)
{
  return _ (names[channel].lever);
}

const char *
karst_name_opener (const Cave *level, int channel)
{
  for (int i = 0; i < level->n_pickups; i++)
    if (level->pickups[i].effect == channel)
      return karst_name_key (channel);
  return karst_name_switch (channel);
}

const char *
karst_name_door (const Cave *level, int channel)
{
  for (int i = 0; i < level->n_doors; i++)
    if (level->doors[i].channel == channel && level->doors[i].opener)
      return _ (names[channel].door);
  return _ (names[channel].bridge);
}
