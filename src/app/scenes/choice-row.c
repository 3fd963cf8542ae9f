/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/scenes/choice-row.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

struct _KarstChoiceRow
{
  AdwComboRow parent_instance;
  KarstEditor *editor;
  const KarstSetting *setting;
  int which;
  GStrv titles;
};

G_DEFINE_FINAL_TYPE (KarstChoiceRow, karst_choice_row, ADW_TYPE_COMBO_ROW)

static void
follow_project (KarstChoiceRow *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  self->setting->list (project, self->which, builder);

  g_auto (GStrv) titles = g_strv_builder_end (builder);

  g_object_freeze_notify (G_OBJECT (self));
  if (self->titles == NULL
      || !g_strv_equal ((const char *const *) titles, (const char *const *) self->titles))
    {
      g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) titles);

      adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (model));
      g_strfreev (self->titles);
      self->titles = g_steal_pointer (&titles);
    }
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), self->setting->get (project, self->which));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_selected (KarstChoiceRow *self)
{
  const guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  if (position == GTK_INVALID_LIST_POSITION
      || position == self->setting->get (karst_editor_get_project (self->editor), self->which))
    return;
  self->setting->set (karst_editor_begin_project (self->editor, _ (self->setting->undo_label)),
                      self->which, position);
  karst_editor_commit (self->editor);
}

static void
karst_choice_row_finalize (GObject *object)
{
  g_strfreev (KARST_CHOICE_ROW (object)->titles);

  G_OBJECT_CLASS (karst_choice_row_parent_class)->finalize (object);
}

static void
karst_choice_row_class_init (KarstChoiceRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_choice_row_finalize;
}

static void
karst_choice_row_init (KarstChoiceRow *self)
{
}

GtkWidget *
karst_choice_row_new (KarstEditor *editor, const char *title, const KarstSetting *setting,
                      int which)
{
  KarstChoiceRow *self = g_object_new (KARST_TYPE_CHOICE_ROW, "title", title, NULL);

  self->editor = editor;
  self->setting = setting;
  self->which = which;
  follow_project (self);
  karst_follow (editor, "changed", follow_project, self);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
  return GTK_WIDGET (self);
}
