/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/state/selection.h"

#include <string.h>

struct _KarstSelection
{
  GObject parent_instance;

  KarstRegion region;
  KarstObject object;
};

G_DEFINE_FINAL_TYPE (KarstSelection, karst_selection, G_TYPE_OBJECT)

enum
{
  PROP_REGION = 1,
  PROP_OBJECT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint inspect_signal;
static const KarstRegion no_cells;

static void
set (KarstSelection *self, const KarstRegion *region, KarstObject object)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (memcmp (region, &self->region, sizeof *region) != 0)
    {
      self->region = *region;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REGION]);
    }
  if (!karst_object_equal (object, self->object))
    {
      self->object = object;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OBJECT]);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

KarstSelection *
karst_selection_new (void)
{
  return g_object_new (KARST_TYPE_SELECTION, NULL);
}

const KarstRegion *
karst_selection_get_region (KarstSelection *self)
{
  return &self->region;
}

gboolean
karst_selection_has_region (KarstSelection *self)
{
  return memcmp (&self->region, &no_cells, sizeof no_cells) != 0;
}

KarstObject
karst_selection_get_object (KarstSelection *self)
{
  return self->object;
}

void
karst_selection_set_region (KarstSelection *self, const KarstRegion *region)
{
  set (self, region, KARST_NO_OBJECT);
}

void
karst_selection_set_object (KarstSelection *self, KarstObject object)
{
  set (self, &no_cells, object);
}

void
karst_selection_clear (KarstSelection *self)
{
  set (self, &no_cells, KARST_NO_OBJECT);
}

void
karst_selection_inspect (KarstSelection *self)
{
  g_signal_emit (self, inspect_signal, 0);
}

void
karst_selection_drop_object (KarstSelection *self)
{
  set (self, &self->region, KARST_NO_OBJECT);
}

static void
karst_selection_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstSelection *self = KARST_SELECTION (object);

  switch (id)
    {
    case PROP_REGION:
      g_value_set_pointer (value, &self->region);
      break;
    case PROP_OBJECT:
      g_value_set_pointer (value, &self->object);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_selection_class_init (KarstSelectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_selection_get_property;

  properties[PROP_REGION] = g_param_spec_pointer ("region", NULL, NULL, flags);
  properties[PROP_OBJECT] = g_param_spec_pointer ("object", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  inspect_signal = g_signal_new ("inspect", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
karst_selection_init (KarstSelection *self)
{
  self->object = KARST_NO_OBJECT;
}
