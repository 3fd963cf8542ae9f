/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/object-page.h"

#include <glib/gi18n.h>

#include "app/palette/gallery.h"
#include "app/properties/field-control.h"
#include "app/properties/roster.h"
#include "app/resources.h"
#include "app/tools/focus.h"
#include "app/widgets.h"

#define FIELDS_PER_ROW 2
#define ROW_SPACING    8
#define COLUMN_SPACING 12

struct _KarstObjectPage
{
  AdwBin parent_instance;

  KarstEditor *editor;
  int type; /* that the picture shows */

  GtkStack *states;
  GtkWidget *form;
  AdwBin *picture;
  GtkLabel *title;
  GtkLabel *subtitle;
  AdwBin *fields;
  KarstRoster *roster;
};

G_DEFINE_FINAL_TYPE (KarstObjectPage, karst_object_page, ADW_TYPE_BIN)

static KarstObject
get_object (KarstObjectPage *self)
{
  return karst_selection_get_object (karst_editor_get_selection (self->editor));
}

/* A field takes two columns of the grid, one of them for its title. A choice has a row to itself,
 * as has a field that may be hidden. Gives the next place. */
static int
attach_field (GtkGrid *grid, const KarstField *field, GtkWidget *control, int place)
{
  const bool is_wide = karst_field_get_form (field) == KARST_FIELD_CHOICE;
  const bool is_alone = is_wide || field->applies != NULL;

  if (is_alone && place % FIELDS_PER_ROW != 0)
    place++;

  const int column = 2 * (place % FIELDS_PER_ROW), row = place / FIELDS_PER_ROW;

  if (karst_field_get_form (field) != KARST_FIELD_SWITCH)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (field->title), "xalign", 0.0,
                                       "wrap", TRUE, NULL);

      g_object_bind_property (control, "visible", label, "visible", G_BINDING_SYNC_CREATE);
      gtk_grid_attach (grid, label, column, row, 1, 1);
      gtk_grid_attach (grid, control, column + 1, row, is_wide ? 2 * FIELDS_PER_ROW - 1 : 1, 1);
    }
  else
    gtk_grid_attach (grid, control, column, row, 2, 1);
  return place + (is_alone ? FIELDS_PER_ROW : 1);
}

/* Pictures and texts have the whole width, below the rest. */
static GtkWidget *
make_fields (KarstObjectPage *self, KarstObjectKind kind)
{
  const KarstRecord record = { KARST_RECORD_OBJECT, .object = get_object (self) };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, ROW_SPACING);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", ROW_SPACING, "column-spacing",
                                COLUMN_SPACING, NULL);
  int place = 0;

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  for (const KarstField *field = karst_object_describe (kind)->fields; field->id != NULL; field++)
    if (karst_field_get_form (field) == KARST_FIELD_PICTURE
        || karst_field_get_form (field) == KARST_FIELD_TEXT)
      gtk_box_append (GTK_BOX (box), karst_field_control_new (self->editor, &record, field));
    else if (karst_field_get_form (field) != KARST_FIELD_HIDDEN)
      place =
          attach_field (grid, field, karst_field_control_new (self->editor, &record, field), place);
  return box;
}

static void
show_picture (KarstObjectPage *self, KarstObject object)
{
  self->type = karst_object_get_type (karst_editor_get_level (self->editor), object);
  adw_bin_set_child (self->picture,
                     karst_object_picture_new (self->editor, object.kind, self->type));
}

static void
update_heading (KarstObjectPage *self)
{
  const KarstObject object = get_object (self);
  const KarstLevel *level = karst_editor_get_level (self->editor);

  if (object.kind == KARST_OBJECT_NONE || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const char *closed =
      karst_layers_why_closed (karst_editor_get_layers (self->editor), KARST_LAYER_OBJECTS);

  gtk_widget_set_sensitive (self->form, closed == NULL);
  karst_label_printf (self->title, "%s", karst_object_kind_title (object.kind));
  if (closed != NULL)
    karst_label_printf (self->subtitle, "%s", closed);
  else
    karst_label_printf (self->subtitle, _ ("Number %d of %d in this level"), object.index + 1,
                        karst_object_count (level, object.kind));
  if (karst_object_get_type (level, object) != self->type)
    show_picture (self, object);
}

/* Only a page that is on show is worth building. */
static void
rebuild (KarstObjectPage *self)
{
  const KarstObject object = get_object (self);
  const bool is_shown =
      object.kind != KARST_OBJECT_NONE && gtk_widget_get_mapped (GTK_WIDGET (self));

  karst_focus_rescue (self);
  gtk_stack_set_visible_child_name (self->states, is_shown ? "object" : "nothing");
  adw_bin_set_child (self->fields, is_shown ? make_fields (self, object.kind) : NULL);
  if (is_shown)
    show_picture (self, object);
  update_heading (self);
}

static void
karst_object_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_object_page_parent_class)->map (widget);
  rebuild (KARST_OBJECT_PAGE (widget));
}

static void
karst_object_page_finalize (GObject *object)
{
  g_object_unref (KARST_OBJECT_PAGE (object)->editor);
  G_OBJECT_CLASS (karst_object_page_parent_class)->finalize (object);
}

static void
karst_object_page_class_init (KarstObjectPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_object_page_finalize;
  widget_class->map = karst_object_page_map;

  g_type_ensure (KARST_TYPE_ROSTER);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("object-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, states);
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, form);
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, picture);
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, title);
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, fields);
  gtk_widget_class_bind_template_child (widget_class, KarstObjectPage, roster);
}

static void
karst_object_page_init (KarstObjectPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_object_page_new (KarstEditor *editor)
{
  KarstObjectPage *self = g_object_new (KARST_TYPE_OBJECT_PAGE, NULL);

  self->editor = g_object_ref (editor);
  karst_roster_follow (self->roster, editor);
  karst_follow (karst_editor_get_selection (editor), "notify::object", rebuild, self);
  karst_follow (editor, "look-changed", rebuild, self);
  karst_follow (editor, "shown-changed", update_heading, self);
  karst_follow (karst_editor_get_layers (editor), "notify", update_heading, self);
  return GTK_WIDGET (self);
}
