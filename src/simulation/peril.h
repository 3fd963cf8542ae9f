/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What takes a life, as a designer would put it. */

#pragma once

typedef enum
{
  KARST_PERIL_WALL,
  KARST_PERIL_FUEL,
  KARST_PERIL_FALL,
  KARST_PERIL_HAZARD,
  KARST_PERIL_BULLET,
  KARST_PERIL_BOSS,
  KARST_PERIL_ENEMY,
  KARST_PERIL_STRANDED, /* there is no way on, so the player gives up the life */
  KARST_N_PERILS,
} KarstPeril;

/* For JSON, and translated. */
const char *karst_peril_id (KarstPeril peril);
const char *karst_peril_title (KarstPeril peril);
