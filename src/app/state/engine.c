/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/state/engine.h"

#include <gio/gio.h>
#include <string.h>

struct _KarstEngine
{
  GObject parent_instance;

  GSettings *preferences;
  KarstTargetChoice choice;
  KarstTarget *target;
  GError *error; /* why there is no target */
};

G_DEFINE_FINAL_TYPE (KarstEngine, karst_engine, G_TYPE_OBJECT)

enum
{
  PROP_TARGET = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
load (KarstEngine *self)
{
  g_autofree char *rom = g_settings_get_string (self->preferences, "rom");

  g_clear_pointer (&self->target, karst_target_unref);
  g_clear_error (&self->error);
  self->target = karst_target_new (&self->choice, *rom != '\0' ? rom : NULL, &self->error);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TARGET]);
}

KarstEngine *
karst_engine_new (const KarstTargetChoice *choice)
{
  KarstEngine *self = g_object_new (KARST_TYPE_ENGINE, NULL);

  karst_engine_choose (self, choice);
  return self;
}

void
karst_engine_choose (KarstEngine *self, const KarstTargetChoice *choice)
{
  if (memcmp (&self->choice, choice, sizeof *choice) == 0)
    return;
  self->choice = *choice;
  load (self);
}

KarstTarget *
karst_engine_get_target (KarstEngine *self, GError **error)
{
  if (self->target == NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return self->target;
}

const char *
karst_engine_why_missing (KarstEngine *self, KarstFeature feature)
{
  return self->target != NULL ? karst_target_why_missing (self->target, feature) : NULL;
}

static void
karst_engine_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TARGET)
    g_value_set_pointer (value, KARST_ENGINE (object)->target);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
karst_engine_finalize (GObject *object)
{
  KarstEngine *self = KARST_ENGINE (object);

  g_object_unref (self->preferences);
  g_clear_pointer (&self->target, karst_target_unref);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (karst_engine_parent_class)->finalize (object);
}

static void
karst_engine_class_init (KarstEngineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = karst_engine_get_property;
  object_class->finalize = karst_engine_finalize;

  properties[PROP_TARGET] =
      g_param_spec_pointer ("target", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_engine_init (KarstEngine *self)
{
  self->preferences = g_settings_new (KARST_APP_ID);
  g_signal_connect_object (self->preferences, "changed::rom", G_CALLBACK (load), self,
                           G_CONNECT_SWAPPED);
}
