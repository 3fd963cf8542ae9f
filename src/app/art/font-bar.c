/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/font-bar.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/scenes/draw.h"
#include "app/widgets.h"

struct _KarstFontBar
{
  GtkBox parent_instance;
  KarstSubject *subject;

  GtkButton *reset;
};

G_DEFINE_FINAL_TYPE (KarstFontBar, karst_font_bar, GTK_TYPE_BOX)

enum
{
  PROP_SUBJECT = 1,
};

static int
get_place (KarstFontBar *self)
{
  return karst_mosaic_first (karst_subject_get_mosaic (self->subject));
}

static bool
is_stock (KarstFontBar *self)
{
  return get_place (self) < karst_stock_font.n_glyphs;
}

static void
follow_subject (KarstFontBar *self)
{
  gtk_button_set_label (self->reset, is_stock (self) ? _ ("Restore") : _ ("Remove"));
}

static void
on_add (KarstFontBar *self, GtkEditable *entry)
{
  karst_draw_characters (self, karst_subject_get_editor (self->subject),
                         gtk_editable_get_text (entry));
  gtk_editable_set_text (entry, "");
}

static void
on_reset (KarstFontBar *self)
{
  KarstEditor *editor = karst_subject_get_editor (self->subject);
  const int place = get_place (self);
  KarstProject *project = karst_editor_begin_project (
      editor, is_stock (self) ? _ ("Restore Character") : _ ("Remove Character"));

  if (is_stock (self))
    project->art.font.glyphs[place] = karst_stock_font.glyphs[place];
  else
    karst_font_remove (&project->art.font, place);
  karst_editor_commit (editor);
}

static void
karst_font_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstFontBar *self = KARST_FONT_BAR (object);

  if (g_set_object (&self->subject, g_value_get_object (value)) && self->subject != NULL)
    karst_follow (self->subject, "notify::mosaic", follow_subject, self);
}

static void
karst_font_bar_finalize (GObject *object)
{
  g_clear_object (&KARST_FONT_BAR (object)->subject);

  G_OBJECT_CLASS (karst_font_bar_parent_class)->finalize (object);
}

static void
karst_font_bar_class_init (KarstFontBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = karst_font_bar_set_property;
  object_class->finalize = karst_font_bar_finalize;
  g_object_class_install_property (object_class, PROP_SUBJECT, karst_subject_param_spec ());

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("font-bar"));
  gtk_widget_class_bind_template_child (widget_class, KarstFontBar, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
karst_font_bar_init (KarstFontBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
