/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/peril.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id, *title;
} perils[] = {
  [KARST_PERIL_WALL] = { "wall", N_ ("Hitting a wall") },
  [KARST_PERIL_FUEL] = { "fuel", N_ ("Running dry") },
  [KARST_PERIL_FALL] = { "fall", N_ ("A fall") },
  [KARST_PERIL_HAZARD] = { "hazard", N_ ("A hazard") },
  [KARST_PERIL_BULLET] = { "bullet", N_ ("A bullet") },
  [KARST_PERIL_BOSS] = { "boss", N_ ("The boss") },
  [KARST_PERIL_ENEMY] = { "enemy", N_ ("An enemy") },
  [KARST_PERIL_STRANDED] = { "stranded", N_ ("No way on") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (perils) == KARST_N_PERILS);

const char *
karst_peril_id (KarstPeril peril)
{
  return perils[peril].id;
}

const char *
karst_peril_title (KarstPeril peril)
{
  return _ (perils[peril].title);
}
