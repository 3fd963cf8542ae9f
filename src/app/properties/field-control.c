/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/field-control.h"

#include <glib/gi18n.h>

#include "app/palette/gallery.h"
#include "app/widgets.h"

#define NUMBER_CHARS       3
#define LARGE_NUMBER       1000
#define LARGE_NUMBER_CHARS 4

struct _KarstFieldControl
{
  AdwBin parent_instance;

  KarstEditor *editor;
  KarstRecord record;
  const KarstField *field;
  int value;
  const char *text; /* in place of a value; interned */
};

G_DEFINE_FINAL_TYPE (KarstFieldControl, karst_field_control, ADW_TYPE_BIN)

enum
{
  PROP_VALUE = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* A spin button hands in its text as it loses the focus, which may be after its record has gone. */
static bool
is_stale (KarstFieldControl *self)
{
  return karst_record_find (&self->record, self->editor) == NULL;
}

static void
follow_text (KarstFieldControl *self, const char *text)
{
  GtkEditable *entry = GTK_EDITABLE (adw_bin_get_child (ADW_BIN (self)));

  self->text = text;
  if (entry != NULL && !g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

static void
follow_record (KarstFieldControl *self)
{
  const void *record = karst_record_find (&self->record, self->editor);

  if (record == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), karst_field_applies (self->field, record));
  if (self->field->role == KARST_ROLE_TEXT)
    {
      follow_text (self, karst_field_get_text (self->field, record));
      return;
    }

  const int value = karst_field_get (self->field, record);

  if (value == self->value)
    return;
  self->value = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VALUE]);
}

static void
set_value (KarstFieldControl *self, int value)
{
  if (!is_stale (self) && value != self->value)
    karst_record_set (&self->record, self->editor, self->field, value);
}

/* How far a number can go depends on the object's other fields, so the edit may stop short. */
static void
on_number_spun (KarstFieldControl *self, GtkSpinButton *spin)
{
  const int wanted = gtk_spin_button_get_value_as_int (spin);

  set_value (self, wanted);
  if (self->value == wanted || is_stale (self))
    return;
  gtk_spin_button_set_value (spin, self->value);
  /* Translators: as in “Row stops at 11 for this object”. */
  karst_editor_toast (self->editor, _ ("%s stops at %d for this object"), _ (self->field->title),
                      self->value);
}

static GtkWidget *
make_number (KarstFieldControl *self)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (self->field->min, self->field->max, 1);

  g_object_set (spin, "wrap", self->field->role == KARST_ROLE_COLUMN, "width-chars",
                self->field->max < LARGE_NUMBER ? NUMBER_CHARS : LARGE_NUMBER_CHARS, NULL);
  karst_leave_undo_to_window (gtk_editable_get_delegate (GTK_EDITABLE (spin)));
  karst_set_name (spin, _ (self->field->title));
  g_object_bind_property (self, "value", spin, "value", G_BINDING_SYNC_CREATE);
  karst_follow (spin, "value-changed", on_number_spun, self);
  return spin;
}

static GtkWidget *
make_switch (KarstFieldControl *self)
{
  GtkWidget *check = gtk_check_button_new_with_label (_ (self->field->title));

  g_object_bind_property (self, "value", check, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  return check;
}

static void
on_chosen (KarstFieldControl *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  set_value (self, self->field->min + (int) gtk_drop_down_get_selected (drop_down));
}

static void
show_choice (KarstFieldControl *self)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (adw_bin_get_child (ADW_BIN (self))),
                              self->value - self->field->min);
}

static GtkWidget *
make_choice (KarstFieldControl *self)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (int value = self->field->min; value <= self->field->max; value++)
    gtk_string_list_append (titles, _ (self->field->choices[value].title));

  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), self->value - self->field->min);
  karst_set_name (drop_down, _ (self->field->title));
  karst_follow (drop_down, "notify::selected", on_chosen, self);
  g_signal_connect (self, "notify::value", G_CALLBACK (show_choice), NULL);
  return drop_down;
}

/* A pasted line end or tab becomes a space. */
static void
on_typed (KarstFieldControl *self, GtkEditable *entry)
{
  g_autofree char *text = g_strdelimit (g_strdup (gtk_editable_get_text (entry)), "\t\r\n", ' ');

  if (is_stale (self) || g_str_equal (text, self->text)
      || !karst_field_takes_text (self->field, text))
    return;
  karst_record_set_text (&self->record, self->editor, self->field, text);
}

static GtkWidget *
make_entry (KarstFieldControl *self)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", self->text, "max-length", self->field->max,
                    "placeholder-text", _ (self->field->title), NULL);

  karst_leave_undo_to_window (gtk_editable_get_delegate (GTK_EDITABLE (entry)));
  karst_set_name (entry, _ (self->field->title));
  karst_follow (entry, "changed", on_typed, self);
  return entry;
}

static void
mark_type (KarstFieldControl *self)
{
  karst_gallery_mark (KARST_GALLERY (adw_bin_get_child (ADW_BIN (self))), self->value);
}

static GtkWidget *
make_gallery (KarstFieldControl *self)
{
  KarstGallery *gallery = g_object_new (KARST_TYPE_GALLERY, NULL);

  karst_gallery_show_types (gallery, self->editor, self->record.object.kind);
  karst_gallery_mark (gallery, self->value);
  karst_follow (gallery, "picked", set_value, self);
  g_signal_connect (self, "notify::value", G_CALLBACK (mark_type), NULL);
  return GTK_WIDGET (gallery);
}

static GtkWidget *
make_control (KarstFieldControl *self)
{
  switch (karst_field_get_form (self->field))
    {
    case KARST_FIELD_NUMBER:
      return make_number (self);
    case KARST_FIELD_CHOICE:
      return make_choice (self);
    case KARST_FIELD_TEXT:
      return make_entry (self);
    case KARST_FIELD_SWITCH:
      return make_switch (self);
    case KARST_FIELD_PICTURE:
      return make_gallery (self);
    case KARST_FIELD_HIDDEN:
      break;
    }
  g_assert_not_reached ();
}

KarstFieldForm
karst_field_get_form (const KarstField *field)
{
  if (field->role == KARST_ROLE_EXTRA)
    return KARST_FIELD_HIDDEN;
  if (field->role == KARST_ROLE_TYPE)
    return KARST_FIELD_PICTURE;
  if (field->role == KARST_ROLE_CHOICE)
    return KARST_FIELD_CHOICE;
  if (field->role == KARST_ROLE_TEXT)
    return KARST_FIELD_TEXT;
  return karst_field_is_switch (field) ? KARST_FIELD_SWITCH : KARST_FIELD_NUMBER;
}

static void
karst_field_control_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, KARST_FIELD_CONTROL (object)->value);
}

static void
karst_field_control_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_value (KARST_FIELD_CONTROL (object), g_value_get_int (value));
}

static void
karst_field_control_finalize (GObject *object)
{
  g_object_unref (KARST_FIELD_CONTROL (object)->editor);
  G_OBJECT_CLASS (karst_field_control_parent_class)->finalize (object);
}

static void
karst_field_control_class_init (KarstFieldControlClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = karst_field_control_get_property;
  object_class->set_property = karst_field_control_set_property;
  object_class->finalize = karst_field_control_finalize;

  properties[PROP_VALUE] =
      g_param_spec_int ("value", NULL, NULL, 0, G_MAXUINT16, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_field_control_init (KarstFieldControl *self)
{
}

GtkWidget *
karst_field_control_new (KarstEditor *editor, const KarstRecord *record, const KarstField *field)
{
  KarstFieldControl *self = g_object_new (KARST_TYPE_FIELD_CONTROL, "name", field->id, NULL);

  self->editor = g_object_ref (editor);
  self->record = *record;
  self->field = field;
  follow_record (self);
  adw_bin_set_child (ADW_BIN (self), make_control (self));
  if (field->hint != NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ (field->hint));
  karst_follow (editor, "shown-changed", follow_record, self);
  return GTK_WIDGET (self);
}
