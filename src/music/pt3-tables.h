/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Pro Tracker 3's pitches and volumes, which changed between its versions. A version is the digit
 * after "3.". */

#pragma once

#include <stdint.h>

#define KARST_PT3_N_NOTES       96
#define KARST_PT3_N_NOTE_TABLES 4

/* The tone period of each note, from the lowest C up. */
void karst_pt3_tune_notes (uint16_t periods[KARST_PT3_N_NOTES], int table, int version);

/* A sample's @level when its channel is at @volume. All three are from 0 to 15. */
int karst_pt3_scale_level (int level, int volume, int version);
