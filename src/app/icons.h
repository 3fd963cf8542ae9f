/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Gets GTK's icon theme ready for the first window. */

#pragma once

/* Call it once, at the end of start-up. */
void karst_icons_prepare (void);
