/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Z80 source, for pasmo, that both a test and a benchmark run. */

#pragma once

/* One step of scrolling as the 1985 game does it: 128 block moves of 31 bytes, then the attributes,
 * then 16 new tiles. */
extern const char original_scroll[];
