/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/notes-view.h"

#include "app/resources.h"
#include "app/widgets.h"
#include "base/text.h"
#include "music/notation.h"

struct _KarstNotesView
{
  GtkBox parent_instance;

  GtkWidget *text_view;
  GtkTextBuffer *buffer;
  GtkTextTag *mistake;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (KarstNotesView, karst_notes_view, GTK_TYPE_BOX)

static guint typed_signal;

char *
karst_notes_view_get_text (KarstNotesView *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static GtkTextIter
find_byte (KarstNotesView *self, const char *notes, size_t offset)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &place,
                                      (int) g_utf8_pointer_to_offset (notes, notes + offset));
  return place;
}

static void
mark_mistake (KarstNotesView *self, const char *notes)
{
  KarstSpan span = { 0 };
  g_autoptr (KarstNotation) notation = karst_notation_parse (notes, &span, NULL);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->mistake, &start, &end);
  if (notation != NULL)
    return;
  start = find_byte (self, notes, span.start);
  end = find_byte (self, notes, span.end);
  gtk_text_buffer_apply_tag (self->buffer, self->mistake, &start, &end);
}

void
karst_notes_view_show (KarstNotesView *self, const char *notes, const GError *fault)
{
  g_autofree char *shown = karst_notes_view_get_text (self);
  g_autofree char *message = karst_text_capitalise (fault != NULL ? fault->message : "");

  if (!g_str_equal (shown, notes))
    gtk_text_buffer_set_text (self->buffer, notes, -1);
  mark_mistake (self, notes);
  gtk_label_set_text (self->message, message);
}

static void
on_typed (KarstNotesView *self)
{
  g_signal_emit (self, typed_signal, 0);
}

static gboolean
karst_notes_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KARST_NOTES_VIEW (widget)->text_view);
}

static void
karst_notes_view_class_init (KarstNotesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_notes_view_grab_focus;
  typed_signal = karst_signal_new (klass, "typed");
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("notes-view"));
  gtk_widget_class_bind_template_child (widget_class, KarstNotesView, text_view);
  gtk_widget_class_bind_template_child (widget_class, KarstNotesView, buffer);
  gtk_widget_class_bind_template_child (widget_class, KarstNotesView, mistake);
  gtk_widget_class_bind_template_child (widget_class, KarstNotesView, message);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
karst_notes_view_init (KarstNotesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_leave_undo_to_window (self->text_view);
}
