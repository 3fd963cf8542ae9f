/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/state/brush.h"

#define FIRST_TILE 1 /* tile 0 is air, and would paint nothing that shows */

enum
{
  PROP_TOOL = 1,
  PROP_STAMP,
  PROP_TERRAIN,
  PROP_PIECE,
  PROP_OBJECT_KIND,
  PROP_OBJECT_TYPE,
  N_PROPS,
};

struct _KarstBrush
{
  GObject parent_instance;

  const char *tool; /* interned */
  KarstStamp stamp;
  int numbers[N_PROPS]; /* the other properties */
};

G_DEFINE_FINAL_TYPE (KarstBrush, karst_brush, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
set_number (KarstBrush *self, guint id, int number)
{
  if (self->numbers[id] == number)
    return;
  self->numbers[id] = number;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

KarstBrush *
karst_brush_new (void)
{
  return g_object_new (KARST_TYPE_BRUSH, NULL);
}

const char *
karst_brush_get_tool (KarstBrush *self)
{
  return self->tool;
}

void
karst_brush_set_tool (KarstBrush *self, const char *id)
{
  if (self->tool == g_intern_string (id))
    return;
  self->tool = g_intern_string (id);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
}

const KarstStamp *
karst_brush_get_stamp (KarstBrush *self)
{
  return &self->stamp;
}

void
karst_brush_set_stamp (KarstBrush *self, const KarstStamp *stamp)
{
  self->stamp = *stamp;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STAMP]);
}

int
karst_brush_get_terrain (KarstBrush *self)
{
  return self->numbers[PROP_TERRAIN];
}

void
karst_brush_set_terrain (KarstBrush *self, int terrain)
{
  set_number (self, PROP_TERRAIN, terrain);
}

int
karst_brush_get_piece (KarstBrush *self)
{
  return self->numbers[PROP_PIECE];
}

void
karst_brush_set_piece (KarstBrush *self, int piece)
{
  set_number (self, PROP_PIECE, piece);
}

KarstObjectKind
karst_brush_get_object_kind (KarstBrush *self)
{
  return self->numbers[PROP_OBJECT_KIND];
}

void
karst_brush_set_object_kind (KarstBrush *self, KarstObjectKind kind)
{
  set_number (self, PROP_OBJECT_KIND, kind);
}

int
karst_brush_get_object_type (KarstBrush *self)
{
  return self->numbers[PROP_OBJECT_TYPE];
}

void
karst_brush_set_object_type (KarstBrush *self, int type)
{
  set_number (self, PROP_OBJECT_TYPE, type);
}

static void
karst_brush_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstBrush *self = KARST_BRUSH (object);

  if (id == PROP_TOOL)
    g_value_set_string (value, self->tool);
  else if (id == PROP_STAMP)
    g_value_set_pointer (value, &self->stamp);
  else
    g_value_set_int (value, self->numbers[id]);
}

static void
karst_brush_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TOOL)
    karst_brush_set_tool (KARST_BRUSH (object), g_value_get_string (value));
  else
    set_number (KARST_BRUSH (object), id, g_value_get_int (value));
}

static void
karst_brush_class_init (KarstBrushClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags =
      G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_brush_get_property;
  object_class->set_property = karst_brush_set_property;

  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "stamp", flags);
  properties[PROP_STAMP] =
      g_param_spec_pointer ("stamp", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TERRAIN] =
      g_param_spec_int ("terrain", NULL, NULL, 0, KARST_MAX_TERRAINS - 1, 0, flags);
  properties[PROP_PIECE] =
      g_param_spec_int ("piece", NULL, NULL, 0, KARST_OVERLAY_PIECES - 1, 0, flags);
  properties[PROP_OBJECT_KIND] = g_param_spec_int (
      "object-kind", NULL, NULL, 0, KARST_N_OBJECT_KINDS - 1, KARST_OBJECT_WORKER, flags);
  properties[PROP_OBJECT_TYPE] =
      g_param_spec_int ("object-type", NULL, NULL, 0, G_MAXUINT8, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_brush_init (KarstBrush *self)
{
  self->stamp = karst_stamp_from_tile (FIRST_TILE);
}
