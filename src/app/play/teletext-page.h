/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The level as a Mode 7 shaft. It follows the player during a play-test, and otherwise scrolls by
 * itself. */

#pragma once

#include "app/play/player-view.h"
#include "render/teletext.h"

#define KARST_TYPE_TELETEXT_PAGE (karst_teletext_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstTeletextPage, karst_teletext_page, KARST, TELETEXT_PAGE, KarstPlayerView)

GtkWidget *karst_teletext_page_new (KarstPlayer *player);

/* What is on show. */
const KarstPage *karst_teletext_page_get_page (KarstTeletextPage *self);
