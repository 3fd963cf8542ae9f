/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Plays a Pro Tracker 3 module, as Vortex Tracker saves them, into a score. */

#pragma once

#include "music/pt3-module.h"

KarstScore *karst_pt3_read (const uint8_t *data, size_t size, GError **error);
