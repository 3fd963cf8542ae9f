/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/easel.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets.h"

struct _KarstEasel
{
  GObject parent_instance;

  KarstSubject *subject;
  const KarstPixelTool *tool;
  gboolean filled;
  KarstCellColour colour;
  gboolean onion_skin;
  KarstSketch sketch;

  GArray *path; /* of the stroke under way; empty between strokes */
  bool secondary;
  KarstSketch before_stroke;
};

G_DEFINE_FINAL_TYPE (KarstEasel, karst_easel, G_TYPE_OBJECT)

enum
{
  PROP_SUBJECT = 1,
  PROP_TOOL,
  PROP_FILLED,
  PROP_COLOUR,
  PROP_ONION_SKIN,
  PROP_HINT,
  PROP_CAN_FILL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static KarstEditor *
get_editor (KarstEasel *self)
{
  return karst_subject_get_editor (self->subject);
}

static KarstDocument *
get_document (KarstEasel *self)
{
  return karst_editor_get_document (get_editor (self));
}

/* The project has the last word. Floating pixels settle when it differs from the sketch: after an
 * undo, say, or where the mosaic has a hole. */
static void
follow_subject (KarstEasel *self)
{
  const KarstDrawing drawing =
      karst_subject_read (self->subject, karst_subject_get_frame (self->subject));

  if (!karst_drawing_equal (&drawing, &self->sketch.drawing))
    {
      self->sketch.drawing = drawing;
      karst_sketch_select (&self->sketch, self->sketch.selection);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
select_box (KarstEasel *self, KarstBox box)
{
  karst_easel_release (self);
  karst_sketch_select (&self->sketch, box);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_mosaic_changed (KarstEasel *self)
{
  select_box (self, (KarstBox){ 0 });
}

static void
on_frame_changed (KarstEasel *self)
{
  select_box (self, self->sketch.selection);
}

/* Makes the sketch the open undo step's only change. */
static void
show_sketch (KarstEasel *self)
{
  KarstDocument *document = get_document (self);

  karst_document_restart (document);
  karst_subject_write (self->subject, karst_document_get_draft (document), &self->sketch.drawing);
  karst_document_update (document);
  follow_subject (self);
}

static void
apply_stroke (KarstEasel *self, bool regular)
{
  const KarstPixelStroke stroke = {
    .path = &g_array_index (self->path, KarstCell, 0),
    .length = (int) self->path->len,
    .secondary = self->secondary,
    .regular = regular,
    .filled = self->filled,
    .colour = self->colour,
  };

  self->sketch = self->before_stroke;
  self->tool->apply (&self->sketch, &stroke);
  show_sketch (self);
}

bool
karst_easel_is_pressed (KarstEasel *self)
{
  return self->path->len > 0;
}

/* A stroke may start in the margin and run in, so this is judged only at its end. */
static void
explain_idle_stroke (KarstEasel *self)
{
  const KarstSketch *before = &self->before_stroke;
  const KarstCell start = g_array_index (self->path, KarstCell, 0);

  if (!karst_drawing_equal (&before->drawing, &self->sketch.drawing) || self->tool->selects
      || !karst_drawing_has (&before->drawing, start))
    return;

  if (karst_sketch_has_selection (before) && !karst_box_has (before->selection, start))
    karst_editor_toast (get_editor (self), _ ("Drawing stays in the selection; Escape drops it"));
  else if (karst_mosaic_at (karst_subject_get_mosaic (self->subject), start) == KARST_NO_PICTURE)
    karst_editor_toast (get_editor (self), _ ("There is no tile there to draw on"));
}

void
karst_easel_press (KarstEasel *self, KarstCell pixel, bool secondary)
{
  const char *refusal = self->tool->colours ? karst_subject_why_no_colours (self->subject) : NULL;

  if (refusal != NULL)
    karst_editor_toast (get_editor (self), "%s", refusal);
  if (refusal != NULL || karst_easel_is_pressed (self))
    return;

  karst_document_begin (get_document (self), _ (self->tool->title));
  self->before_stroke = self->sketch;
  self->secondary = secondary;
  g_array_append_val (self->path, pixel);
  apply_stroke (self, false);
}

void
karst_easel_drag (KarstEasel *self, KarstCell pixel, bool regular)
{
  if (!karst_easel_is_pressed (self)
      || karst_line_steps (g_array_index (self->path, KarstCell, self->path->len - 1), pixel) == 0)
    return;

  g_array_append_val (self->path, pixel);
  apply_stroke (self, regular);
}

void
karst_easel_release (KarstEasel *self)
{
  if (!karst_easel_is_pressed (self))
    return;

  explain_idle_stroke (self);
  karst_document_commit (get_document (self));
}

/* Whoever closes the undo step ends the stroke. */
static void
on_step_closed (KarstEasel *self)
{
  g_array_set_size (self->path, 0);
}

void
karst_easel_cancel (KarstEasel *self)
{
  if (!karst_easel_is_pressed (self))
    {
      select_box (self, (KarstBox){ 0 });
      return;
    }

  self->sketch = self->before_stroke;
  karst_document_cancel (get_document (self));
  follow_subject (self);
}

void
karst_easel_select_all (KarstEasel *self)
{
  select_box (self, karst_drawing_bounds (&self->sketch.drawing));
}

static void
commit_sketch (KarstEasel *self, const KarstSketch *sketch, const char *label)
{
  karst_document_begin (get_document (self), label);
  self->sketch = *sketch;
  show_sketch (self);
  karst_document_commit (get_document (self));
}

void
karst_easel_transform (KarstEasel *self, KarstTransform transform)
{
  KarstSketch sketch = self->sketch;
  g_autoptr (GError) error = NULL;

  if (!karst_sketch_transform (&sketch, transform, &error))
    {
      karst_editor_toast (get_editor (self), "%s", error->message);
      return;
    }

  /* All frames have the same colours, which must turn only once as each frame is turned. */
  if (karst_subject_get_frame (self->subject) > 0 && !self->sketch.floats)
    memcpy (sketch.drawing.colours, self->sketch.drawing.colours, sizeof sketch.drawing.colours);
  commit_sketch (self, &sketch, _ ("Draw"));
}

void
karst_easel_recolour (KarstEasel *self, uint8_t mask, KarstCellColour wanted)
{
  KarstSketch sketch = self->sketch;

  karst_sketch_recolour (&sketch, karst_drawing_bounds (&sketch.drawing), mask, wanted);
  commit_sketch (self, &sketch, _ ("Set Colour"));
}

void
karst_easel_paste (KarstEasel *self, const KarstDrawing *part)
{
  KarstSketch sketch = self->sketch;
  const KarstCell corner = { sketch.selection.column, sketch.selection.row };
  g_autoptr (GError) error = NULL;

  if (!karst_sketch_paste (&sketch, part, corner, &error))
    {
      karst_editor_toast (get_editor (self), "%s", error->message);
      return;
    }

  /* Only a part of the picture needs placing. */
  if (part->width == sketch.drawing.width && part->height == sketch.drawing.height)
    karst_sketch_select (&sketch, (KarstBox){ 0 });
  else
    g_object_set (self, "tool", "move", NULL);
  commit_sketch (self, &sketch, _ ("Paste"));
}

KarstSubject *
karst_easel_get_subject (KarstEasel *self)
{
  return self->subject;
}

const KarstSketch *
karst_easel_get_sketch (KarstEasel *self)
{
  return &self->sketch;
}

bool
karst_easel_get_onion_skin (KarstEasel *self)
{
  return self->onion_skin;
}

const KarstPixelTool *
karst_easel_get_tool (KarstEasel *self)
{
  return self->tool;
}

KarstCellColour
karst_easel_get_colour (KarstEasel *self)
{
  return self->colour;
}

static void
set_tool (KarstEasel *self, const KarstPixelTool *tool)
{
  g_return_if_fail (tool != NULL);

  karst_easel_release (self);
  self->tool = tool;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_FILL]);
}

static void
karst_easel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstEasel *self = KARST_EASEL (object);

  switch (id)
    {
    case PROP_SUBJECT:
      g_value_set_object (value, self->subject);
      break;
    case PROP_TOOL:
      g_value_set_static_string (value, self->tool->id);
      break;
    case PROP_FILLED:
      g_value_set_boolean (value, self->filled);
      break;
    case PROP_COLOUR:
      g_value_set_uint (value, self->colour);
      break;
    case PROP_ONION_SKIN:
      g_value_set_boolean (value, self->onion_skin);
      break;
    case PROP_HINT:
      g_value_set_static_string (value, _ (self->tool->hint));
      break;
    case PROP_CAN_FILL:
      g_value_set_boolean (value, self->tool->can_fill);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_easel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstEasel *self = KARST_EASEL (object);

  switch (id)
    {
    case PROP_SUBJECT:
      self->subject = g_value_dup_object (value);
      break;
    case PROP_TOOL:
      set_tool (self, karst_pixel_tool_find (g_value_get_string (value)));
      break;
    case PROP_FILLED:
      self->filled = g_value_get_boolean (value);
      break;
    case PROP_COLOUR:
      self->colour = (KarstCellColour) g_value_get_uint (value);
      break;
    case PROP_ONION_SKIN:
      self->onion_skin = g_value_get_boolean (value);
      g_signal_emit (self, changed_signal, 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_easel_constructed (GObject *object)
{
  KarstEasel *self = KARST_EASEL (object);

  G_OBJECT_CLASS (karst_easel_parent_class)->constructed (object);

  karst_follow (self->subject, "changed", follow_subject, self);
  karst_follow (self->subject, "notify::mosaic", on_mosaic_changed, self);
  karst_follow (self->subject, "notify::frame", on_frame_changed, self);
  karst_follow (get_document (self), "notify::can-undo", on_step_closed, self);
  follow_subject (self);
}

static void
karst_easel_finalize (GObject *object)
{
  KarstEasel *self = KARST_EASEL (object);

  g_object_unref (self->subject);
  g_array_unref (self->path);

  G_OBJECT_CLASS (karst_easel_parent_class)->finalize (object);
}

static void
karst_easel_class_init (KarstEaselClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_easel_get_property;
  object_class->set_property = karst_easel_set_property;
  object_class->constructed = karst_easel_constructed;
  object_class->finalize = karst_easel_finalize;

  properties[PROP_SUBJECT] = g_param_spec_object ("subject", NULL, NULL, KARST_TYPE_SUBJECT,
                                                  writable | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, NULL, writable);
  properties[PROP_FILLED] = g_param_spec_boolean ("filled", NULL, NULL, FALSE, writable);
  properties[PROP_COLOUR] = g_param_spec_uint ("colour", NULL, NULL, 0, G_MAXUINT8, 0, writable);
  properties[PROP_ONION_SKIN] = g_param_spec_boolean ("onion-skin", NULL, NULL, FALSE, writable);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, readable);
  properties[PROP_CAN_FILL] = g_param_spec_boolean ("can-fill", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = karst_signal_new (klass, "changed");
}

static void
karst_easel_init (KarstEasel *self)
{
  self->tool = &karst_pixel_tools[0];
  self->colour = KARST_OWN_COLOUR | KARST_BRIGHT_WHITE;
  self->path = g_array_new (FALSE, FALSE, sizeof (KarstCell));
}

KarstEasel *
karst_easel_new (KarstSubject *subject)
{
  return g_object_new (KARST_TYPE_EASEL, "subject", subject, NULL);
}
