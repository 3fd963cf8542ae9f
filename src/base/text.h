/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Users' text for machines that have only ASCII. */

#pragma once

#include <glib.h>

/* Without accents, and with a space for each control character. */
char *karst_text_to_ascii (const char *text);

/* The same in capitals, with nothing past "_", cut to fit @size bytes and padded with zeros. */
void karst_text_to_capitals (char *out, size_t size, const char *text);
