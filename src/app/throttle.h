/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keeps what merely reports on a stroke from being drawn with each of its steps. */

#pragma once

#include <glib-object.h>

#define KARST_TYPE_THROTTLE (karst_throttle_get_type ())
G_DECLARE_FINAL_TYPE (KarstThrottle, karst_throttle, KARST, THROTTLE, GObject)

/* The throttle belongs to @owner, which @update is called with until it is disposed of. */
KarstThrottle *karst_throttle_new (gpointer owner, GCallback update);

/* Updates at once, or as soon as a tenth of a second has passed since the last time. */
void karst_throttle_ask (KarstThrottle *self);
