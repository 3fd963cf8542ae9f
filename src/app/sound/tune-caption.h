/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A line on a tune: where it plays, and its length and size. */

#pragma once

#include "model/project.h"

char *karst_tune_caption (const KarstProject *project, int index);
