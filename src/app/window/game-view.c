/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/game-view.h"

#include <glib/gi18n.h>

#include "app/arrangement.h"
#include "app/budget/budget-panel.h"
#include "app/enemies/enemies-page.h"
#include "app/players/difficulty-page.h"
#include "app/properties/rules-page.h"
#include "app/resources.h"
#include "app/scenes/pages.h"
#include "app/sound/sound-page.h"
#include "app/split.h"
#include "app/window/details-page.h"
#include "app/window/levels-page.h"
#include "app/window/tabs.h"

struct _KarstGameView
{
  AdwBin parent_instance;

  KarstTabs *tabs;
  AdwBin *budget_slot;
};

G_DEFINE_FINAL_TYPE (KarstGameView, karst_game_view, ADW_TYPE_BIN)

static GtkWidget *
build_difficulty (const KarstParts *parts)
{
  return karst_difficulty_page_new (parts->simulator);
}

static const KarstWindowPage pages[] = {
  { "levels", N_ ("Levels"), .for_parts = karst_levels_page_new },
  { "difficulty", N_ ("Difficulty"), .for_parts = build_difficulty },
  { "enemies", N_ ("Enemies"), .for_editor = karst_enemies_page_new },
  { "rules", N_ ("Rules"), .for_editor = karst_rules_page_new },
  { "words", N_ ("Words"), .for_editor = karst_words_page_new },
  { "screens", N_ ("Screens"), .for_editor = karst_screens_page_new },
  { "controls", N_ ("Controls"), .for_editor = karst_controls_page_new },
  { "sound", N_ ("Sound"), .for_editor = karst_sound_page_new },
  { "details", N_ ("Details"), .for_editor = karst_details_page_new },
  {},
};

static gboolean
karst_game_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KARST_GAME_VIEW (widget)->tabs));
}

static void
karst_game_view_class_init (KarstGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_game_view_grab_focus;
  g_type_ensure (KARST_TYPE_SPLIT);
  g_type_ensure (KARST_TYPE_TABS);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("game-view"));
  gtk_widget_class_bind_template_child (widget_class, KarstGameView, tabs);
  gtk_widget_class_bind_template_child (widget_class, KarstGameView, budget_slot);
}

static void
karst_game_view_init (KarstGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_arrangement_bind_panel (self->budget_slot, "budget");
}

GtkWidget *
karst_game_view_new (const KarstParts *parts)
{
  KarstGameView *self = g_object_new (KARST_TYPE_GAME_VIEW, NULL);

  karst_tabs_fill (self->tabs, pages, parts);
  adw_bin_set_child (self->budget_slot, karst_budget_panel_new (parts->checker));
  return GTK_WIDGET (self);
}
