/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/rules-page.h"

#include <glib/gi18n.h>

#include "app/properties/field-control.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "playtest/rehearsal.h"

#define TICKS_PER_SECOND 25.0
#define ASCENT_COLUMNS   48
#define DOT_RADIUS       1.5 /* in the level's pixels */

struct _KarstRulesPage
{
  AdwBin parent_instance;
  KarstEditor *editor;
  KarstHandling handling;

  GtkStack *states;
  AdwStatusPage *missing;
  GtkListBox *player, *scores;
  GtkLabel *crossing, *climb, *tap, *range, *bullets;
  GtkDrawingArea *ascent;
};

G_DEFINE_FINAL_TYPE (KarstRulesPage, karst_rules_page, ADW_TYPE_BIN)

static void
show_handling (KarstRulesPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const KarstHandling handling = karst_rehearse_handling (
      karst_editor_get_project (self->editor), karst_editor_get_level_index (self->editor));

  karst_label_printf (self->crossing, _ ("%.1f s"), handling.crossing_ticks / TICKS_PER_SECOND);
  karst_label_printf (self->climb, _ ("%.1f s"), handling.climb_ticks / TICKS_PER_SECOND);
  karst_label_printf (self->tap, ngettext ("%d column", "%d columns", handling.tap_columns),
                      handling.tap_columns);
  karst_label_printf (self->range, ngettext ("%d column", "%d columns", handling.range),
                      handling.range);
  karst_label_printf (self->bullets, "%d", handling.bullets);
  self->handling = handling;
  gtk_widget_queue_draw (GTK_WIDGET (self->ascent));
}

/* On a grid of the level's cells. */
static void
draw_ascent (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstHandling *handling = data;
  const int cell = MIN (height / KARST_ROWS, width / ASCENT_COLUMNS);
  const double zoom = (double) cell / KARST_TILE_SIZE;

  if (cell == 0)
    return;

  karst_set_foreground (cr, area, 0.08);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < width / cell; column++)
      cairo_rectangle (cr, column * cell, row * cell, cell - 1, cell - 1);
  cairo_fill (cr);
  karst_set_colour (cr, KARST_ORANGE, 1);
  for (int i = 0; i < handling->n_ascent; i++)
    {
      cairo_arc (cr, handling->ascent[i].x * zoom, handling->ascent[i].y * zoom, DOT_RADIUS * zoom,
                 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
on_target_changed (KarstRulesPage *self)
{
  const char *reason =
      karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_RULES);

  adw_status_page_set_description (self->missing, reason);
  gtk_stack_set_visible_child_name (self->states, reason != NULL ? "missing" : "rules");
}

static void
use_rules (KarstRulesPage *self, KarstRules rules)
{
  karst_editor_begin_project (self->editor, _ ("Change Rules"))->rules = rules;
  karst_editor_commit (self->editor);
}

static void
on_modern (KarstRulesPage *self)
{
  use_rules (self, karst_rules_modern ());
}

static void
on_classic (KarstRulesPage *self)
{
  use_rules (self, karst_rules_classic ());
}

static void
add_rule (KarstRulesPage *self, const KarstField *field)
{
  const bool is_score = field->max == KARST_MAX_SCORE;
  AdwActionRow *row =
      karst_text_row_new (_ (field->title), field->hint != NULL ? _ (field->hint) : NULL);
  GtkWidget *control =
      karst_field_control_new (self->editor, &(KarstRecord){ .kind = KARST_RECORD_RULES }, field);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  adw_action_row_add_suffix (row, control);
  gtk_list_box_append (is_score ? self->scores : self->player, GTK_WIDGET (row));
}

static gboolean
karst_rules_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (KARST_RULES_PAGE (widget)->states),
                                 GTK_DIR_TAB_FORWARD);
}

static void
karst_rules_page_class_init (KarstRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_rules_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("rules-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, states);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, missing);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, player);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, scores);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, crossing);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, climb);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, tap);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, range);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, bullets);
  gtk_widget_class_bind_template_child (widget_class, KarstRulesPage, ascent);
  gtk_widget_class_bind_template_callback (widget_class, show_handling);
  gtk_widget_class_bind_template_callback (widget_class, on_modern);
  gtk_widget_class_bind_template_callback (widget_class, on_classic);
}

static void
karst_rules_page_init (KarstRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->ascent, draw_ascent, &self->handling, NULL);
}

GtkWidget *
karst_rules_page_new (KarstEditor *editor)
{
  KarstRulesPage *self = g_object_new (KARST_TYPE_RULES_PAGE, NULL);

  self->editor = editor;
  for (const KarstField *field = karst_rules_fields; field->id != NULL; field++)
    add_rule (self, field);
  karst_follow (editor, "shown-changed", show_handling, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", on_target_changed, self);
  on_target_changed (self);
  return GTK_WIDGET (self);
}
