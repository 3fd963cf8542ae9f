/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's page of the rules, with what they come to in play. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_RULES_PAGE (karst_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstRulesPage, karst_rules_page, KARST, RULES_PAGE, AdwBin)

GtkWidget *karst_rules_page_new (KarstEditor *editor);
