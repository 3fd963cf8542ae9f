/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Spectrum's forty keys and a Kempston stick, as one set of bits. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* Five bits for each half row of the matrix, in the order of address lines 8 to 15, and then the
 * stick's five as its port gives them. */
typedef uint64_t KarstSwitches;

#define KARST_HALF_ROWS        8
#define KARST_KEYS_IN_HALF_ROW 5
#define KARST_STICK_SHIFT      (KARST_HALF_ROWS * KARST_KEYS_IN_HALF_ROW)

/* Reads names joined by "+", in any letter case: A to Z, 0 to 9, ENTER, SPACE, CAPS, SYMBOL,
 * STICK-RIGHT, STICK-LEFT, STICK-DOWN, STICK-UP, STICK-FIRE and NONE. */
gboolean karst_switches_parse (const char *text, KarstSwitches *switches, GError **error);

/* The name of one bit, in capitals. */
const char *karst_switch_name (int bit);

/* The keys that type @character, such as SYMBOL+P for a quote or CAPS+0 for a backspace; 0 if
 * there are none. */
KarstSwitches karst_switches_for_character (gunichar character);
