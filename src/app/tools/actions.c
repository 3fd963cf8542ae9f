/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/actions.h"

#include <glib/gi18n.h>

#include "app/tools/clipboard.h"
#include "app/tools/guards.h"
#include "app/tools/painting.h"
#include "app/widgets.h"
#include "model/bank.h"
#include "model/columns.h"

static KarstSelection *
selection_of (gpointer hand)
{
  return karst_editor_get_selection (karst_hand_get_editor (hand));
}

static const KarstStamp *
stamp_of (gpointer hand)
{
  return karst_brush_get_stamp (karst_editor_get_brush (karst_hand_get_editor (hand)));
}

/* Says so if there is none. */
static bool
require_selection (gpointer hand)
{
  if (karst_selection_has_region (selection_of (hand))
      || karst_selection_get_object (selection_of (hand)).kind != KARST_OBJECT_NONE)
    return true;
  karst_editor_toast (karst_hand_get_editor (hand), _ ("Select some cells or an object first"));
  return false;
}

static void
finish_edit (KarstEditor *editor, KarstLevel *level, const KarstLevel *before)
{
  const char *locked = karst_keep_locked (level, before, karst_editor_get_layers (editor));

  if (locked != NULL)
    karst_editor_toast (editor, "%s", locked);
  karst_editor_commit (editor);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstSelection *selection = selection_of (hand);
  const KarstLevel *level = karst_editor_get_level (karst_hand_get_editor (hand));

  if (!require_selection (hand))
    return;

  const KarstClip clip =
      karst_selection_has_region (selection)
          ? karst_clip_from_region (level, karst_selection_get_region (selection))
          : karst_clip_from_object (level, karst_selection_get_object (selection));

  karst_clipboard_copy (karst_hand_get_editor (hand), &clip);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  KarstSelection *selection = selection_of (hand);
  const KarstObject object = karst_selection_get_object (selection);

  if (!require_selection (hand))
    return;

  if (!karst_selection_has_region (selection) && karst_object_describe (object.kind)->is_permanent)
    {
      /* Translators: the first is “Start” or “Exit”. */
      karst_editor_toast (editor, _ ("%s: every level has one; drag it elsewhere"),
                          karst_object_kind_title (object.kind));
      return;
    }

  KarstLevel *level = karst_editor_begin (editor, _ ("Delete"));
  const KarstLevel before = *level;

  karst_selection_drop_object (selection);
  if (karst_selection_has_region (selection))
    karst_clip_erase (level, karst_selection_get_region (selection));
  else
    karst_object_remove (level, karst_editor_get_art (editor), object);
  finish_edit (editor, level, &before);
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  if (!require_selection (hand))
    return;
  on_copy (action, parameter, hand);
  on_delete (action, parameter, hand);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  karst_clipboard_paste (hand);
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  const KarstRegion all = karst_region_box ((KarstBox){ 0, 0, KARST_COLUMNS, KARST_ROWS });

  karst_selection_set_region (selection_of (hand), &all);
}

static void
on_select_none (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  karst_hand_let_go (hand);
}

static void
on_flip (GSimpleAction *action, GVariant *axis, gpointer hand)
{
  karst_hand_flip (hand, g_str_equal (g_variant_get_string (axis, NULL), "x") ? KARST_FLIP_X
                                                                              : KARST_FLIP_Y);
}

/* The selection, or else the cell under the pointer. */
static KarstRegion
get_subject (gpointer hand)
{
  const KarstCell cell =
      karst_pointer_get_cell (karst_editor_get_pointer (karst_hand_get_editor (hand)));

  return karst_selection_has_region (selection_of (hand))
             ? *karst_selection_get_region (selection_of (hand))
             : karst_region_line (cell, cell);
}

static KarstStamp
get_subject_tiles (gpointer hand)
{
  const KarstRegion subject = get_subject (hand);

  return karst_stamp_from_map (karst_editor_get_level (karst_hand_get_editor (hand)), &subject);
}

static void
on_capture (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  const KarstStamp stamp = get_subject_tiles (hand);

  karst_selection_clear (selection_of (hand));
  karst_hand_take_stamp (hand, &stamp);
}

static void
on_replace (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const char *closed =
      karst_layers_why_closed (karst_editor_get_layers (editor), KARST_LAYER_TILES);
  const KarstStamp found = get_subject_tiles (hand);
  const uint8_t old = karst_stamp_first_tile (&found);

  if (closed != NULL)
    {
      karst_editor_toast (editor, "%s", closed);
      return;
    }

  KarstProject *project = karst_editor_begin_project (editor, _ ("Replace Tile"));

  karst_bank_replace_tile (project, karst_editor_get_level (editor)->tile_set, old,
                           stamp_of (hand));
  karst_editor_commit (editor);
  karst_editor_toast (editor, _ ("Replaced tile $%02X in every level of this tile set"), old);
}

static int
count_objects (const KarstLevel *level)
{
  int count = 0;

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    count++;
  return count;
}

/* They go from the far end of the ring, where the designer is not looking. */
static void
insert_columns (KarstEditor *editor, KarstLevel *level, KarstBox box)
{
  const int before = count_objects (level);

  karst_columns_insert (level, box.column, box.width);

  const int lost = before - count_objects (level);

  if (lost > 0)
    karst_editor_toast (editor,
                        ngettext ("%d object was pushed off the end of the level",
                                  "%d objects were pushed off the end of the level", lost),
                        lost);
}

static void
on_columns (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  const char *what = g_variant_get_string (parameter, NULL);
  const KarstRegion subject = get_subject (hand);
  KarstEditor *editor = karst_hand_get_editor (hand);
  KarstLevel *level = karst_editor_begin (editor, _ ("Change Columns"));
  const KarstBox box = karst_columns_widen (level, karst_region_bounds (&subject));
  const KarstLevel before = *level;

  karst_selection_drop_object (selection_of (hand));
  if (box.width != karst_region_bounds (&subject).width)
    karst_editor_toast (editor, _ ("The overlay is painted, so columns go in pairs"));

  if (g_str_equal (what, "insert"))
    insert_columns (editor, level, box);
  else if (g_str_equal (what, "delete"))
    karst_columns_delete (level, box.column, box.width);
  else
    karst_columns_rotate (level, g_str_equal (what, "right") ? box.width : -box.width);

  /* They are not on show there, so nobody could put them back. */
  if (karst_engine_why_missing (karst_editor_get_engine (editor), KARST_FEATURE_ENDS) != NULL)
    {
      level->start = before.start;
      level->exit = before.exit;
    }
  finish_edit (editor, level, &before);
}

static void
on_keep_stamp (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const int slot = CLAMP (g_variant_get_int32 (parameter), 1, KARST_STAMP_SLOTS);
  KarstProject *project = karst_editor_begin_project (editor, _ ("Keep Stamp"));
  KarstTileSet *set = karst_art_tile_set (&project->art, karst_editor_get_level (editor));

  if (karst_stamp_to_slot (stamp_of (hand), &set->stamps[slot - 1]))
    karst_editor_toast (editor, _ ("Kept the stamp in slot %d"), slot);
  else
    karst_editor_toast (editor, _ ("A slot holds at most %d columns"), KARST_STAMP_COLUMNS);
  karst_editor_commit (editor);
}

static void
on_take_stamp (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const int slot = CLAMP (g_variant_get_int32 (parameter), 1, KARST_STAMP_SLOTS);
  const KarstStampSlot *kept = &karst_editor_get_tile_set (editor)->stamps[slot - 1];

  if (kept->width == 0)
    {
      karst_editor_toast (editor, _ ("Slot %d is empty; Ctrl+%d keeps the stamp there"), slot,
                          slot);
      return;
    }

  const KarstStamp stamp = karst_stamp_from_slot (kept);

  karst_hand_take_stamp (hand, &stamp);
}

static void
on_resize_brush (GSimpleAction *action, GVariant *step, gpointer hand)
{
  KarstToolOptions *options = karst_hand_get_options (hand);
  const KarstTool *tool = karst_hand_get_tool (hand);
  const int size = karst_tool_options_get (options, &karst_option_size);

  if (karst_tool_has_option (tool, &karst_option_size))
    karst_tool_options_set (options, &karst_option_size, size + g_variant_get_int32 (step));
  else
    karst_editor_toast (karst_hand_get_editor (hand), _ ("%s: this tool has no size"),
                        _ (tool->title));
}

void
karst_edit_actions_install (GtkWidget *widget, KarstHand *hand)
{
  static const GActionEntry entries[] = {
    { .name = "cut", on_cut },
    { .name = "copy", on_copy },
    { .name = "paste", on_paste },
    { .name = "delete", on_delete },
    { .name = "select-all", on_select_all },
    { .name = "select-none", on_select_none },
    { .name = "flip", on_flip, "s" },
    { .name = "capture", on_capture },
    { .name = "replace", on_replace },
    { .name = "columns", on_columns, "s" },
    { .name = "keep-stamp", on_keep_stamp, "i" },
    { .name = "take-stamp", on_take_stamp, "i" },
    { .name = "resize-brush", on_resize_brush, "i" },
  };
  KarstEditor *editor = karst_hand_get_editor (hand);

  karst_add_actions (widget, "edit", entries, G_N_ELEMENTS (entries), hand);
  karst_add_property_actions (widget, "brush", karst_editor_get_brush (editor));
  karst_add_property_actions (widget, "layers", karst_editor_get_layers (editor));
  gtk_widget_insert_action_group (widget, "options",
                                  G_ACTION_GROUP (karst_hand_get_options (hand)));
}
