/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/state/notices.h"

struct _KarstNotices
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (KarstNotices, karst_notices, G_TYPE_OBJECT)

enum
{
  TOAST,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

KarstNotices *
karst_notices_new (void)
{
  return g_object_new (KARST_TYPE_NOTICES, NULL);
}

void
karst_notices_toast (KarstNotices *self, const char *text)
{
  g_signal_emit (self, signals[TOAST], 0, text);
}

void
karst_notices_fail (KarstNotices *self, const char *heading, const GError *error)
{
  g_signal_emit (self, signals[FAILED], 0, heading, error);
}

static void
karst_notices_class_init (KarstNoticesClass *klass)
{
  signals[TOAST] = g_signal_new ("toast", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FAILED] = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
karst_notices_init (KarstNotices *self)
{
}
