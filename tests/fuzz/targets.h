/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One function for each parser, which feeds it arbitrary bytes and aborts if it misbehaves. */

#pragma once

#include <glib.h>

/* @name is one of fuzz_target_names, which ends with NULL. */
void fuzz_run (const char *name, GBytes *input);

extern const char *const fuzz_target_names[];
