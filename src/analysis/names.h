/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the designer calls the things of each channel, translated, for the middle of a sentence. */

#pragma once

#include "rules/cave.h"

const char *karst_name_key (int channel);
const char *karst_name_switch (int channel);

/* Its key if it has one, or else its switch. */
const char *karst_name_opener (const Cave *level, int channel);

/* A bridge, if each of the channel's doors is shut while it is on. */
const char *karst_name_door (const Cave *level, int channel);
