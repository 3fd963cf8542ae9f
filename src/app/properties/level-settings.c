/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/level-settings.h"

#include <glib/gi18n.h>

/* Some bits of one of the level's bytes. */
typedef struct
{
  const char *name;
  const char *undo_label; /* untranslated */
  size_t offset;
  uint8_t mask;
  bool is_spun; /* a run of changes is one undo step */
} Number;

#define AT(member) offsetof (KarstLevel, member)

static const Number numbers[] = {
  { "ink", N_ ("Set Colour"), AT (colour), KARST_ATTRIBUTE_INK, false },
  { "paper", N_ ("Set Colour"), AT (colour), KARST_ATTRIBUTE_PAPER, false },
  { "bright", N_ ("Set Colour"), AT (colour), KARST_ATTRIBUTE_BRIGHT, false },
  { "tank", N_ ("Set Tank Size"), AT (tank), G_MAXUINT8, true },
  { "fire-rate", N_ ("Set Fire Rate"), AT (fire_rate), G_MAXUINT8, true },
  { "boss", N_ ("Set Boss"), AT (boss), G_MAXUINT8, false },
  { "overlay", N_ ("Switch Overlay"), AT (overlay_on), true, false },
};

enum
{
  PROP_NAME = 1,
  PROP_FIRST_NUMBER,
  N_PROPS = PROP_FIRST_NUMBER + G_N_ELEMENTS (numbers),
};

struct _KarstLevelSettings
{
  GObject parent_instance;

  KarstEditor *editor;

  /* As last notified, so that a stroke on the map wakes no control. */
  const char *name; /* interned */
  int values[G_N_ELEMENTS (numbers)];
};

G_DEFINE_FINAL_TYPE (KarstLevelSettings, karst_level_settings, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static int
get_shift (const Number *number)
{
  return g_bit_nth_lsf (number->mask, -1);
}

static void
follow_level (KarstLevelSettings *self)
{
  const KarstLevel *level = karst_editor_get_level (self->editor);

  if (self->name != level->name)
    {
      self->name = level->name;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      const uint8_t byte = G_STRUCT_MEMBER (uint8_t, level, numbers[i].offset);
      const int value = (byte & numbers[i].mask) >> get_shift (&numbers[i]);

      if (self->values[i] != value)
        {
          self->values[i] = value;
          g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FIRST_NUMBER + i]);
        }
    }
}

void
karst_level_settings_follow (KarstLevelSettings *self, KarstEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "shown-changed", G_CALLBACK (follow_level), self,
                           G_CONNECT_SWAPPED);
  follow_level (self);
}

static void
set_name (KarstLevelSettings *self, const char *name)
{
  karst_editor_begin_joined (self->editor, _ ("Rename Level"), 0)->name = g_intern_string (name);
  karst_editor_commit (self->editor);
}

static void
set_number (KarstLevelSettings *self, const Number *number, int value)
{
  const char *label = _ (number->undo_label);
  KarstLevel *level = number->is_spun ? karst_editor_begin_joined (self->editor, label, 0)
                                      : karst_editor_begin (self->editor, label);
  uint8_t *byte = G_STRUCT_MEMBER_P (level, number->offset);

  *byte = (*byte & ~number->mask) | value << get_shift (number);
  karst_editor_commit (self->editor);
}

static void
karst_level_settings_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstLevelSettings *self = KARST_LEVEL_SETTINGS (object);

  if (id == PROP_NAME)
    g_value_set_interned_string (value, self->name);
  else
    g_value_set_int (value, self->values[id - PROP_FIRST_NUMBER]);
}

static void
karst_level_settings_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  KarstLevelSettings *self = KARST_LEVEL_SETTINGS (object);

  if (id == PROP_NAME)
    set_name (self, g_value_get_string (value));
  else
    set_number (self, &numbers[id - PROP_FIRST_NUMBER], g_value_get_int (value));
}

static void
karst_level_settings_finalize (GObject *object)
{
  g_clear_object (&KARST_LEVEL_SETTINGS (object)->editor);
  G_OBJECT_CLASS (karst_level_settings_parent_class)->finalize (object);
}

static void
karst_level_settings_class_init (KarstLevelSettingsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_level_settings_get_property;
  object_class->set_property = karst_level_settings_set_property;
  object_class->finalize = karst_level_settings_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    properties[PROP_FIRST_NUMBER + i] = g_param_spec_int (
        numbers[i].name, NULL, NULL, 0, numbers[i].mask >> get_shift (&numbers[i]), 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_level_settings_init (KarstLevelSettings *self)
{
  self->name = g_intern_static_string ("");
}
