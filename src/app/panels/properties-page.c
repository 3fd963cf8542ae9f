/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/properties-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"
#include "model/objects.h"
#include "render/screen.h"

#define N_COLOURS 8

struct _KarstPropertiesPage
{
  AdwBin parent_instance;
  KarstEditor *editor;
  bool updating;
  GtkToggleButton *swatches[2][N_COLOURS]; /* ink, paper */
  GtkWidget *field_labels[KARST_ROLE_EXTRA], *fields[KARST_ROLE_EXTRA];

  GtkEditable *name;
  GtkBox *ink, *paper;
  GtkCheckButton *bright, *overlay;
  GtkSpinButton *tank;
  GtkWidget *object_box;
  GtkLabel *object_title;
  GtkGrid *object_grid;
};

G_DEFINE_FINAL_TYPE (KarstPropertiesPage, karst_properties_page, ADW_TYPE_BIN)

static const struct
{
  const char *title;
  int max; /* 1 for a check button */
} field_forms[KARST_ROLE_EXTRA] = {
  [KARST_ROLE_COLUMN] = { N_ ("Column"), KARST_COLUMNS - 1 },
  [KARST_ROLE_ROW] = { N_ ("Row"), KARST_ROWS - 1 },
  [KARST_ROLE_ALTITUDE] = { N_ ("Altitude"), KARST_MAX_ALTITUDE },
  [KARST_ROLE_WIDTH] = { N_ ("Width"), KARST_SCREEN_COLUMNS },
  [KARST_ROLE_HEIGHT] = { N_ ("Height"), KARST_ROWS },
  [KARST_ROLE_BOTTOM] = { N_ ("Lower Floor"), KARST_ROWS - 1 },
  [KARST_ROLE_TYPE] = { N_ ("Type"), KARST_MAX_DECOR_TYPES - 1 },
  [KARST_ROLE_RIGHTWARD] = { N_ ("Heading Right"), 1 },
  [KARST_ROLE_DOWNWARD] = { N_ ("Heading Down"), 1 },
};

static void
update_object (KarstPropertiesPage *self, const KarstLevel *level)
{
  const KarstObject object = karst_selection_get_object (karst_editor_get_selection (self->editor));

  gtk_widget_set_visible (self->object_box, object.kind != KARST_OBJECT_NONE);
  gtk_widget_set_sensitive (
      self->object_box,
      !karst_layers_is_locked (karst_editor_get_layers (self->editor), KARST_LAYER_OBJECTS));
  if (object.kind == KARST_OBJECT_NONE)
    return;
  karst_label_printf (self->object_title, karst_object_limit (object.kind) > 1 ? "%s %d" : "%s",
                      karst_object_kind_title (object.kind), object.index + 1);
  for (int field = 0; field < KARST_ROLE_EXTRA; field++)
    {
      const KarstField *found = karst_object_find_field (object.kind, field);
      const bool has = found != NULL;
      const int value = has ? karst_object_get_field (level, object, found) : 0;

      gtk_widget_set_visible (self->field_labels[field], has);
      gtk_widget_set_visible (self->fields[field], has);
      if (field_forms[field].max == 1)
        gtk_check_button_set_active (GTK_CHECK_BUTTON (self->fields[field]), value);
      else
        gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->fields[field]), value);
    }
}

static void
offer (KarstPropertiesPage *self, gpointer control, KarstFeature feature)
{
  const char *reason = karst_engine_why_missing (karst_editor_get_engine (self->editor), feature);

  gtk_widget_set_sensitive (control, reason == NULL);
  gtk_widget_set_tooltip_text (control, reason);
}

static void
update (KarstPropertiesPage *self)
{
  const KarstLevel *level = karst_editor_get_level (self->editor);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->updating = true;
  karst_editable_update (self->name, level->name);
  gtk_toggle_button_set_active (self->swatches[0][level->colour & KARST_ATTRIBUTE_INK], TRUE);
  gtk_toggle_button_set_active (
      self->swatches[1][(level->colour & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT],
      TRUE);
  gtk_check_button_set_active (self->bright, (level->colour & KARST_ATTRIBUTE_BRIGHT) != 0);
  gtk_check_button_set_active (self->overlay, level->overlay_on);
  gtk_spin_button_set_value (self->tank, level->tank);
  offer (self, self->tank, KARST_FEATURE_TANK);
  offer (self, self->overlay, KARST_FEATURE_OVERLAY);
  update_object (self, level);
  self->updating = false;
}

static void
on_name_changed (KarstPropertiesPage *self)
{
  if (self->updating)
    return;
  karst_editor_begin_joined (self->editor, _ ("Rename Level"), 0)->name =
      g_intern_string (gtk_editable_get_text (self->name));
  karst_editor_commit (self->editor);
}

static void
on_name_entered (KarstPropertiesPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.escape", NULL);
}

static void
on_tank_changed (KarstPropertiesPage *self)
{
  if (self->updating)
    return;
  karst_editor_begin_joined (self->editor, _ ("Set Tank Size"), 0)->tank =
      gtk_spin_button_get_value_as_int (self->tank);
  karst_editor_commit (self->editor);
}

static void
on_overlay_toggled (KarstPropertiesPage *self)
{
  if (self->updating)
    return;
  karst_editor_begin (self->editor, _ ("Switch Overlay"))->overlay_on =
      gtk_check_button_get_active (self->overlay);
  karst_editor_commit (self->editor);
}

static void
on_colour_chosen (KarstPropertiesPage *self)
{
  uint8_t colour = gtk_check_button_get_active (self->bright) ? KARST_ATTRIBUTE_BRIGHT : 0;
  int n_chosen = 0;

  for (int i = 0; i < 2 * N_COLOURS; i++)
    if (gtk_toggle_button_get_active (self->swatches[i / N_COLOURS][i % N_COLOURS]))
      {
        colour |= i % N_COLOURS << i / N_COLOURS * KARST_ATTRIBUTE_PAPER_SHIFT;
        n_chosen++;
      }

  /* Between one swatch going off and the next coming on, there is no colour. */
  if (self->updating || n_chosen != 2)
    return;
  karst_editor_begin (self->editor, _ ("Set Colour"))->colour = colour;
  karst_editor_commit (self->editor);
}

static void
on_field_changed (KarstPropertiesPage *self, GtkWidget *control)
{
  const KarstObject object = karst_selection_get_object (karst_editor_get_selection (self->editor));
  int field = 0;

  if (self->updating || object.kind == KARST_OBJECT_NONE)
    return;
  while (self->fields[field] != control)
    field++;
  karst_object_set_field (
      karst_editor_begin_joined (
          self->editor, _ ("Change Object"),
          (object.index * KARST_N_OBJECT_KINDS + object.kind) * KARST_ROLE_EXTRA + field),
      karst_editor_get_art (self->editor), object, karst_object_find_field (object.kind, field),
      GTK_IS_SPIN_BUTTON (control) ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                                   : gtk_check_button_get_active (GTK_CHECK_BUTTON (control)));
  karst_editor_commit (self->editor);
  update (self);
}

static void
add_field (KarstPropertiesPage *self, KarstFieldRole field)
{
  const int max = field_forms[field].max;
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", _ (field_forms[field].title), "xalign", 0.0, NULL);
  GtkWidget *control =
      max == 1 ? gtk_check_button_new () : gtk_spin_button_new_with_range (0, max, 1);

  karst_set_name (control, _ (field_forms[field].title));
  gtk_grid_attach (self->object_grid, self->field_labels[field] = label, 0, field, 1, 1);
  gtk_grid_attach (self->object_grid, self->fields[field] = control, 1, field, 1, 1);
  karst_follow (control, max == 1 ? "toggled" : "value-changed", on_field_changed, self);
}

static void
add_swatch (KarstPropertiesPage *self, int kind, int colour)
{
  g_autofree char *class = g_strdup_printf ("colour-%d", colour);
  g_autofree char *tooltip =
      g_strdup_printf (kind == 0 ? _ ("Ink: %s") : _ ("Paper: %s"), karst_colour_title (colour));
  GtkWidget *swatch = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", tooltip, "group",
                                    self->swatches[kind][0], "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (swatch, "swatch");
  gtk_widget_add_css_class (swatch, class);
  gtk_box_append (kind == 0 ? self->ink : self->paper, swatch);
  self->swatches[kind][colour] = GTK_TOGGLE_BUTTON (swatch);
  karst_follow (swatch, "toggled", on_colour_chosen, self);
}

static void
karst_properties_page_class_init (KarstPropertiesPageClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               KARST_UI ("properties-page"));
  karst_bind_children (klass, KarstPropertiesPage, name, ink, paper, bright, overlay, tank,
                       object_box, object_title, object_grid);
}

static void
karst_properties_page_init (KarstPropertiesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < 2 * N_COLOURS; i++)
    add_swatch (self, i / N_COLOURS, i % N_COLOURS);
  for (int field = 0; field < KARST_ROLE_EXTRA; field++)
    add_field (self, field);
  gtk_editable_set_enable_undo (self->name, FALSE);
  karst_follow (self->name, "changed", on_name_changed, self);
  karst_follow (self->name, "activate", on_name_entered, self);
  karst_follow (self->tank, "value-changed", on_tank_changed, self);
  karst_follow (self->overlay, "toggled", on_overlay_toggled, self);
  karst_follow (self->bright, "toggled", on_colour_chosen, self);
}

GtkWidget *
karst_properties_page_new (KarstEditor *editor)
{
  KarstPropertiesPage *self = g_object_new (KARST_TYPE_PROPERTIES_PAGE, NULL);

  self->editor = editor;
  karst_follow (editor, "shown-changed", update, self);
  karst_follow (karst_editor_get_selection (editor), "notify::object", update, self);
  karst_follow (karst_editor_get_layers (editor), "notify::objects-locked", update, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}
