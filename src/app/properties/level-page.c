/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/level-page.h"

#include <glib/gi18n.h>

#include "app/art/fit.h"
#include "app/properties/level-settings.h"
#include "app/resources.h"
#include "app/scenes/passage-row.h"
#include "app/sound/tune-chooser.h"
#include "app/swatches.h"
#include "app/widgets.h"
#include "model/passage.h"
#include "render/level.h"

struct _KarstLevelPage
{
  AdwBin parent_instance;

  KarstLevelSettings *settings;
  GtkWidget *name;
  KarstTuneChooser *tune;
  GtkBox *inks;
  GtkBox *papers;
  GtkWidget *tank;
  GtkWidget *fire_rate;
  GtkWidget *boss;
  GtkWidget *overlay;
  GtkListBox *words;
  GtkDrawingArea *opening;
};

G_DEFINE_FINAL_TYPE (KarstLevelPage, karst_level_page, ADW_TYPE_BIN)

/* The template lists the bosses, and has these ranges. */
G_STATIC_ASSERT (KARST_N_BOSSES == 3 && KARST_MAX_TANK == 95 && KARST_MAX_FIRE_RATE == 16);

static void
offer (GtkWidget *control, KarstEngine *engine, KarstFeature feature, const char *explanation)
{
  const char *reason = karst_engine_why_missing (engine, feature);

  gtk_widget_set_sensitive (control, reason == NULL);
  gtk_widget_set_tooltip_text (control, reason != NULL ? reason : explanation);
}

static void
on_target_changed (KarstLevelPage *self, GParamSpec *pspec, KarstEngine *engine)
{
  offer (self->tank, engine, KARST_FEATURE_TANK, _ ("The units of fuel in a full tank"));
  offer (self->fire_rate, engine, KARST_FEATURE_RULES,
         _ ("An enemy on the screen fires on this many moves in 16"));
  offer (self->boss, engine, KARST_FEATURE_RULES,
         _ ("When the boss comes for a player who lingers"));
  offer (GTK_WIDGET (self->tune), engine, KARST_FEATURE_RULES,
         _ ("The level’s music, from the Sound page of the Game view"));
  offer (self->overlay, engine, KARST_FEATURE_OVERLAY, NULL);
}

/* As many columns round the start as there is room for. */
static void
draw_opening (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer editor)
{
  const KarstLevelLook look = { KARST_OPAQUE, KARST_OPAQUE, .overlay = KARST_OPAQUE };
  const KarstLevel *level = karst_editor_get_level (editor);
  const int zoom = MAX (height / KARST_LEVEL_HEIGHT, 1);
  const int columns = MAX (width / (zoom * KARST_TILE_SIZE), 1);
  g_autoptr (KarstPixels) pixels = karst_render_columns (
      karst_editor_get_project (editor), level, &look, level->start.column - columns / 2, columns);

  karst_draw_fitted (cr, GTK_WIDGET (area), pixels);
}

static void
on_name_entered (KarstLevelPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "view.focus", NULL);
}

static gboolean
karst_level_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *name = KARST_LEVEL_PAGE (widget)->name;
  const gboolean has_it = gtk_widget_grab_focus (name);

  gtk_editable_select_region (GTK_EDITABLE (name), 0, -1);
  return has_it;
}

static void
karst_level_page_class_init (KarstLevelPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_level_page_grab_focus;

  g_type_ensure (KARST_TYPE_LEVEL_SETTINGS);
  g_type_ensure (KARST_TYPE_TUNE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("level-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, settings);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, name);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, tune);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, inks);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, papers);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, tank);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, fire_rate);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, boss);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, words);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelPage, opening);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
karst_level_page_init (KarstLevelPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_leave_undo_to_window (gtk_editable_get_delegate (GTK_EDITABLE (self->name)));
  karst_add_property_actions (self, "settings", self->settings);
  karst_add_swatches (self->inks, self->papers, "settings");
}

GtkWidget *
karst_level_page_new (KarstEditor *editor)
{
  KarstLevelPage *self = g_object_new (KARST_TYPE_LEVEL_PAGE, NULL);
  KarstEngine *engine = karst_editor_get_engine (editor);

  karst_level_settings_follow (self->settings, editor);
  karst_tune_chooser_follow (self->tune, editor);
  gtk_list_box_append (self->words, karst_passage_row_new (editor, KARST_PASSAGE_STORY));
  gtk_drawing_area_set_draw_func (self->opening, draw_opening, editor, NULL);
  karst_follow (editor, "shown-changed", gtk_widget_queue_draw, self->opening);
  karst_follow (engine, "notify::target", on_target_changed, self);
  on_target_changed (self, NULL, engine);
  return GTK_WIDGET (self);
}
