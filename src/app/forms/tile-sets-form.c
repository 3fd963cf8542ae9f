/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/tile-sets-form.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/forms/tile-set-row.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "formats/project/example.h"
#include "model/tile-sets.h"

struct _KarstTileSetsForm
{
  AdwWindow parent_instance;

  KarstEditor *editor;

  AdwToastOverlay *toasts;
  GtkBox *list;
  GtkLabel *heading;
};

G_DEFINE_FINAL_TYPE (KarstTileSetsForm, karst_tile_sets_form, ADW_TYPE_WINDOW)

static void
show_refusal (KarstTileSetsForm *self, const char *reason)
{
  g_autofree char *markup = g_markup_escape_text (reason, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

/* A new set has the few tiles of a blank project. */
static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KarstTileSetsForm *self = data;
  const char *missing =
      karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_TILE_SETS);

  if (missing != NULL)
    {
      show_refusal (self, missing);
      return;
    }

  g_autoptr (KarstProject) blank = karst_blank_new ();
  g_autoptr (GError) error = NULL;
  KarstProject *project = karst_editor_begin_project (self->editor, _ ("Add Tile Set"));

  if (!karst_tile_sets_add (project, &blank->art.tile_sets[0], _ ("New Tiles"), &error))
    show_refusal (self, error->message);
  karst_editor_commit (self->editor);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_editor_undo (KARST_TILE_SETS_FORM (self)->editor);
}

static void
show_level (KarstTileSetsForm *self)
{
  karst_label_printf (self->heading, _ ("For level %d, “%s”"),
                      karst_editor_get_level_index (self->editor) + 1,
                      karst_editor_get_level (self->editor)->name);
}

static void
karst_tile_sets_form_class_init (KarstTileSetsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("tile-sets-form"));
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetsForm, toasts);
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetsForm, list);
  gtk_widget_class_bind_template_child (widget_class, KarstTileSetsForm, heading);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "form.undo",
                                       NULL);
}

static void
karst_tile_sets_form_init (KarstTileSetsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
karst_tile_sets_form_show (GtkWindow *parent, KarstEditor *editor)
{
  static const GActionEntry entries[] = { { .name = "add", on_add }, { .name = "undo", on_undo } };
  KarstTileSetsForm *self = g_object_new (KARST_TYPE_TILE_SETS_FORM, NULL);
  GActionMap *actions = karst_add_actions (self, "form", entries, G_N_ELEMENTS (entries), self);

  self->editor = editor;
  g_object_bind_property (karst_editor_get_document (editor), "can-undo",
                          g_action_map_lookup_action (actions, "undo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  for (int index = 0; index < KARST_MAX_TILE_SETS; index++)
    {
      GtkWidget *row = karst_tile_set_row_new (editor, index);

      karst_follow (row, "refused", show_refusal, self);
      gtk_box_append (self->list, row);
    }
  karst_follow (editor, "shown-changed", show_level, self);
  show_level (self);
  karst_present_form (self, parent);
}
