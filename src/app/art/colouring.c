/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/colouring.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

#define MIXED (-1)

/* What some cells have in common. */
typedef struct
{
  int ink;
  int paper;
  bool bright;
  bool follows_level;
} Shared;

struct _KarstColouring
{
  GObject parent_instance;

  KarstEasel *easel;
  Shared shared;
  const char *heading;
  bool has_ink;
  bool has_cells;
};

G_DEFINE_FINAL_TYPE (KarstColouring, karst_colouring, G_TYPE_OBJECT)

enum
{
  PROP_INK = 1,
  PROP_PAPER,
  PROP_BRIGHT,
  PROP_FOLLOWS_LEVEL,
  PROP_HEADING,
  PROP_HAS_INK,
  PROP_HAS_CELLS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static KarstSubject *
get_subject (KarstColouring *self)
{
  return karst_easel_get_subject (self->easel);
}

static uint8_t
get_usual (KarstColouring *self)
{
  return (uint8_t) karst_easel_get_sketch (self->easel)->drawing.usual;
}

static bool
is_for_tool (KarstColouring *self)
{
  return self->has_cells && karst_easel_get_tool (self->easel)->colours;
}

static bool
has_selection (KarstColouring *self)
{
  return karst_sketch_has_selection (karst_easel_get_sketch (self->easel));
}

static bool
has_pen (KarstColouring *self)
{
  return karst_bank_has_pens (karst_subject_get_mosaic (get_subject (self))->bank)
         && !karst_subject_is_empty (get_subject (self));
}

static uint8_t
get_pen (KarstColouring *self)
{
  KarstSubject *subject = get_subject (self);

  return karst_picture_colour (karst_editor_get_art (karst_subject_get_editor (subject)),
                               karst_mosaic_ref (karst_subject_get_mosaic (subject), 0), 0);
}

static Shared
describe_cell (KarstCellColour colour, uint8_t usual)
{
  const uint8_t attribute = karst_cell_attribute (colour, usual);

  return (Shared){ attribute & KARST_ATTRIBUTE_INK,
                   (attribute & KARST_ATTRIBUTE_PAPER) >> KARST_ATTRIBUTE_PAPER_SHIFT,
                   attribute & KARST_ATTRIBUTE_BRIGHT, colour == KARST_FOLLOWS_LEVEL };
}

static Shared
combine (Shared a, Shared b)
{
  return (Shared){ a.ink == b.ink ? a.ink : MIXED, a.paper == b.paper ? a.paper : MIXED,
                   a.bright && b.bright, a.follows_level && b.follows_level };
}

static int
get_next_cell (int pixel)
{
  return (pixel / KARST_TILE_SIZE + 1) * KARST_TILE_SIZE;
}

static Shared
describe_scope (KarstColouring *self)
{
  const KarstSketch *sketch = karst_easel_get_sketch (self->easel);
  const KarstBox scope = karst_sketch_get_scope (sketch);
  Shared shared = { MIXED, MIXED, false, false };
  int count = 0;

  for (int y = scope.row; y < scope.row + scope.height; y = get_next_cell (y))
    for (int x = scope.column; x < scope.column + scope.width; x = get_next_cell (x))
      if (karst_mosaic_at (karst_subject_get_mosaic (get_subject (self)), (KarstCell){ x, y })
          != KARST_NO_PICTURE)
        {
          const Shared cell = describe_cell (
              karst_drawing_get_colour (&sketch->drawing, (KarstCell){ x, y }), get_usual (self));

          shared = count++ == 0 ? cell : combine (shared, cell);
        }
  return shared;
}

/* Decor is drawn with a pen, as a sprite is, until some of its cells are given colours. */
static bool
is_for_pen (KarstColouring *self)
{
  return has_pen (self)
         && (!self->has_cells
             || (self->shared.follows_level && !has_selection (self) && !is_for_tool (self)));
}

static const char *
choose_heading (KarstColouring *self, const char *refusal)
{
  if (refusal != NULL)
    return refusal;
  if (is_for_tool (self))
    return _ ("To paint with");
  return has_selection (self) ? _ ("Of the selection") : _ ("Of the whole picture");
}

static void
follow_easel (KarstColouring *self)
{
  const char *refusal = karst_subject_why_no_colours (get_subject (self));

  self->has_cells = refusal == NULL && !karst_subject_is_empty (get_subject (self));
  self->has_ink = self->has_cells || has_pen (self);
  self->heading = choose_heading (self, refusal);
  self->shared = is_for_tool (self)
                     ? describe_cell (karst_easel_get_colour (self->easel), get_usual (self))
                     : describe_scope (self);
  if (is_for_pen (self))
    self->shared.bright = get_pen (self) & KARST_ATTRIBUTE_BRIGHT;
  for (guint id = PROP_INK; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
karst_colouring_follow (KarstColouring *self, KarstEasel *easel)
{
  self->easel = g_object_ref (easel);
  karst_follow (easel, "changed", follow_easel, self);
  karst_follow (easel, "notify::tool", follow_easel, self);
  karst_follow (easel, "notify::colour", follow_easel, self);
  follow_easel (self);
}

static void
change_pen (KarstColouring *self, uint8_t mask, uint8_t bits)
{
  KarstEditor *editor = karst_subject_get_editor (get_subject (self));
  KarstProject *project = karst_editor_begin_project (editor, _ ("Set Colour"));

  karst_picture_set_pen (&project->art,
                         karst_mosaic_ref (karst_subject_get_mosaic (get_subject (self)), 0),
                         (get_pen (self) & ~mask) | (bits & mask));
  karst_editor_commit (editor);
}

static void
change (KarstColouring *self, uint8_t mask, KarstCellColour wanted)
{
  if (is_for_tool (self))
    g_object_set (
        self->easel, "colour",
        karst_cell_recolour (karst_easel_get_colour (self->easel), get_usual (self), mask, wanted),
        NULL);
  else if (is_for_pen (self) && (mask & KARST_ATTRIBUTE_PEN) != 0)
    change_pen (self, mask, wanted);
  else if (self->has_cells)
    karst_easel_recolour (self->easel, mask, wanted);
}

static void
karst_colouring_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstColouring *self = KARST_COLOURING (object);

  switch (id)
    {
    case PROP_INK:
      g_value_set_int (value, self->shared.ink);
      break;
    case PROP_PAPER:
      g_value_set_int (value, self->shared.paper);
      break;
    case PROP_BRIGHT:
      g_value_set_boolean (value, self->shared.bright);
      break;
    case PROP_FOLLOWS_LEVEL:
      g_value_set_boolean (value, self->shared.follows_level);
      break;
    case PROP_HEADING:
      g_value_set_static_string (value, self->heading);
      break;
    case PROP_HAS_INK:
      g_value_set_boolean (value, self->has_ink);
      break;
    case PROP_HAS_CELLS:
      g_value_set_boolean (value, self->has_cells);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_colouring_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstColouring *self = KARST_COLOURING (object);

  switch (id)
    {
    case PROP_INK:
      change (self, KARST_ATTRIBUTE_INK, KARST_OWN_COLOUR | g_value_get_int (value));
      break;
    case PROP_PAPER:
      change (self, KARST_ATTRIBUTE_PAPER,
              KARST_OWN_COLOUR | g_value_get_int (value) * (1 << KARST_ATTRIBUTE_PAPER_SHIFT));
      break;
    case PROP_BRIGHT:
      change (self, KARST_ATTRIBUTE_BRIGHT,
              KARST_OWN_COLOUR | (g_value_get_boolean (value) ? KARST_ATTRIBUTE_BRIGHT : 0));
      break;
    case PROP_FOLLOWS_LEVEL:
      change (self, 0, g_value_get_boolean (value) ? KARST_FOLLOWS_LEVEL : KARST_OWN_COLOUR);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_colouring_finalize (GObject *object)
{
  g_clear_object (&KARST_COLOURING (object)->easel);

  G_OBJECT_CLASS (karst_colouring_parent_class)->finalize (object);
}

static void
karst_colouring_class_init (KarstColouringClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = karst_colouring_get_property;
  object_class->set_property = karst_colouring_set_property;
  object_class->finalize = karst_colouring_finalize;

  properties[PROP_INK] =
      g_param_spec_int ("ink", NULL, NULL, MIXED, KARST_ATTRIBUTE_INK, 0, writable);
  properties[PROP_PAPER] =
      g_param_spec_int ("paper", NULL, NULL, MIXED, KARST_ATTRIBUTE_INK, 0, writable);
  properties[PROP_BRIGHT] = g_param_spec_boolean ("bright", NULL, NULL, FALSE, writable);
  properties[PROP_FOLLOWS_LEVEL] =
      g_param_spec_boolean ("follows-level", NULL, NULL, FALSE, writable);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, readable);
  properties[PROP_HAS_INK] = g_param_spec_boolean ("has-ink", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_CELLS] = g_param_spec_boolean ("has-cells", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_colouring_init (KarstColouring *self)
{
}
