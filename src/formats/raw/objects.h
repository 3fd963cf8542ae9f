/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The blob “objects”: a level's settings, workers, enemies and decor, in fixed records. */

#pragma once

#include <glib.h>

#include "model/object-kind.h"

/* The bytes before the lists. */
#define KARST_SETTINGS_SIZE 12

/* A kind that this blob cannot hold whole, and how many of it the blob does hold. */
typedef struct
{
  KarstObjectKind kind;
  int n_held;
} KarstSpill;

/* In the order of the blob “things”, ending with KARST_OBJECT_NONE. */
extern const KarstSpill karst_spills[];

void karst_objects_blob_write (GByteArray *out, const KarstLevel *level);
/* @bytes must be as long as their counts say. */
gboolean karst_objects_blob_read (KarstLevel *level, const uint8_t *bytes, GError **error);
