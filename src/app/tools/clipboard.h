/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Parts of levels on the clipboard. Each has its tile set with it, so that it keeps its look in a
 * level with another, in any window. */

#pragma once

#include "app/tools/hand.h"

void karst_clipboard_copy (KarstEditor *editor, const KarstClip *clip);
/* Puts the clip in @hand. Bringing the tiles that the level's set lacks is an undo step. */
void karst_clipboard_paste (KarstHand *hand);
