/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where an engine keeps its levels: the "data" of a profile. */

#pragma once

#include "base/json.h"

typedef struct
{
  uint16_t address;
  int level_step;
  int columns;
  int rows;
  int column_step;
  int row_step;
} KarstMapLayout;

typedef struct
{
  int n_levels;
  KarstMapLayout map;
} KarstLayout;
