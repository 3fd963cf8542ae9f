/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A .wav file of mono samples. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* Takes over @samples, which are unsigned bytes or signed words, as @sample_size says. */
GBytes *karst_wave_new (GByteArray *samples, uint32_t rate, uint16_t sample_size);
