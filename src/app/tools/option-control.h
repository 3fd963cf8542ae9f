/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/tools/options.h"

/* A control for the toolbar. It must be put where @options are the "options" actions. */
GtkWidget *karst_option_control_new (KarstToolOptions *options, const KarstToolOption *option);

/* The translated @title and its key, as in “Stamp (B)”. @key may be NULL. */
char *karst_title_with_key (const char *title, const char *key);
