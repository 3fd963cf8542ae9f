/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/state/layers.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum
{
  PROP_GRID = 1,
  PROP_REACH,
  PROP_TINT,
  PROP_ANIMATE,
  PROP_FIRST_VIEW,
  PROP_FIRST_LOCK = PROP_FIRST_VIEW + KARST_N_LAYERS,
  N_PROPS = PROP_FIRST_LOCK + KARST_N_LAYERS,
};

struct _KarstLayers
{
  GObject parent_instance;

  int values[N_PROPS];
};

G_DEFINE_FINAL_TYPE (KarstLayers, karst_layers, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (KarstLayerView, karst_layer_view,
                    G_DEFINE_ENUM_VALUE (KARST_LAYER_SHOWN, "shown"),
                    G_DEFINE_ENUM_VALUE (KARST_LAYER_DIMMED, "dimmed"),
                    G_DEFINE_ENUM_VALUE (KARST_LAYER_HIDDEN, "hidden"))

static const struct
{
  const char *view_property;
  const char *lock_property;
  KarstLayerView initial_view;
  const char *is_hidden;
  const char *is_locked;
} layers[] = {
  [KARST_LAYER_TILES] = { "tiles-view", "tiles-locked", KARST_LAYER_SHOWN,
                          N_ ("The tiles are hidden; show them in the View menu"),
                          N_ ("The tiles are locked; unlock them in the View menu") },
  [KARST_LAYER_OBJECTS] = { "objects-view", "objects-locked", KARST_LAYER_SHOWN,
                            N_ ("The objects are hidden; show them in the View menu"),
                            N_ ("The objects are locked; unlock them in the View menu") },
  [KARST_LAYER_OVERLAY] = { "overlay-view", "overlay-locked", KARST_LAYER_DIMMED,
                            N_ ("The overlay is hidden; show it in the View menu"),
                            N_ ("The overlay is locked; unlock it in the View menu") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (layers) == KARST_N_LAYERS);

static GParamSpec *properties[N_PROPS];

KarstLayers *
karst_layers_new (void)
{
  KarstLayers *self = g_object_new (KARST_TYPE_LAYERS, NULL);
  g_autoptr (GSettings) preferences = g_settings_new (KARST_APP_ID);

  g_settings_bind (preferences, "grid", self, "grid", G_SETTINGS_BIND_DEFAULT);
  return self;
}

KarstLayerView
karst_layers_get_view (KarstLayers *self, KarstLayer layer)
{
  return self->values[PROP_FIRST_VIEW + layer];
}

gboolean
karst_layers_is_locked (KarstLayers *self, KarstLayer layer)
{
  return self->values[PROP_FIRST_LOCK + layer];
}

gboolean
karst_layers_get_grid (KarstLayers *self)
{
  return self->values[PROP_GRID];
}

gboolean
karst_layers_get_reach (KarstLayers *self)
{
  return self->values[PROP_REACH];
}

gboolean
karst_layers_get_tint (KarstLayers *self)
{
  return self->values[PROP_TINT];
}

gboolean
karst_layers_get_animate (KarstLayers *self)
{
  return self->values[PROP_ANIMATE];
}

const char *
karst_layers_why_closed (KarstLayers *self, KarstLayer layer)
{
  if (karst_layers_is_locked (self, layer))
    return _ (layers[layer].is_locked);
  if (karst_layers_get_view (self, layer) == KARST_LAYER_HIDDEN)
    return _ (layers[layer].is_hidden);
  return NULL;
}

static void
karst_layers_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstLayers *self = KARST_LAYERS (object);

  if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (value, self->values[id]);
  else
    g_value_set_boolean (value, self->values[id]);
}

static void
karst_layers_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KARST_LAYERS (object)->values[id] =
      G_VALUE_HOLDS_ENUM (value) ? g_value_get_enum (value) : g_value_get_boolean (value);
}

static void
karst_layers_class_init (KarstLayersClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_layers_get_property;
  object_class->set_property = karst_layers_set_property;

  properties[PROP_GRID] = g_param_spec_boolean ("grid", NULL, NULL, TRUE, flags);
  properties[PROP_REACH] = g_param_spec_boolean ("reach", NULL, NULL, FALSE, flags);
  properties[PROP_TINT] = g_param_spec_boolean ("tint", NULL, NULL, FALSE, flags);
  properties[PROP_ANIMATE] = g_param_spec_boolean ("animate", NULL, NULL, FALSE, flags);
  for (int i = 0; i < KARST_N_LAYERS; i++)
    {
      properties[PROP_FIRST_VIEW + i] =
          g_param_spec_enum (layers[i].view_property, NULL, NULL, KARST_TYPE_LAYER_VIEW,
                             layers[i].initial_view, flags);
      properties[PROP_FIRST_LOCK + i] =
          g_param_spec_boolean (layers[i].lock_property, NULL, NULL, FALSE, flags);
    }
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_layers_init (KarstLayers *self)
{
}
