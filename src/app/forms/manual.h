/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The manual: the pages of docs/, which are compiled in. */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_MANUAL (karst_manual_get_type ())
G_DECLARE_FINAL_TYPE (KarstManual, karst_manual, KARST, MANUAL, AdwWindow)

/* There is one, and it has no parent: it is read beside any window, and outlives the start page. */
void karst_manual_show (void);
