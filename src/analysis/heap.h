/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A binary heap of numbers, which gives the one with the lowest priority first. */

#pragma once

#include <glib.h>
#include <stdint.h>

GArray *karst_heap_new (void);
void karst_heap_push (GArray *heap, int64_t priority, uint32_t item);

/* The heap must not be empty. */
uint32_t karst_heap_pop (GArray *heap);
