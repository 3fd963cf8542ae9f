/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/status-bar.h"

#include <glib/gi18n.h>

#include "app/budget/words.h"
#include "app/resources.h"
#include "app/throttle.h"
#include "app/widgets.h"

struct _KarstStatusBar
{
  GtkBox parent_instance;
  KarstChecker *checker;
  KarstEditor *editor;

  GtkInscription *pointer, *verdict, *problems; /* these change with each stroke */
  GtkLabel *memory;
  GtkWidget *memory_button;
};

G_DEFINE_FINAL_TYPE (KarstStatusBar, karst_status_bar, GTK_TYPE_BOX)

/* Where the running game keeps that cell, if the engine's profile says. */
static void
append_address (GString *text, KarstEditor *editor, KarstCell cell)
{
  const KarstTarget *target = karst_engine_get_target (karst_editor_get_engine (editor), NULL);

  if (target == NULL)
    return;

  const int location =
      karst_layout_cell_address (&karst_target_get_profile (target)->layout,
                                 karst_editor_get_level_index (editor), cell.column, cell.row);
  g_autofree char *address = location >= 0 ? karst_location_print (location) : NULL;

  if (address != NULL)
    g_string_append_printf (text, _ (", address %s"), address);
}

static void
update_pointer (KarstStatusBar *self)
{
  KarstPointer *pointer = karst_editor_get_pointer (self->editor);
  const KarstCell cell = karst_pointer_get_cell (pointer);
  const uint8_t tile = karst_editor_get_level (self->editor)->map[cell.row][cell.column];
  g_autoptr (GString) text = g_string_new (NULL);

  if (karst_pointer_is_present (pointer))
    {
      g_string_printf (
          text, _ ("Column %d, row %d, tile $%02X (%s)"), cell.column, cell.row, tile,
          karst_behaviour_title (karst_editor_get_tile_set (self->editor)->behaviours[tile]));
      append_address (text, self->editor, cell);
    }
  gtk_inscription_set_text (self->pointer, text->str);
}

static void
update_problems (KarstStatusBar *self)
{
  const KarstCheckup *findings = karst_checker_get_findings (self->checker);

  if (findings == NULL || karst_checker_get_busy (self->checker))
    {
      gtk_inscription_set_text (self->problems, _ ("Checking…"));
      return;
    }

  const GArray *problems = findings->problems;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u problem", "%u problems", problems->len), problems->len);

  gtk_inscription_set_text (self->problems, problems->len > 0 ? count : _ ("No problems"));
  karst_set_css_class (self->problems, "error",
                       problems->len > 0 && g_array_index (problems, KarstProblem, 0).is_error);
}

static void
update_verdict (KarstStatusBar *self)
{
  karst_verdicts_show (karst_checker_get_verdicts (self->checker),
                       karst_editor_get_level_index (self->editor), self->verdict);
}

static void
update_memory (KarstStatusBar *self)
{
  const KarstBudget *budget = karst_checker_get_budget (self->checker);
  g_autoptr (GString) text = g_string_new (NULL);

  gtk_widget_set_visible (self->memory_button, budget != NULL);
  if (budget == NULL)
    return;
  for (KarstModel model = 0; model < KARST_N_MODELS; model++)
    {
      g_autofree char *summary = karst_room_summarise (&budget->machines[model]);

      g_string_append_printf (text, "%s%s: %s", model > 0 ? "  ·  " : "",
                              karst_hardware (model)->title, summary);
    }
  karst_label_printf (self->memory, "%s", text->str);
  karst_set_css_class (self->memory, "error",
                       budget->machines[KARST_MODEL_48K].fit == KARST_FIT_NONE);
}

/* Not the verdict, which must never outlast an edit. */
static void
update (KarstStatusBar *self)
{
  update_pointer (self);
  update_problems (self);
  update_memory (self);
}

/* The button may outlast the budget by a moment. */
static gboolean
explain_memory (KarstStatusBar *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const KarstBudget *budget = karst_checker_get_budget (self->checker);

  if (budget == NULL)
    return FALSE;

  g_autofree char *largest = karst_room_list_largest (&budget->machines[KARST_MODEL_48K]);
  g_autofree char *text =
      g_strconcat (_ ("Each machine’s memory in use, and its loading time."), "\n", largest, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
karst_status_bar_finalize (GObject *object)
{
  g_object_unref (KARST_STATUS_BAR (object)->checker);
  G_OBJECT_CLASS (karst_status_bar_parent_class)->finalize (object);
}

static void
karst_status_bar_class_init (KarstStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_status_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("status-bar"));
  gtk_widget_class_bind_template_child (widget_class, KarstStatusBar, pointer);
  gtk_widget_class_bind_template_child (widget_class, KarstStatusBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, KarstStatusBar, problems);
  gtk_widget_class_bind_template_child (widget_class, KarstStatusBar, memory);
  gtk_widget_class_bind_template_child (widget_class, KarstStatusBar, memory_button);
  gtk_widget_class_bind_template_callback (widget_class, explain_memory);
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
  KarstThrottle *throttle = karst_throttle_new (self, G_CALLBACK (update));

  self->checker = g_object_ref (checker);
  self->editor = karst_checker_get_editor (checker);
  karst_follow (karst_editor_get_pointer (self->editor), "notify", karst_throttle_ask, throttle);
  karst_follow (self->editor, "shown-changed", karst_throttle_ask, throttle);
  karst_follow (checker, "changed", karst_throttle_ask, throttle);
  karst_follow (checker, "notify::busy", karst_throttle_ask, throttle);
  karst_follow (karst_checker_get_verdicts (checker), "changed", update_verdict, self);
  update_verdict (self);
  update (self);
  return GTK_WIDGET (self);
}
