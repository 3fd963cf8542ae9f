/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The projects that were opened or saved last. */

#pragma once

#include <glib.h>

/* Those that still exist, the latest first. */
GStrv karst_recent_list (void);
void karst_recent_add (const char *path);
