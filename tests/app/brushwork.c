/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/brushwork.h"

#include "app/art/bank-chooser.h"
#include "app/art/pixel-editor.h"

void
brushwork_choose_block (int corner, int other_corner)
{
  GtkWidget *bank = driver_find ("KarstBankChooser");
  const graphene_point_t from = karst_bank_chooser_locate (KARST_BANK_CHOOSER (bank), corner);
  const graphene_point_t to = karst_bank_chooser_locate (KARST_BANK_CHOOSER (bank), other_corner);

  driver_drag (bank, from.x, from.y, to.x, to.y, GDK_BUTTON_PRIMARY);
}

void
brushwork_choose (int index)
{
  brushwork_choose_block (index, index);
}

graphene_point_t
brushwork_locate (KarstCell pixel)
{
  return karst_pixel_editor_locate (KARST_PIXEL_EDITOR (driver_find ("KarstPixelEditor")), pixel);
}

void
brushwork_drag (KarstCell from, KarstCell to, guint button)
{
  const graphene_point_t start = brushwork_locate (from), end = brushwork_locate (to);

  driver_drag (driver_find ("KarstPixelEditor"), start.x, start.y, end.x, end.y, button);
}

guint32
brushwork_shown_at (int x, int y)
{
  const graphene_point_t point = brushwork_locate ((KarstCell){ x, y });

  return driver_pixel (driver_find ("KarstPixelEditor"), point.x, point.y);
}
