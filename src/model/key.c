/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/key.h"

#include <stddef.h>

const char *const karst_key_ids[KARST_N_KEYS + 1] = { "right",  "left", "down",   "up", "fire",
                                                      "thrust", "turn", "giveup", NULL };
