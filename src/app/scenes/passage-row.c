/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/scenes/passage-row.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/scenes/draw.h"
#include "app/widgets.h"
#include "model/passage.h"

struct _KarstPassageRow
{
  AdwPreferencesRow parent_instance;
  KarstEditor *editor;
  int number;
  gunichar missing;

  GtkLabel *caption, *fault;
  GtkWidget *reset, *fault_box, *draw;
  AdwBin *slot;
  GObject *typed; /* a GtkText or a GtkTextBuffer: each has a "text" */
};

G_DEFINE_FINAL_TYPE (KarstPassageRow, karst_passage_row, ADW_TYPE_PREFERENCES_ROW)

static KarstPassage
get_passage (KarstPassageRow *self)
{
  return karst_passage_get (karst_editor_get_project (self->editor),
                            karst_editor_get_level_index (self->editor), self->number);
}

static char *
get_typed (KarstPassageRow *self)
{
  char *text;

  g_object_get (self->typed, "text", &text, NULL);
  return text;
}

/* A run of typing in one row is one undo step. */
static void
set_words (KarstPassageRow *self, const char *words)
{
  const int index = karst_editor_get_level_index (self->editor);

  if (g_str_equal (words, get_passage (self).words))
    return;
  karst_passage_set (
      karst_document_begin_joined (karst_editor_get_document (self->editor), _ ("Change Words"),
                                   GINT_TO_POINTER (self->number * KARST_MAX_LEVELS + index + 1)),
      index, self->number, words);
  karst_editor_commit (self->editor);
}

static void
on_typed (KarstPassageRow *self)
{
  g_autofree char *text = get_typed (self);

  set_words (self, text);
}

static void
on_reset (KarstPassageRow *self)
{
  set_words (self, get_passage (self).usual);
}

static void
on_draw (KarstPassageRow *self)
{
  karst_draw_character (self, self->editor, self->missing);
}

static char *
find_fault (KarstPassageRow *self, const KarstPassage *passage)
{
  const KarstProject *project = karst_editor_get_project (self->editor);

  if (self->number == KARST_TEXT_TAPE_NAME)
    return karst_project_describe_tape_name (project);

  g_autofree gunichar *missing = karst_passage_find_missing (&project->art.font, passage->words);

  self->missing = *missing;
  return *missing != 0 ? karst_passage_describe_missing (*missing)
                       : karst_passage_describe_excess (passage);
}

static void
follow_project (KarstPassageRow *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const KarstPassage passage = get_passage (self);
  g_autofree char *typed = get_typed (self), *fault = find_fault (self, &passage);

  /* As one change, or the empty text between the old and the new would be taken as typed. */
  g_object_freeze_notify (self->typed);
  if (!g_str_equal (typed, passage.words))
    g_object_set (self->typed, "text", passage.words, NULL);
  g_object_thaw_notify (self->typed);

  gtk_widget_set_visible (self->reset,
                          passage.usual != NULL && !g_str_equal (passage.usual, passage.words));
  gtk_widget_set_visible (self->fault_box, fault != NULL);
  gtk_widget_set_visible (self->draw, g_unichar_isgraph (self->missing));
  gtk_label_set_text (self->fault, fault != NULL ? fault : "");
}

static GtkWidget *
make_line (KarstPassageRow *self)
{
  GtkWidget *line = gtk_text_new ();

  self->typed = G_OBJECT (line);
  return line;
}

static GtkWidget *
make_lines (KarstPassageRow *self)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, NULL);

  self->typed = G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)));
  return view;
}

static gboolean
karst_passage_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (KARST_PASSAGE_ROW (widget)->slot));
}

static void
karst_passage_row_class_init (KarstPassageRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_passage_row_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("passage-row"));
  gtk_widget_class_bind_template_child (widget_class, KarstPassageRow, caption);
  gtk_widget_class_bind_template_child (widget_class, KarstPassageRow, reset);
  gtk_widget_class_bind_template_child (widget_class, KarstPassageRow, slot);
  gtk_widget_class_bind_template_child (widget_class, KarstPassageRow, fault_box);
  gtk_widget_class_bind_template_child (widget_class, KarstPassageRow, fault);
  gtk_widget_class_bind_template_child (widget_class, KarstPassageRow, draw);
  gtk_widget_class_bind_template_callback (widget_class, follow_project);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
}

static void
karst_passage_row_init (KarstPassageRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_passage_row_new (KarstEditor *editor, int number)
{
  KarstPassageRow *self = g_object_new (KARST_TYPE_PASSAGE_ROW, NULL);

  self->editor = editor;
  self->number = number;

  const KarstPassage passage = get_passage (self);
  const bool is_story = passage.room.rows == KARST_STORY_ROWS;
  GtkWidget *field =
      is_story || number == KARST_TEXT_LANDING ? make_lines (self) : make_line (self);

  karst_set_css_class (field, "story", is_story);
  karst_set_name (field, passage.title);
  adw_bin_set_child (self->slot, field);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), passage.title);
  gtk_label_set_text (self->caption, passage.title);
  karst_follow (self->typed, "notify::text", on_typed, self);
  karst_follow (editor, "changed", follow_project, self);
  karst_follow (editor, "notify::level", follow_project, self);
  return GTK_WIDGET (self);
}
