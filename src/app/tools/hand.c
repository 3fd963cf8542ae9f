/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/hand.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "model/overlay.h"

typedef enum
{
  HOVERING,
  STROKING,
  CAPTURING,
} Grip;

struct _KarstHand
{
  GObject parent_instance;
  KarstEditor *editor;
  Grip grip;
  bool is_pointing;
  const KarstTool *tool;
  KarstStroke stroke;
  int level;         /* the index of the one under the stroke, */
  KarstLevel before; /* and how it was */
  bool has_last;
  KarstCell last; /* where the latest stroke ended */
  KarstClip *carried;
};

G_DEFINE_FINAL_TYPE (KarstHand, karst_hand, G_TYPE_OBJECT)

KarstEditor *
karst_hand_get_editor (KarstHand *self)
{
  return self->editor;
}

bool
karst_hand_keep_locked (KarstHand *self, KarstLevel *level, const KarstLevel *before)
{
  const gboolean *locked = self->stroke.state->locked;
  const KarstLevel edited = *level;

  if (locked[KARST_LAYER_OBJECTS])
    *level = *before;
  memcpy (level->map, (locked[KARST_LAYER_TILES] ? before : &edited)->map, sizeof level->map);
  memcpy (level->overlay, (locked[KARST_LAYER_OVERLAY] ? before : &edited)->overlay,
          sizeof level->overlay);
  level->overlay_on = (locked[KARST_LAYER_OVERLAY] ? before : &edited)->overlay_on;
  return memcmp ((const void *) level, (const void *) &edited, sizeof edited) == 0;
}

static void
put_carried (KarstHand *self, KarstStroke *stroke, KarstLevel *level)
{
  const KarstBox box = self->carried->box;
  const KarstCell corner = { stroke->cell.column - (box.width - 1) / 2,
                             stroke->cell.row - (box.height - 1) / 2 };

  stroke->marks = karst_clip_put (self->carried, level, corner, &stroke->error);
}

static void
apply (KarstHand *self, KarstStroke *stroke, KarstLevel *level, const KarstLevel *before)
{
  const KarstTool *tool = self->tool;
  const bool was_on = level->overlay_on;

  g_clear_error (&stroke->error);
  stroke->marks = (KarstRegion){ 0 };
  if (self->carried != NULL)
    put_carried (self, stroke, level);
  else if (stroke->state->views[tool->layer] == KARST_LAYER_HIDDEN)
    g_set_error (&stroke->error, KARST_ERROR, KARST_ERROR_INVALID, _ ("That layer is hidden"));
  else
    tool->apply (stroke, level);

  if (self->carried == NULL && (tool->flags & KARST_TOOL_MASKED)
      && karst_region_bounds (&stroke->selection).width > 0)
    for (int row = 0; row < KARST_ROWS; row++)
      for (int column = 0; column < KARST_COLUMNS; column++)
        if (!stroke->selection.cells[row][column])
          {
            level->map[row][column] = before->map[row][column];
            if (row % 2 == 0 && column % 2 == 0)
              level->overlay[row / 2][column / 2] = before->overlay[row / 2][column / 2];
          }
  if (level->overlay_on && !was_on)
    karst_overlay_spare (level, karst_editor_get_tile_set (self->editor));
  if (!karst_hand_keep_locked (self, level, before) && stroke->error == NULL)
    g_set_error (&stroke->error, KARST_ERROR, KARST_ERROR_INVALID, _ ("That layer is locked"));
}

/* With Shift, a brush goes on from the end of the last stroke, the short way round. */
static void
begin (KarstHand *self, KarstStroke *stroke)
{
  self->tool = karst_tool_find (stroke->state->tool);
  stroke->selection = stroke->state->selection;
  stroke->start = stroke->cell;
  if (stroke->shift && self->has_last && (self->tool->flags & KARST_TOOL_FREEHAND))
    stroke->start = (KarstCell){
      stroke->cell.column + (int8_t) (self->last.column - stroke->cell.column),
      self->last.row,
    };
  stroke->previous = stroke->start;
}

KarstRegion
karst_hand_preview (KarstHand *self, KarstLevel *level)
{
  if (self->grip != HOVERING)
    return self->stroke.marks;
  if (!self->stroke.state->has_pointer)
    return (KarstRegion){ 0 };
  if (self->is_pointing)
    return karst_region_box (karst_box_between (self->stroke.cell, self->stroke.cell));

  KarstStroke stroke = self->stroke;

  stroke.is_preview = true;
  begin (self, &stroke);
  apply (self, &stroke, level, karst_editor_get_level (self->editor));
  g_clear_error (&stroke.error);
  return stroke.marks;
}

/* An undo, or another level, ends a stroke from under the hand. */
static void
go_on (KarstHand *self)
{
  KarstDocument *document = karst_editor_get_document (self->editor);
  KarstProject *draft = karst_document_get_draft (document);
  KarstStroke *stroke = &self->stroke;

  if (self->grip == CAPTURING)
    stroke->marks = karst_region_box (karst_box_between (stroke->start, stroke->cell));
  else if (draft == NULL || self->level != stroke->state->level)
    karst_hand_release (self);
  else
    {
      if (self->carried != NULL || !(self->tool->flags & KARST_TOOL_FREEHAND))
        draft->levels[self->level] = self->before;
      apply (self, stroke, &draft->levels[self->level], &self->before);
      stroke->previous = stroke->cell;
      karst_document_update (document);
    }
}

void
karst_hand_move (KarstHand *self, KarstCell cell, bool shift, bool control)
{
  KarstStroke *stroke = &self->stroke;

  cell.row = CLAMP (cell.row, 0, KARST_ROWS - 1);

  const bool moved = karst_line_steps (cell, stroke->cell) > 0;

  self->is_pointing = false;
  karst_editor_set_pointer (self->editor, &cell);
  if (self->grip == HOVERING && (shift != stroke->shift || control != stroke->control))
    {
      stroke->shift = shift;
      stroke->control = control;
      g_object_notify (G_OBJECT (self->editor), "pointer");
    }
  stroke->cell = cell;
  if (self->grip != HOVERING && moved)
    go_on (self);
}

void
karst_hand_point (KarstHand *self)
{
  self->is_pointing = true;
}

void
karst_hand_press (KarstHand *self, bool captures)
{
  if (self->grip != HOVERING)
    return;
  begin (self, &self->stroke);
  self->grip = captures ? CAPTURING : STROKING;
  self->level = self->stroke.state->level;
  if (!captures)
    self->before = *karst_editor_begin (self->editor, self->carried != NULL ? _ ("Paste")
                                                      : self->tool->flags & KARST_TOOL_SELECTS
                                                          ? _ ("Move")
                                                          : _ (self->tool->title));
  go_on (self);
  g_object_notify (G_OBJECT (self->editor), "pointer");
}

static void
capture (KarstHand *self)
{
  const KarstStamp stamp =
      karst_stamp_from_map (karst_editor_get_level (self->editor), &self->stroke.marks);

  karst_editor_set_stamp (self->editor, &stamp);
  if (self->tool != &karst_tool_fill && self->tool != &karst_tool_shape)
    g_object_set (self->editor, "tool", karst_tool_stamp.id, NULL);
}

void
karst_hand_release (KarstHand *self)
{
  KarstStroke *stroke = &self->stroke;
  const Grip grip = self->grip;

  self->grip = HOVERING;
  if (grip == CAPTURING)
    capture (self);
  if (grip != STROKING)
    return;

  karst_editor_commit (self->editor);
  if (stroke->error != NULL)
    karst_editor_toast (self->editor, "%s", stroke->error->message);
  g_clear_error (&stroke->error);
  g_clear_pointer (&self->carried, g_free);
  self->has_last = true;
  self->last = stroke->cell;
  stroke->seed++;
  g_object_notify (G_OBJECT (self->editor), "pointer");
}

bool
karst_hand_is_pressed (KarstHand *self)
{
  return self->grip != HOVERING;
}

bool
karst_hand_cancel (KarstHand *self)
{
  const bool was_busy = self->grip != HOVERING || self->carried != NULL;

  if (self->grip == STROKING)
    {
      karst_document_cancel (karst_editor_get_document (self->editor));
      karst_editor_set_selection (self->editor, &self->stroke.selection);
    }
  self->grip = HOVERING;
  g_clear_error (&self->stroke.error);
  g_clear_pointer (&self->carried, g_free);
  g_object_notify (G_OBJECT (self->editor), "pointer");
  return was_busy;
}

void
karst_hand_carry (KarstHand *self, const KarstClip *clip)
{
  karst_hand_cancel (self);
  self->is_pointing = false;
  self->carried = g_memdup2 (clip, sizeof *clip);
  karst_editor_set_pointer (self->editor, &self->stroke.cell);
}

void
karst_hand_flip (KarstHand *self, KarstFlip flip)
{
  const KarstEditorState *state = self->stroke.state;

  if (self->carried != NULL)
    {
      karst_clip_flip (self->carried, karst_editor_get_tile_set (self->editor), flip);
      g_object_notify (G_OBJECT (self->editor), "pointer");
    }
  else if (karst_tool_find (state->tool) == &karst_tool_overlay)
    g_object_set (self->editor, flip == KARST_FLIP_X ? "piece-flip-x" : "piece-flip-y",
                  !(flip == KARST_FLIP_X ? state->piece_flip_x : state->piece_flip_y), NULL);
  else
    {
      const KarstStamp flipped =
          karst_stamp_flip (&state->stamp, karst_editor_get_tile_set (self->editor), flip);

      karst_editor_set_stamp (self->editor, &flipped);
    }
}

static void
karst_hand_finalize (GObject *object)
{
  KarstHand *self = KARST_HAND (object);

  g_object_unref (self->editor);
  g_clear_error (&self->stroke.error);
  g_free (self->carried);
  G_OBJECT_CLASS (karst_hand_parent_class)->finalize (object);
}

static void
karst_hand_class_init (KarstHandClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_hand_finalize;
}

static void
karst_hand_init (KarstHand *self)
{
  self->stroke.cell = (KarstCell){ KARST_START_COLUMN, KARST_ROWS / 2 };
  self->stroke.seed = g_random_int ();
}

KarstHand *
karst_hand_new (KarstEditor *editor)
{
  KarstHand *self = g_object_new (KARST_TYPE_HAND, NULL);

  self->editor = self->stroke.editor = g_object_ref (editor);
  self->stroke.state = karst_editor_get_state (editor);
  self->stroke.art = karst_editor_get_art (editor);
  return self;
}
