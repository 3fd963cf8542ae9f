/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/state/annotations.h"

struct _KarstAnnotations
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (KarstAnnotations, karst_annotations, G_TYPE_OBJECT)

enum
{
  PAINT,
  CHANGED,
  OVERVIEW_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

KarstAnnotations *
karst_annotations_new (void)
{
  return g_object_new (KARST_TYPE_ANNOTATIONS, NULL);
}

void
karst_annotations_queue_draw (KarstAnnotations *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

void
karst_annotations_queue_draw_overview (KarstAnnotations *self)
{
  g_signal_emit (self, signals[OVERVIEW_CHANGED], 0);
}

void
karst_annotations_paint (KarstAnnotations *self, cairo_t *cr, const KarstPaint *paint)
{
  g_signal_emit (self, signals[PAINT], 0, cr, paint);
}

static void
karst_annotations_class_init (KarstAnnotationsClass *klass)
{
  signals[PAINT] = g_signal_new ("paint", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[OVERVIEW_CHANGED] = g_signal_new ("overview-changed", G_TYPE_FROM_CLASS (klass),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
karst_annotations_init (KarstAnnotations *self)
{
}
