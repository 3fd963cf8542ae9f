/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/enemies/routine-editor.h"

#include <glib/gi18n.h>

#include "app/properties/field-control.h"
#include "app/resources.h"
#include "app/widgets.h"

#define SPACING      6
#define NUMBER_CHARS 2
#define TITLE_CHARS  7 /* most fit, so their fields line up */

struct _KarstRoutineEditor
{
  GtkBox parent_instance;
  KarstEditor *editor;
  int type;
  int marked;
  KarstRecord shown[KARST_MAX_STEPS]; /* by row */
  int n_shown;

  GtkListBox *rows;
  GtkLabel *count;
  GtkMenuButton *add;
};

G_DEFINE_FINAL_TYPE (KarstRoutineEditor, karst_routine_editor, GTK_TYPE_BOX)

static GtkWidget *
get_row (KarstRoutineEditor *self, int step)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, step));
}

static KarstEnemyType *
begin (KarstRoutineEditor *self, const char *label)
{
  return &karst_editor_begin_project (self->editor, label)->art.enemy_types[self->type];
}

/* The row that had the focus may have gone, so the one at @step takes it. */
static void
commit (KarstRoutineEditor *self, int step)
{
  karst_editor_commit (self->editor);
  gtk_widget_grab_focus (self->n_shown > 0 ? get_row (self, MIN (step, self->n_shown - 1))
                                           : GTK_WIDGET (self->add));
}

static void
add_step (GtkWidget *widget, const char *name, GVariant *action)
{
  KarstRoutineEditor *self = KARST_ROUTINE_EDITOR (widget);
  KarstEnemyType *type = begin (self, _ ("Add Step"));

  karst_enemy_type_insert_step (type, type->n_steps,
                                karst_step_make (g_variant_get_int32 (action)));
  commit (self, type->n_steps - 1);
}

static void
remove_step (GtkWidget *widget, const char *name, GVariant *step)
{
  KarstRoutineEditor *self = KARST_ROUTINE_EDITOR (widget);
  const int place = g_variant_get_int32 (step);

  karst_enemy_type_remove_step (begin (self, _ ("Remove Step")), place);
  commit (self, place);
}

/* A routine is a loop, so a step that leaves by one end comes in at the other. */
static void
move_step (KarstRoutineEditor *self, int from, int by)
{
  KarstEnemyType *type = begin (self, _ ("Move Step"));
  const KarstRoutineStep step = type->routine[from];
  const int to = (from + by + type->n_steps) % type->n_steps;

  karst_enemy_type_remove_step (type, from);
  karst_enemy_type_insert_step (type, to, step);
  commit (self, to);
}

static void
raise_step (GtkWidget *widget, const char *name, GVariant *step)
{
  move_step (KARST_ROUTINE_EDITOR (widget), g_variant_get_int32 (step), -1);
}

static void
lower_step (GtkWidget *widget, const char *name, GVariant *step)
{
  move_step (KARST_ROUTINE_EDITOR (widget), g_variant_get_int32 (step), 1);
}

static void
append_button (GtkBox *box, const char *icon, const char *title, const char *action, int step)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, title);
  karst_set_name (button, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", step);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (box, button);
}

static GtkWidget *
append_label (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return label;
}

static GtkWidget *
make_row (KarstRoutineEditor *self, const KarstRecord *record)
{
  const KarstActionDescriptor *action = karst_action_describe (record->action);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  g_autofree char *number = g_strdup_printf ("%d", record->step + 1);

  g_object_set (append_label (box, number, "dim-label"), "width-chars", NUMBER_CHARS, NULL);
  g_object_set (append_label (box, _ (action->title), "heading"), "width-chars", TITLE_CHARS,
                "margin-end", SPACING, NULL);
  for (const KarstField *field = action->fields; field->id != NULL; field++)
    {
      if (karst_field_get_form (field) == KARST_FIELD_NUMBER)
        append_label (box, _ (field->title), "body");
      gtk_box_append (box, karst_field_control_new (self->editor, record, field));
    }
  g_object_set (append_label (box, _ (action->hint), "dim-label"), "hexpand", TRUE, "ellipsize",
                PANGO_ELLIPSIZE_END, "margin-start", SPACING, "tooltip-text", _ (action->hint),
                NULL);
  append_button (box, "go-up-symbolic", _ ("Move Step Up"), "routine.raise", record->step);
  append_button (box, "go-down-symbolic", _ ("Move Step Down"), "routine.lower", record->step);
  append_button (box, "user-trash-symbolic", _ ("Remove Step"), "routine.remove", record->step);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
}

static int
count_fitting_rows (KarstRoutineEditor *self)
{
  int count = 0;

  while (count < self->n_shown && self->shown[count].enemy_type == self->type
         && karst_record_find (&self->shown[count], self->editor) != NULL)
    count++;
  return count;
}

void
karst_routine_editor_show (KarstRoutineEditor *self, KarstEditor *editor, int type)
{
  const KarstEnemyType *enemy = &karst_editor_get_art (editor)->enemy_types[type];

  self->editor = editor;
  self->type = type;
  for (const int kept = count_fitting_rows (self); self->n_shown > kept;)
    gtk_list_box_remove (self->rows, get_row (self, --self->n_shown));
  for (; self->n_shown < enemy->n_steps; self->n_shown++)
    {
      KarstRecord *record = &self->shown[self->n_shown];

      *record = (KarstRecord){ KARST_RECORD_STEP, .enemy_type = type, .step = self->n_shown,
                               .action = enemy->routine[self->n_shown].action };
      gtk_list_box_append (self->rows, make_row (self, record));
    }
  karst_label_printf (self->count, _ ("%d of %d steps, in a loop"), enemy->n_steps,
                      KARST_MAX_STEPS);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add), enemy->n_steps < KARST_MAX_STEPS);
  karst_routine_editor_mark (self, self->marked);
}

void
karst_routine_editor_mark (KarstRoutineEditor *self, int step)
{
  self->marked = step;
  for (int i = 0; i < self->n_shown; i++)
    karst_set_css_class (get_row (self, i), "running", i == step);
}

static void
karst_routine_editor_class_init (KarstRoutineEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "routine.add", "i", add_step);
  gtk_widget_class_install_action (widget_class, "routine.remove", "i", remove_step);
  gtk_widget_class_install_action (widget_class, "routine.raise", "i", raise_step);
  gtk_widget_class_install_action (widget_class, "routine.lower", "i", lower_step);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("routine-editor"));
  gtk_widget_class_bind_template_child (widget_class, KarstRoutineEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, KarstRoutineEditor, count);
  gtk_widget_class_bind_template_child (widget_class, KarstRoutineEditor, add);
}

static void
karst_routine_editor_init (KarstRoutineEditor *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (KarstAction action = 0; action < KARST_N_ACTIONS; action++)
    karst_menu_append_number (menu, _ (karst_action_describe (action)->title), "routine.add",
                              (int) action);
  gtk_menu_button_set_menu_model (self->add, G_MENU_MODEL (menu));
}
