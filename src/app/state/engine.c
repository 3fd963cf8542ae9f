/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/state/engine.h"

#include <gio/gio.h>
#include <string.h>

#include "app/job.h"
#include "app/state/build-watch.h"

struct _KarstEngine
{
  GObject parent_instance;

  GSettings *preferences;
  KarstTargetChoice choice;
  KarstTarget *target;
  GError *error; /* why there is no target, or why it is not the latest build */
  bool is_rebuilt;
  KarstBuildWatch *watch;
  GCancellable *reading; /* of a new build */
};

/* A new build, as a thread reads it. */
typedef struct
{
  KarstTargetChoice choice;
  const char *rom_path;    /* interned, or NULL */
  const char *symbol_file; /* likewise */
} Build;

G_DEFINE_FINAL_TYPE (KarstEngine, karst_engine, G_TYPE_OBJECT)

enum
{
  PROP_TARGET = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint build_refused_signal;

static const char *
get_rom_path (KarstEngine *self)
{
  g_autofree char *rom = g_settings_get_string (self->preferences, "rom");

  return *rom != '\0' ? g_intern_string (rom) : NULL;
}

static void
read_build (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Build *build = data;
  GError *error = NULL;
  g_autoptr (KarstTarget) target = karst_target_new (&build->choice, build->rom_path, &error);

  build->symbol_file = karst_profile_find_symbol_file (build->choice.profile);
  if (target != NULL && karst_target_check_base (target, &error))
    g_task_return_pointer (task, g_steal_pointer (&target), (GDestroyNotify) karst_target_unref);
  else
    g_task_return_error (task, error);
}

static void
on_build_read (GObject *source, GAsyncResult *result, gpointer data)
{
  KarstEngine *self = KARST_ENGINE (source);
  const Build *build = g_task_get_task_data (G_TASK (result));

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  karst_build_watch_add (self->watch, build->symbol_file);
  g_clear_error (&self->error);

  KarstTarget *target = g_task_propagate_pointer (G_TASK (result), &self->error);

  if (target == NULL)
    {
      g_signal_emit (self, build_refused_signal, 0, self->error);
      return;
    }
  g_clear_pointer (&self->target, karst_target_unref);
  self->target = target;
  self->is_rebuilt = true;
  g_object_notify_by_pspec (source, properties[PROP_TARGET]);
}

static void
stop_reading (KarstEngine *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
on_built (gpointer data)
{
  KarstEngine *self = data;
  const Build build = { .choice = self->choice, .rom_path = get_rom_path (self) };

  stop_reading (self);
  self->reading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->reading, on_build_read, NULL);

  g_task_set_task_data (task, g_memdup2 (&build, sizeof build), g_free);
  karst_job_run (task, read_build);
}

static void
watch_files (KarstEngine *self)
{
  g_clear_pointer (&self->watch, karst_build_watch_free);
  if (*self->choice.profile == '\0')
    return;
  self->watch = karst_build_watch_new (on_built, self);
  karst_build_watch_add (self->watch, self->choice.base);
  karst_build_watch_add (self->watch, self->choice.profile);
  karst_build_watch_add (self->watch, karst_profile_find_symbol_file (self->choice.profile));
}

static void
load (KarstEngine *self)
{
  stop_reading (self);
  watch_files (self);
  self->is_rebuilt = false;
  g_clear_pointer (&self->target, karst_target_unref);
  g_clear_error (&self->error);
  self->target = karst_target_new (&self->choice, get_rom_path (self), &self->error);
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

bool
karst_engine_is_rebuilt (KarstEngine *self)
{
  return self->is_rebuilt;
}

const GError *
karst_engine_get_refusal (KarstEngine *self)
{
  return self->error;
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

  stop_reading (self);
  g_clear_pointer (&self->watch, karst_build_watch_free);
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

  build_refused_signal = g_signal_new ("build-refused", KARST_TYPE_ENGINE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
karst_engine_init (KarstEngine *self)
{
  self->preferences = g_settings_new (KARST_APP_ID);
  g_signal_connect_object (self->preferences, "changed::rom", G_CALLBACK (load), self,
                           G_CONNECT_SWAPPED);
}
