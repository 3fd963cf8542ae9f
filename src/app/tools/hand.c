/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/hand.h"

#include <glib/gi18n.h>

#include "app/tools/guards.h"
#include "app/tools/painting.h"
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
  KarstToolOptions *options;
  Grip grip;
  bool is_pointing;
  const KarstTool *tool; /* the stroke's, though another be chosen meanwhile */
  KarstStroke stroke;
  int level;         /* the index of the one under the stroke, */
  KarstLevel before; /* and how it was */
  bool has_last;
  KarstCell last; /* where the latest stroke ended */
  KarstClip *carried;
};

G_DEFINE_FINAL_TYPE (KarstHand, karst_hand, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (KarstHand *self)
{
  g_signal_emit (self, changed_signal, 0);
}

KarstEditor *
karst_hand_get_editor (KarstHand *self)
{
  return self->editor;
}

KarstToolOptions *
karst_hand_get_options (KarstHand *self)
{
  return self->options;
}

const KarstTool *
karst_hand_get_tool (KarstHand *self)
{
  return karst_tool_find (karst_brush_get_tool (self->stroke.brush));
}

void
karst_hand_take_up (KarstHand *self, KarstMaterial material)
{
  const KarstTool *tool = karst_hand_get_tool (self);

  for (int i = 0; tool->material != material; i++)
    tool = karst_tools[i];
  if (tool->take_up != NULL)
    tool->take_up (self->options);
  karst_brush_set_tool (self->stroke.brush, tool->id);
}

void
karst_hand_take_stamp (KarstHand *self, const KarstStamp *stamp)
{
  karst_brush_set_stamp (self->stroke.brush, stamp);
  karst_hand_take_up (self, KARST_MATERIAL_STAMP);
}

static void
put_carried (KarstHand *self, KarstStroke *stroke, KarstLevel *level)
{
  const KarstBox box =
      karst_box_about (stroke->cell, self->carried->box.width, self->carried->box.height);

  stroke->marks =
      karst_clip_put (self->carried, level, (KarstCell){ box.column, box.row }, &stroke->error);
}

static void
keep_within_selection (KarstStroke *stroke, KarstLevel *level, const KarstLevel *before)
{
  if (karst_region_bounds (&stroke->selection).width == 0)
    return;
  karst_keep_outside (level, before, &stroke->selection);
  if (!karst_region_has (&stroke->selection, stroke->cell) && karst_level_equal (level, before))
    karst_stroke_explain (stroke, _ ("That is outside the selection; Escape clears it"));
}

static void
use_tool (KarstHand *self, KarstStroke *stroke, KarstLevel *level, const KarstLevel *before)
{
  const char *refusal = karst_tool_why_refused (self->tool, self->editor);

  if (refusal != NULL)
    {
      stroke->marks = karst_region_line (stroke->cell, stroke->cell);
      karst_stroke_explain (stroke, refusal);
      return;
    }
  self->tool->apply (stroke, level);
  if (self->tool->flags & KARST_TOOL_MASKED)
    keep_within_selection (stroke, level, before);
}

static void
apply (KarstHand *self, KarstStroke *stroke, KarstLevel *level, const KarstLevel *before)
{
  const bool was_covered = level->overlay_on;

  g_clear_error (&stroke->error);
  stroke->art = karst_editor_get_art (self->editor);
  stroke->tile_set = karst_editor_get_tile_set (self->editor);
  stroke->marks = (KarstRegion){ 0 };
  if (self->carried != NULL)
    put_carried (self, stroke, level);
  else
    use_tool (self, stroke, level, before);
  if (level->overlay_on && !was_covered)
    karst_overlay_spare (level, stroke->tile_set);

  const char *locked = karst_keep_locked (level, before, karst_editor_get_layers (self->editor));

  if (locked != NULL)
    karst_stroke_explain (stroke, locked);
}

/* With Shift, a brush goes on from the end of the last stroke, the short way round. */
static void
begin (KarstHand *self, KarstStroke *stroke)
{
  self->tool = karst_hand_get_tool (self);
  stroke->selection = *karst_selection_get_region (karst_editor_get_selection (self->editor));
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
  if (!karst_pointer_is_present (karst_editor_get_pointer (self->editor)))
    return (KarstRegion){ 0 };
  if (self->is_pointing)
    return karst_region_line (self->stroke.cell, self->stroke.cell);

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
  else if (draft == NULL || self->level != karst_editor_get_level_index (self->editor))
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
  const bool rekeyed =
      self->grip == HOVERING && (shift != stroke->shift || control != stroke->control);
  const bool was_pointing = self->is_pointing;

  self->is_pointing &= rekeyed && !moved;
  stroke->cell = cell;
  if (rekeyed)
    {
      stroke->shift = shift;
      stroke->control = control;
    }
  karst_pointer_move (karst_editor_get_pointer (self->editor), cell);
  if (self->grip != HOVERING && moved)
    go_on (self);
  if (moved || rekeyed || was_pointing)
    emit_changed (self);
}

void
karst_hand_point (KarstHand *self)
{
  self->is_pointing = true;
  emit_changed (self);
}

static const char *
get_undo_label (KarstHand *self)
{
  if (self->carried != NULL)
    return _ ("Paste");
  return self->tool->flags & KARST_TOOL_SELECTS ? _ ("Move") : _ (self->tool->title);
}

void
karst_hand_press (KarstHand *self, bool captures)
{
  if (self->grip != HOVERING)
    return;
  begin (self, &self->stroke);
  self->grip = captures ? CAPTURING : STROKING;
  self->level = karst_editor_get_level_index (self->editor);
  if (!captures)
    self->before = *karst_editor_begin (self->editor, get_undo_label (self));
  go_on (self);
  emit_changed (self);
}

static void
end_capture (KarstHand *self)
{
  const KarstStamp stamp =
      karst_stamp_from_map (karst_editor_get_level (self->editor), &self->stroke.marks);

  karst_hand_take_stamp (self, &stamp);
}

static void
end_stroke (KarstHand *self)
{
  KarstStroke *stroke = &self->stroke;

  karst_editor_commit (self->editor);
  if (stroke->error != NULL)
    karst_editor_toast (self->editor, "%s", stroke->error->message);
  g_clear_error (&stroke->error);
  g_clear_pointer (&self->carried, g_free);
  self->has_last = true;
  self->last = stroke->cell;
  stroke->seed++;
}

void
karst_hand_release (KarstHand *self)
{
  const Grip grip = self->grip;

  self->grip = HOVERING;
  if (grip == CAPTURING)
    end_capture (self);
  else if (grip == STROKING)
    end_stroke (self);
  emit_changed (self);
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
      karst_selection_set_region (karst_editor_get_selection (self->editor),
                                  &self->stroke.selection);
    }
  self->grip = HOVERING;
  g_clear_error (&self->stroke.error);
  g_clear_pointer (&self->carried, g_free);
  emit_changed (self);
  return was_busy;
}

bool
karst_hand_let_go (KarstHand *self)
{
  if (karst_hand_cancel (self))
    return true;

  KarstSelection *selection = karst_editor_get_selection (self->editor);
  const bool had_selection = karst_selection_has_region (selection)
                             || karst_selection_get_object (selection).kind != KARST_OBJECT_NONE;

  karst_selection_clear (selection);
  return had_selection;
}

void
karst_hand_carry (KarstHand *self, const KarstClip *clip)
{
  karst_hand_cancel (self);
  self->is_pointing = false;
  self->carried = g_memdup2 (clip, sizeof *clip);
  karst_pointer_move (karst_editor_get_pointer (self->editor), self->stroke.cell);
  emit_changed (self);
}

void
karst_hand_flip (KarstHand *self, KarstFlip flip)
{
  const KarstTool *tool = karst_hand_get_tool (self);
  const KarstTileSet *set = karst_editor_get_tile_set (self->editor);

  self->is_pointing = false;
  if (self->carried != NULL)
    karst_clip_flip (self->carried, set, flip);
  else if (tool->flip != NULL)
    tool->flip (self->options, flip);
  else if (tool->material != KARST_MATERIAL_STAMP)
    karst_editor_toast (self->editor, _ ("%s: this tool has nothing to flip"), _ (tool->title));
  else
    {
      const KarstStamp flipped =
          karst_stamp_flip (karst_brush_get_stamp (self->stroke.brush), set, flip);

      karst_brush_set_stamp (self->stroke.brush, &flipped);
    }
  emit_changed (self);
}

static void
karst_hand_finalize (GObject *object)
{
  KarstHand *self = KARST_HAND (object);

  g_object_unref (self->editor);
  g_object_unref (self->options);
  g_clear_error (&self->stroke.error);
  g_free (self->carried);
  G_OBJECT_CLASS (karst_hand_parent_class)->finalize (object);
}

static void
karst_hand_class_init (KarstHandClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_hand_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
karst_hand_init (KarstHand *self)
{
  self->options = self->stroke.options = karst_tool_options_new ();
  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    for (const KarstToolOption *const *option = (*tool)->options; *option != NULL; option++)
      karst_tool_options_add (self->options, *option);

  self->stroke.cell = (KarstCell){ KARST_START_COLUMN, KARST_ROWS / 2 };
  self->stroke.seed = g_random_int ();
}

/* Its tile numbers would mean other tiles in another set. */
static void
drop_clip_of_other_set (KarstHand *self)
{
  if (self->carried != NULL
      && self->carried->level.tile_set != karst_editor_get_level (self->editor)->tile_set)
    karst_hand_cancel (self);
}

static void
on_brush_changed (KarstHand *self)
{
  self->is_pointing = false;
  emit_changed (self);
}

static void
follow (KarstHand *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

KarstHand *
karst_hand_new (KarstEditor *editor)
{
  KarstHand *self = g_object_new (KARST_TYPE_HAND, NULL);

  self->editor = self->stroke.editor = g_object_ref (editor);
  self->stroke.brush = karst_editor_get_brush (editor);
  follow (self, self->options, "action-state-changed");
  g_signal_connect_object (self->stroke.brush, "notify", G_CALLBACK (on_brush_changed), self,
                           G_CONNECT_SWAPPED);
  follow (self, karst_editor_get_pointer (editor), "notify::present");
  follow (self, karst_editor_get_selection (editor), "notify");
  follow (self, karst_editor_get_layers (editor), "notify");
  follow (self, karst_editor_get_engine (editor), "notify");
  follow (self, editor, "shown-changed");
  g_signal_connect_object (editor, "look-changed", G_CALLBACK (drop_clip_of_other_set), self,
                           G_CONNECT_SWAPPED);
  return self;
}
