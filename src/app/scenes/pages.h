/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's pages on what the game says, shows and listens to. */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

GtkWidget *karst_words_page_new (KarstEditor *editor);
GtkWidget *karst_screens_page_new (KarstEditor *editor);
GtkWidget *karst_controls_page_new (KarstEditor *editor);
