/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The built-in engine's profile, made from the linker's symbols and the layout of a Game. */

#pragma once

#include <glib.h>

/* As JSON. */
GBytes *karst_builtin_profile (void);
