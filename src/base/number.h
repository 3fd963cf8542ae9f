/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <glib.h>

/* Reads a whole number from @min to @max, written as 24820, 0x60F4 or $60F4. */
gboolean karst_number_parse (const char *text, int min, int max, int *number, GError **error);
