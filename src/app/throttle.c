/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/throttle.h"

#include <stdbool.h>

#define REST_MS 100

struct _KarstThrottle
{
  GObject parent_instance;
  gpointer owner;
  void (*update) (gpointer owner);
  guint rest; /* its timer, which runs after each update */
  bool is_wanted;
};

G_DEFINE_FINAL_TYPE (KarstThrottle, karst_throttle, G_TYPE_OBJECT)

static void
on_rested (gpointer data)
{
  KarstThrottle *self = data;

  self->rest = 0;
  if (self->is_wanted)
    karst_throttle_ask (self);
}

void
karst_throttle_ask (KarstThrottle *self)
{
  self->is_wanted = self->rest != 0;
  if (self->is_wanted)
    return;
  self->rest = g_timeout_add_once (REST_MS, on_rested, self);
  self->update (self->owner);
}

static void
karst_throttle_finalize (GObject *object)
{
  g_clear_handle_id (&KARST_THROTTLE (object)->rest, g_source_remove);
  G_OBJECT_CLASS (karst_throttle_parent_class)->finalize (object);
}

static void
karst_throttle_class_init (KarstThrottleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_throttle_finalize;
}

static void
karst_throttle_init (KarstThrottle *self)
{
}

static void
on_owner_disposed (gpointer self, GObject *owner)
{
  g_object_unref (self);
}

KarstThrottle *
karst_throttle_new (gpointer owner, GCallback update)
{
  KarstThrottle *self = g_object_new (KARST_TYPE_THROTTLE, NULL);

  self->owner = owner;
  self->update = (void (*) (gpointer)) update;
  g_object_weak_ref (owner, on_owner_disposed, self);
  return self;
}
