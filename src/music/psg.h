/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A .psg file: a log of what an AY chip was told in each frame. It loops from its start. */

#pragma once

#include "music/score.h"

bool karst_psg_recognise (const uint8_t *data, size_t size);
KarstScore *karst_psg_read (const uint8_t *data, size_t size, GError **error);
