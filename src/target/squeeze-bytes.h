/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Packs any bytes as copies of earlier ones. The stream is a series of steps:
 *
 *   a number, 1 more than the count of plain bytes; those bytes;
 *   a bit: 1 to copy from as far back as the last step did, or 0 and then the distance, as a number
 *     that is 1 more than its high byte, and its low byte. A distance of 0 ends the stream;
 *   a number, 1 less than the count of bytes to copy. */

#pragma once

#include "target/bit-writer.h"

/* @size is below 64K. */
void karst_squeeze_bytes (KarstBitWriter *writer, const uint8_t *data, int size);
