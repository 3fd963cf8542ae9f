/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The driver's mouse in the Art view: on the bank's pictures, and on the editor's pixels. */

#pragma once

#include "app/driver.h"

void brushwork_choose (int index);
void brushwork_choose_block (int corner, int other_corner);

graphene_point_t brushwork_locate (KarstCell pixel);
void brushwork_drag (KarstCell from, KarstCell to, guint button);
/* As 0xRRGGBB. */
guint32 brushwork_shown_at (int x, int y);
