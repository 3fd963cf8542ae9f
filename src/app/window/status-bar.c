/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/status-bar.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstStatusBar
{
  GtkBox parent_instance;
  KarstChecker *checker;
  KarstEditor *editor;

  GtkInscription *pointer;
  GtkLabel *problems, *memory;
};

G_DEFINE_FINAL_TYPE (KarstStatusBar, karst_status_bar, GTK_TYPE_BOX)

static void
update_pointer (KarstStatusBar *self)
{
  KarstPointer *pointer = karst_editor_get_pointer (self->editor);
  const KarstTarget *target =
      karst_engine_get_target (karst_editor_get_engine (self->editor), NULL);
  const KarstCell cell = karst_pointer_get_cell (pointer);
  const uint8_t tile = karst_editor_get_level (self->editor)->map[cell.row][cell.column];
  const int address = target == NULL
                          ? -1
                          : karst_layout_cell_address (&karst_target_get_profile (target)->layout,
                                                       karst_editor_get_level_index (self->editor),
                                                       cell.column, cell.row);
  g_autoptr (GString) text = g_string_new (NULL);

  if (karst_pointer_is_present (pointer))
    g_string_printf (
        text, _ ("Column %d, row %d, tile $%02X (%s)"), cell.column, cell.row, tile,
        karst_behaviour_title (karst_editor_get_tile_set (self->editor)->behaviours[tile]));
  if (karst_pointer_is_present (pointer) && address >= 0)
    g_string_append_printf (text, _ (", address $%04X"), address);
  gtk_inscription_set_text (self->pointer, text->str);
}

static void
set_alarm (gpointer label, bool alarmed)
{
  (alarmed ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (label, "error");
}

static void
update_findings (KarstStatusBar *self)
{
  const KarstFindings *findings = karst_checker_get_findings (self->checker);

  if (findings == NULL || karst_checker_get_busy (self->checker))
    {
      gtk_label_set_text (self->problems, _ ("Checking…"));
      return;
    }

  const GArray *problems = findings->problems;
  const KarstRoom *room =
      &findings->budget.machines[findings->budget.excess > 0 ? KARST_MODEL_128K : KARST_MODEL_48K];

  if (problems->len == 0)
    karst_label_printf (self->problems, "%s", _ ("No problems"));
  else
    karst_label_printf (self->problems, ngettext ("%u problem", "%u problems", problems->len),
                        problems->len);
  set_alarm (self->problems,
             problems->len > 0 && g_array_index (problems, KarstProblem, 0).is_error);
  karst_label_printf (self->memory, _ ("Memory %.1f of %.1f KB"), room->used / 1024.0,
                      room->capacity / 1024.0);
  gtk_widget_set_visible (GTK_WIDGET (self->memory), findings->survey != NULL);
  set_alarm (self->memory, room->fit == KARST_FIT_NONE);
}

static void
karst_status_bar_class_init (KarstStatusBarClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("status-bar"));
  karst_bind_children (klass, KarstStatusBar, pointer, problems, memory);
}

static void
karst_status_bar_init (KarstStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_status_bar_new (KarstChecker *checker)
{
  KarstStatusBar *self = g_object_new (KARST_TYPE_STATUS_BAR, NULL);

  self->checker = checker;
  self->editor = karst_checker_get_editor (checker);
  karst_follow (karst_editor_get_pointer (self->editor), "notify", update_pointer, self);
  karst_follow (self->editor, "shown-changed", update_pointer, self);
  karst_follow (checker, "changed", update_findings, self);
  karst_follow (checker, "notify::busy", update_findings, self);
  return GTK_WIDGET (self);
}
