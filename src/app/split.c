/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/split.h"

#include <math.h>

#include "app/arrangement.h"
#include "app/widgets.h"

struct _KarstSplit
{
  GtkWidget parent_instance;
  GtkPaned *paned;
  GSettings *arrangement;
  char *key;
  double share;
  gulong moved_handler;
};

G_DEFINE_FINAL_TYPE (KarstSplit, karst_split, GTK_TYPE_WIDGET)

enum
{
  PROP_ORIENTATION = 1,
  PROP_START_CHILD,
  PROP_END_CHILD,
  PROP_KEY,
  PROP_SHARE,
  N_PROPS,
};

static guint place_signal;

static int
get_room (KarstSplit *self)
{
  return gtk_widget_get_size (GTK_WIDGET (self),
                              gtk_orientable_get_orientation (GTK_ORIENTABLE (self->paned)));
}

static int
place_by_share (KarstSplit *self, int room)
{
  return (int) lround (self->share * room);
}

static int
choose_position (KarstSplit *self)
{
  const double dragged = g_settings_get_double (self->arrangement, self->key);
  int position = (int) lround (dragged * get_room (self));

  if (dragged == 0)
    g_signal_emit (self, place_signal, 0, get_room (self), &position);
  return position;
}

static void
on_moved (KarstSplit *self)
{
  const double share = (double) gtk_paned_get_position (self->paned) / MAX (get_room (self), 1);

  g_settings_set_double (self->arrangement, self->key, MIN (share, 1));
}

static bool
is_shown (GtkWidget *child)
{
  return child != NULL && gtk_widget_get_visible (child);
}

static void
follow_children (KarstSplit *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          is_shown (gtk_paned_get_start_child (self->paned))
                              || is_shown (gtk_paned_get_end_child (self->paned)));
}

/* The paned's own answer depends on its position, which here depends on the size. */
static void
karst_split_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (KARST_SPLIT (widget)->paned), orientation, -1, minimum, natural,
                      NULL, NULL);
}

/* Only the designer's own moves are remembered, and not those that a small window forces. */
static void
karst_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KarstSplit *self = KARST_SPLIT (widget);

  g_signal_handler_block (self->paned, self->moved_handler);
  gtk_paned_set_position (self->paned, choose_position (self));
  gtk_widget_allocate (GTK_WIDGET (self->paned), width, height, baseline, NULL);
  g_signal_handler_unblock (self->paned, self->moved_handler);
}

static void
karst_split_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstSplit *self = KARST_SPLIT (object);

  if (id == PROP_KEY)
    g_value_set_string (value, self->key);
  else if (id == PROP_SHARE)
    g_value_set_double (value, self->share);
  else
    g_object_get_property (G_OBJECT (self->paned), pspec->name, value);
}

static void
karst_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstSplit *self = KARST_SPLIT (object);

  if (id == PROP_KEY)
    self->key = g_value_dup_string (value);
  else if (id == PROP_SHARE)
    self->share = g_value_get_double (value);
  else
    g_object_set_property (G_OBJECT (self->paned), pspec->name, value);

  if (G_VALUE_HOLDS_OBJECT (value) && g_value_get_object (value) != NULL)
    {
      karst_follow (g_value_get_object (value), "notify::visible", follow_children, self);
      follow_children (self);
    }
}

static void
karst_split_dispose (GObject *object)
{
  KarstSplit *self = KARST_SPLIT (object);

  if (self->paned != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->paned)));
  g_clear_object (&self->arrangement);
  g_clear_pointer (&self->key, g_free);
  G_OBJECT_CLASS (karst_split_parent_class)->dispose (object);
}

static void
karst_split_class_init (KarstSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_ORIENTATION] = g_param_spec_enum ("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                            GTK_ORIENTATION_HORIZONTAL, flags),
    [PROP_START_CHILD] = g_param_spec_object ("start-child", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_END_CHILD] = g_param_spec_object ("end-child", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_KEY] = g_param_spec_string ("key", NULL, NULL, NULL, flags | G_PARAM_CONSTRUCT_ONLY),
    [PROP_SHARE] = g_param_spec_double ("share", NULL, NULL, 0, 1, 0.5, flags | G_PARAM_CONSTRUCT),
  };

  object_class->get_property = karst_split_get_property;
  object_class->set_property = karst_split_set_property;
  object_class->dispose = karst_split_dispose;
  widget_class->measure = karst_split_measure;
  widget_class->size_allocate = karst_split_size_allocate;
  for (guint id = PROP_ORIENTATION; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
  place_signal = g_signal_new_class_handler (
      "place", KARST_TYPE_SPLIT, G_SIGNAL_RUN_LAST, G_CALLBACK (place_by_share),
      g_signal_accumulator_first_wins, NULL, NULL, G_TYPE_INT, 1, G_TYPE_INT);
}

static void
karst_split_init (KarstSplit *self)
{
  self->arrangement = karst_arrangement_new ();
  self->paned = g_object_new (GTK_TYPE_PANED, "wide-handle", TRUE, "resize-start-child", FALSE,
                              "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->paned), GTK_WIDGET (self));
  self->moved_handler = karst_follow (self->paned, "notify::position", on_moved, self);
  karst_follow (self->arrangement, "changed", gtk_widget_queue_allocate, self);
}
