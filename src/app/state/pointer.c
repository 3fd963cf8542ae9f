/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/state/pointer.h"

struct _KarstPointer
{
  GObject parent_instance;

  KarstCell cell;
  gboolean present;
};

G_DEFINE_FINAL_TYPE (KarstPointer, karst_pointer, G_TYPE_OBJECT)

enum
{
  PROP_COLUMN = 1,
  PROP_ROW,
  PROP_PRESENT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint reveal_signal;

static void
set (KarstPointer *self, guint id, int *member, int value)
{
  if (*member == value)
    return;
  *member = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

KarstPointer *
karst_pointer_new (void)
{
  return g_object_new (KARST_TYPE_POINTER, NULL);
}

KarstCell
karst_pointer_get_cell (KarstPointer *self)
{
  return self->cell;
}

gboolean
karst_pointer_is_present (KarstPointer *self)
{
  return self->present;
}

void
karst_pointer_move (KarstPointer *self, KarstCell cell)
{
  g_object_freeze_notify (G_OBJECT (self));
  set (self, PROP_COLUMN, &self->cell.column, (uint8_t) cell.column);
  set (self, PROP_ROW, &self->cell.row, CLAMP (cell.row, 0, KARST_ROWS - 1));
  set (self, PROP_PRESENT, &self->present, TRUE);
  g_object_thaw_notify (G_OBJECT (self));
}

void
karst_pointer_leave (KarstPointer *self)
{
  set (self, PROP_PRESENT, &self->present, FALSE);
}

void
karst_pointer_reveal (KarstPointer *self, KarstCell cell)
{
  g_signal_emit (self, reveal_signal, 0, cell.column, cell.row);
}

static void
karst_pointer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstPointer *self = KARST_POINTER (object);

  switch (id)
    {
    case PROP_COLUMN:
      g_value_set_int (value, self->cell.column);
      break;
    case PROP_ROW:
      g_value_set_int (value, self->cell.row);
      break;
    case PROP_PRESENT:
      g_value_set_boolean (value, self->present);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_pointer_class_init (KarstPointerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_pointer_get_property;

  properties[PROP_COLUMN] = g_param_spec_int ("column", NULL, NULL, 0, KARST_COLUMNS - 1, 0, flags);
  properties[PROP_ROW] = g_param_spec_int ("row", NULL, NULL, 0, KARST_ROWS - 1, 0, flags);
  properties[PROP_PRESENT] = g_param_spec_boolean ("present", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  reveal_signal = g_signal_new ("reveal", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
karst_pointer_init (KarstPointer *self)
{
}
