/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

/* Takes up the user's locale and Karst's translations. Each program calls this first. */
void karst_i18n_init (void);
