/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/actions.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "model/bank.h"
#include "model/columns.h"

static const KarstEditorState *
state_of (gpointer hand)
{
  return karst_editor_get_state (karst_hand_get_editor (hand));
}

static bool
has_selection (gpointer hand)
{
  return karst_region_bounds (&state_of (hand)->selection).width > 0;
}

/* A clip is on it as its own bytes, since all windows are in one process. */
static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static void
finish_edit (KarstHand *hand, KarstLevel *level, const KarstLevel *before)
{
  if (!karst_hand_keep_locked (hand, level, before))
    karst_editor_toast (karst_hand_get_editor (hand), _ ("That layer is locked"));
  karst_editor_commit (karst_hand_get_editor (hand));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  const KarstEditorState *state = state_of (hand);
  const KarstLevel *level = karst_editor_get_level (karst_hand_get_editor (hand));

  if (!has_selection (hand) && state->selected_object.kind == KARST_OBJECT_NONE)
    return;

  const KarstClip clip = has_selection (hand)
                             ? karst_clip_from_region (level, &state->selection)
                             : karst_clip_from_object (level, state->selected_object);
  g_autoptr (GBytes) bytes = g_bytes_new (&clip, sizeof clip);

  gdk_clipboard_set (get_clipboard (), G_TYPE_BYTES, bytes);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const KarstObject object = state_of (hand)->selected_object;
  KarstLevel *level = karst_editor_begin (editor, _ ("Delete"));
  const KarstLevel before = *level;

  karst_editor_select_object (editor, KARST_NO_OBJECT);
  if (has_selection (hand))
    karst_clip_erase (level, &state_of (hand)->selection);
  else if (object.kind != KARST_OBJECT_NONE)
    karst_object_remove (level, karst_editor_get_art (editor), object);
  finish_edit (hand, level, &before);
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  on_copy (action, parameter, hand);
  on_delete (action, parameter, hand);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  GdkContentProvider *content = gdk_clipboard_get_content (get_clipboard ());
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_BYTES);
  if (content == NULL || !gdk_content_provider_get_value (content, &value, NULL))
    {
      karst_editor_toast (karst_hand_get_editor (hand), _ ("Copy part of a level first"));
      return;
    }
  karst_editor_set_selection (karst_hand_get_editor (hand), NULL);
  karst_hand_carry (hand, g_bytes_get_data (g_value_get_boxed (&value), NULL));
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  const KarstRegion all = karst_region_box ((KarstBox){ 0, 0, KARST_COLUMNS, KARST_ROWS });

  karst_editor_set_selection (karst_hand_get_editor (hand), &all);
}

static void
on_select_none (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  if (karst_hand_cancel (hand))
    return;
  karst_editor_set_selection (karst_hand_get_editor (hand), NULL);
  karst_editor_select_object (karst_hand_get_editor (hand), KARST_NO_OBJECT);
}

static void
on_flip (GSimpleAction *action, GVariant *flip, gpointer hand)
{
  karst_hand_flip (hand, g_variant_get_int32 (flip));
}

/* The selection, or else the cell under the pointer. */
static KarstRegion
get_subject (gpointer hand)
{
  const KarstEditorState *state = state_of (hand);

  return has_selection (hand) ? state->selection
                              : karst_region_line (state->pointer, state->pointer);
}

static void
on_capture (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const KarstRegion region = get_subject (hand);
  const KarstStamp stamp = karst_stamp_from_map (karst_editor_get_level (editor), &region);

  karst_editor_set_stamp (editor, &stamp);
  karst_editor_set_selection (editor, NULL);
  g_object_set (editor, "tool", karst_tool_stamp.id, NULL);
}

static void
on_replace (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const KarstRegion subject = get_subject (hand);
  const KarstStamp found = karst_stamp_from_map (karst_editor_get_level (editor), &subject);
  const uint8_t old = karst_stamp_first_tile (&found);

  if (state_of (hand)->locked[KARST_LAYER_TILES])
    {
      karst_editor_toast (editor, _ ("That layer is locked"));
      return;
    }

  KarstProject *project =
      karst_document_begin (karst_editor_get_document (editor), _ ("Replace Tile"));

  karst_bank_replace_tile (project, karst_editor_get_level (editor)->tile_set, old,
                           &state_of (hand)->stamp);
  karst_editor_commit (editor);
  karst_editor_toast (editor, _ ("Replaced tile $%02X in every level"), old);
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

  karst_editor_select_object (editor, KARST_NO_OBJECT);
  if (box.width != karst_region_bounds (&subject).width)
    karst_editor_toast (editor, _ ("The overlay is painted, so columns go in pairs"));

  if (g_str_equal (what, "insert"))
    karst_columns_insert (level, box.column, box.width);
  else if (g_str_equal (what, "delete"))
    karst_columns_delete (level, box.column, box.width);
  else
    karst_columns_rotate (level, g_str_equal (what, "right") ? box.width : -box.width);
  finish_edit (hand, level, &before);
}

static void
on_keep_stamp (GSimpleAction *action, GVariant *parameter, gpointer hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  const int slot = CLAMP (g_variant_get_int32 (parameter), 1, KARST_STAMP_SLOTS);
  KarstProject *project =
      karst_document_begin (karst_editor_get_document (editor), _ ("Keep Stamp"));

  if (karst_stamp_to_slot (
          &state_of (hand)->stamp,
          &project->art.tile_sets[karst_editor_get_level (editor)->tile_set].stamps[slot - 1]))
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

  karst_editor_set_stamp (editor, &stamp);
  g_object_set (editor, "tool", karst_tool_stamp.id, NULL);
}

static void
on_resize_brush (GSimpleAction *action, GVariant *step, gpointer hand)
{
  const int size = state_of (hand)->brush_size + g_variant_get_int32 (step);

  g_object_set (karst_hand_get_editor (hand), "brush-size", CLAMP (size, 1, KARST_MAX_BRUSH_SIZE),
                NULL);
}

void
karst_edit_actions_install (GtkWidget *window, KarstHand *hand)
{
  static const GActionEntry entries[] = {
    { .name = "cut", on_cut },
    { .name = "copy", on_copy },
    { .name = "paste", on_paste },
    { .name = "delete", on_delete },
    { .name = "select-all", on_select_all },
    { .name = "select-none", on_select_none },
    { .name = "flip", on_flip, "i" },
    { .name = "capture", on_capture },
    { .name = "replace", on_replace },
    { .name = "columns", on_columns, "s" },
    { .name = "keep-stamp", on_keep_stamp, "i" },
    { .name = "take-stamp", on_take_stamp, "i" },
    { .name = "resize-brush", on_resize_brush, "i" },
  };
  KarstEditor *editor = karst_hand_get_editor (hand);
  g_autoptr (GSimpleActionGroup) settings = g_simple_action_group_new ();
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (editor), &count);

  for (guint i = 0; i < count; i++)
    if ((specs[i]->flags & (G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY)) == G_PARAM_WRITABLE)
      {
        g_autoptr (GPropertyAction) action =
            g_property_action_new (specs[i]->name, editor, specs[i]->name);

        g_action_map_add_action (G_ACTION_MAP (settings), G_ACTION (action));
      }
  gtk_widget_insert_action_group (window, "editor", G_ACTION_GROUP (settings));
  karst_add_actions (window, "edit", entries, G_N_ELEMENTS (entries), hand);
}
