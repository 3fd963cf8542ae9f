/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/effect-editor.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "app/resources.h"
#include "app/widgets.h"

#define TICKS_A_SECOND 25.0
#define READING_CHARS  8
#define PAGE_STEP      4

/* A slider is heard once it has rested for this long. */
#define REST_MS 120

struct _KarstEffectEditor
{
  GtkBox parent_instance;

  KarstEditor *editor;
  KarstJukebox *jukebox;
  int index;
  guint resting;

  GtkListBox *list;
  GtkGrid *grid;
  GtkRange *sliders[KARST_N_SOUND_FIELDS];
  GtkLabel *readings[KARST_N_SOUND_FIELDS];
  GtkWidget *off_marks[KARST_N_SOUND_EFFECTS];
};

G_DEFINE_FINAL_TYPE (KarstEffectEditor, karst_effect_editor, GTK_TYPE_BOX)

static const KarstSoundEffect *
get_effect (KarstEffectEditor *self, int index)
{
  return &karst_editor_get_project (self->editor)->effects[index];
}

static char *
print_value (KarstSoundEffectField field, int value)
{
  if (field == KARST_SOUND_PITCH)
    return g_strdup_printf (_ ("%d Hz"), karst_sound_effect_hertz (value));
  if (field == KARST_SOUND_LENGTH)
    return value > 0 ? g_strdup_printf (_ ("%.2f s"), value / TICKS_A_SECOND)
                     : g_strdup (_ ("Off"));
  return g_strdup_printf (field == KARST_SOUND_SWEEP && value > 0 ? "+%d" : "%d", value);
}

static void
update (KarstEffectEditor *self)
{
  const KarstSoundEffect *effect = get_effect (self, self->index);

  for (KarstSoundEffectField field = 0; field < KARST_N_SOUND_FIELDS; field++)
    {
      g_autofree char *reading = print_value (field, effect->values[field]);

      gtk_range_set_value (self->sliders[field], effect->values[field]);
      gtk_label_set_text (self->readings[field], reading);
    }
  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    gtk_widget_set_visible (self->off_marks[i],
                            get_effect (self, i)->values[KARST_SOUND_LENGTH] == 0);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "effect.reset",
      memcmp (effect, &karst_sound_effect_describe (self->index)->usual, sizeof *effect) != 0);
}

static void
on_changed (KarstEffectEditor *self, guint changes)
{
  if (changes & KARST_CHANGED_DETAILS)
    update (self);
}

static void
play (KarstEffectEditor *self)
{
  g_clear_handle_id (&self->resting, g_source_remove);
  karst_jukebox_play (self->jukebox,
                      karst_audition_new_effect (karst_editor_get_project (self->editor),
                                                 self->index,
                                                 karst_jukebox_get_model (self->jukebox)),
                      self);
}

static gboolean
on_rested (gpointer self)
{
  play (self);
  return G_SOURCE_REMOVE;
}

/* A drag of one slider is one undo step. */
static void
on_slid (KarstEffectEditor *self, GtkRange *slider)
{
  const int16_t value = (int16_t) lround (gtk_range_get_value (slider));
  int field = 0;

  while (self->sliders[field] != slider)
    field++;

  const int16_t *present = &get_effect (self, self->index)->values[field];

  if (value == *present)
    return;
  karst_document_begin_joined (karst_editor_get_document (self->editor), _ ("Shape Effect"),
                               present)
      ->effects[self->index]
      .values[field] = value;
  karst_editor_commit (self->editor);
  g_clear_handle_id (&self->resting, g_source_remove);
  self->resting = g_timeout_add (REST_MS, on_rested, self);
}

static void
on_row_selected (KarstEffectEditor *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;
  self->index = gtk_list_box_row_get_index (row);
  update (self);
}

static void
play_effect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  play (KARST_EFFECT_EDITOR (widget));
}

static void
reset_effect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstEffectEditor *self = KARST_EFFECT_EDITOR (widget);

  karst_editor_begin_project (self->editor, _ ("Reset Effect"))->effects[self->index] =
      karst_sound_effect_describe (self->index)->usual;
  karst_editor_commit (self->editor);
  play (self);
}

void
karst_effect_editor_follow (KarstEffectEditor *self, KarstEditor *editor, KarstJukebox *jukebox)
{
  self->editor = editor;
  self->jukebox = jukebox;
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  karst_follow (editor, "changed", on_changed, self);
}

static void
karst_effect_editor_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&KARST_EFFECT_EDITOR (widget)->resting, g_source_remove);
  GTK_WIDGET_CLASS (karst_effect_editor_parent_class)->unmap (widget);
}

static void
karst_effect_editor_class_init (KarstEffectEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = karst_effect_editor_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("effect-editor"));
  gtk_widget_class_bind_template_child (widget_class, KarstEffectEditor, list);
  gtk_widget_class_bind_template_child (widget_class, KarstEffectEditor, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, play);
  gtk_widget_class_install_action (widget_class, "effect.play", NULL, play_effect);
  gtk_widget_class_install_action (widget_class, "effect.reset", NULL, reset_effect);
}

static GtkWidget *
make_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0f, NULL);
}

static void
add_row (KarstEffectEditor *self, int index)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *title = make_label (_ (karst_sound_effect_describe (index)->title));

  self->off_marks[index] = make_label (_ ("Off"));
  gtk_widget_add_css_class (self->off_marks[index], "dim-label");
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (box, title);
  gtk_box_append (box, self->off_marks[index]);
  gtk_list_box_append (self->list, GTK_WIDGET (box));
}

static void
add_slider (KarstEffectEditor *self, int field)
{
  const KarstSoundEffectRange *range = &karst_sound_effect_ranges[field];
  GtkWidget *slider =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, range->min, range->max, 1);

  self->sliders[field] = GTK_RANGE (slider);
  self->readings[field] =
      g_object_new (GTK_TYPE_LABEL, "width-chars", READING_CHARS, "xalign", 1.0f, NULL);
  gtk_range_set_round_digits (self->sliders[field], 0);
  gtk_range_set_increments (self->sliders[field], 1, PAGE_STEP);
  gtk_scale_set_has_origin (GTK_SCALE (slider), range->min >= 0);
  gtk_widget_set_hexpand (slider, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->readings[field]), "numeric");
  karst_set_name (slider, _ (range->title));
  karst_follow (slider, "value-changed", on_slid, self);

  gtk_grid_attach (self->grid, make_label (_ (range->title)), 0, field, 1, 1);
  gtk_grid_attach (self->grid, slider, 1, field, 1, 1);
  gtk_grid_attach (self->grid, GTK_WIDGET (self->readings[field]), 2, field, 1, 1);
}

static void
karst_effect_editor_init (KarstEffectEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_name_controls (self);
  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    add_row (self, i);
  for (int field = 0; field < KARST_N_SOUND_FIELDS; field++)
    add_slider (self, field);
}
