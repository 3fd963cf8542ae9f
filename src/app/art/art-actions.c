/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/art-actions.h"

#include <glib/gi18n.h>

#include "app/art/clipboard.h"
#include "app/widgets.h"
#include "model/bank.h"
#include "model/brush-art.h"
#include "model/mosaic-frames.h"

static const char *const transform_ids[] = {
  [KARST_TRANSFORM_FLIP_X] = "flip-x", [KARST_TRANSFORM_FLIP_Y] = "flip-y",
  [KARST_TRANSFORM_ROTATE] = "rotate", [KARST_TRANSFORM_INVERT] = "invert",
  [KARST_TRANSFORM_CLEAR] = "clear",   [KARST_TRANSFORM_LEFT] = "left",
  [KARST_TRANSFORM_RIGHT] = "right",   [KARST_TRANSFORM_UP] = "up",
  [KARST_TRANSFORM_DOWN] = "down",
};

G_STATIC_ASSERT (G_N_ELEMENTS (transform_ids) == KARST_N_TRANSFORMS);

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static void
on_transform (GSimpleAction *action, GVariant *id, gpointer easel)
{
  for (KarstTransform transform = 0; transform < KARST_N_TRANSFORMS; transform++)
    if (g_str_equal (g_variant_get_string (id, NULL), transform_ids[transform]))
      karst_easel_transform (easel, transform);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  karst_art_copy (easel, get_clipboard ());
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  karst_art_copy (easel, get_clipboard ());
  karst_easel_transform (easel, KARST_TRANSFORM_CLEAR);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  karst_art_paste (easel, get_clipboard ());
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  karst_easel_select_all (easel);
}

static void
on_select_none (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  karst_easel_cancel (easel);
}

static KarstProject *
begin (KarstSubject *subject, const char *label)
{
  return karst_editor_begin_project (karst_subject_get_editor (subject), label);
}

/* Gives whether the edit went well. */
static bool
finish (KarstSubject *subject, const GError *error)
{
  karst_editor_commit (karst_subject_get_editor (subject));
  if (error != NULL)
    karst_editor_toast (karst_subject_get_editor (subject), "%s", error->message);
  return error == NULL;
}

static void
on_swap_inks (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  KarstSubject *subject = karst_easel_get_subject (easel);
  KarstEditor *editor = karst_subject_get_editor (subject);
  const char *refusal = karst_subject_why_no_colours (subject);

  if (refusal != NULL)
    {
      karst_editor_toast (editor, "%s", refusal);
      return;
    }
  karst_mosaic_swap_inks (karst_subject_get_mosaic (subject),
                          &begin (subject, _ ("Swap Ink and Paper"))->art,
                          karst_sketch_get_scope (karst_easel_get_sketch (easel)),
                          karst_editor_get_level (editor)->colour);
  finish (subject, NULL);
}

static void
on_step_frame (GSimpleAction *action, GVariant *step, gpointer subject)
{
  karst_subject_set_frame (subject, karst_subject_get_frame (subject) + g_variant_get_int32 (step));
}

static void
on_move_frame (GSimpleAction *action, GVariant *step, gpointer subject)
{
  const int frame = karst_subject_get_frame (subject),
            n_frames = karst_subject_get_n_frames (subject);
  const int other = (frame + g_variant_get_int32 (step) + n_frames) % n_frames;

  karst_mosaic_swap_frames (karst_subject_get_mosaic (subject),
                            &begin (subject, _ ("Move Frame"))->art, frame, other);
  finish (subject, NULL);
  karst_subject_set_frame (subject, other);
}

static void
on_add_frame (GSimpleAction *action, GVariant *parameter, gpointer subject)
{
  KarstEditor *editor = karst_subject_get_editor (subject);
  const KarstMosaic *mosaic = karst_subject_get_mosaic (subject);
  const char *missing =
      karst_engine_why_missing (karst_editor_get_engine (editor), KARST_FEATURE_ANIMATION);
  const int frame = karst_subject_get_frame (subject);
  g_autoptr (GError) error = NULL;

  if (mosaic->bank == KARST_BANK_TILES && missing != NULL)
    {
      karst_editor_toast (editor, "%s", missing);
      return;
    }
  karst_mosaic_duplicate_frame (mosaic, &begin (subject, _ ("Add Frame"))->art, frame, &error);
  if (finish (subject, error))
    karst_subject_set_frame (subject, frame + 1);
}

static void
on_remove_frame (GSimpleAction *action, GVariant *parameter, gpointer subject)
{
  g_autoptr (GError) error = NULL;

  karst_mosaic_remove_frame (karst_subject_get_mosaic (subject),
                             &begin (subject, _ ("Remove Frame"))->art,
                             karst_subject_get_frame (subject), &error);
  finish (subject, error);
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer subject)
{
  KarstMosaic mosaic = *karst_subject_get_mosaic (subject);
  g_autoptr (GError) error = NULL;

  karst_bank_duplicate (begin (subject, _ ("Duplicate Picture")), &mosaic, &error);
  if (finish (subject, error))
    karst_subject_set_mosaic (subject, &mosaic);
}

/* A blank picture would show nothing of a tool that only colours or moves. */
static void
on_add_type (GSimpleAction *action, GVariant *parameter, gpointer easel)
{
  KarstSubject *subject = karst_easel_get_subject (easel);
  KarstProject *project = begin (subject, _ ("Add Decor Type"));
  const KarstMosaic added = karst_mosaic_single (KARST_BANK_DECOR, project->art.n_decor_types);
  g_autoptr (GError) error = NULL;

  karst_bank_add_decor_type (project, &error);
  if (!finish (subject, error))
    return;
  karst_subject_set_mosaic (subject, &added);
  g_object_set (easel, "tool", "pencil", NULL);
}

static void
on_remove_type (GSimpleAction *action, GVariant *parameter, gpointer subject)
{
  const int type = karst_mosaic_first (karst_subject_get_mosaic (subject));
  g_autoptr (GError) error = NULL;

  karst_bank_remove_decor_type (begin (subject, _ ("Remove Decor Type")), type, &error);
  finish (subject, error);
}

static void
on_make_edges (GSimpleAction *action, GVariant *parameter, gpointer subject)
{
  KarstArt *art = &begin (subject, _ ("Make Edges"))->art;
  g_autoptr (GError) error = NULL;

  karst_terrain_draw_edges (&art->tile_sets[karst_subject_get_mosaic (subject)->tile_set],
                            karst_subject_get_terrain (subject), &error);
  finish (subject, error);
}

static const GActionEntry easel_entries[] = {
  { .name = "transform", on_transform, "s" },
  { .name = "swap-inks", on_swap_inks },
  { .name = "cut", on_cut },
  { .name = "copy", on_copy },
  { .name = "paste", on_paste },
  { .name = "select-all", on_select_all },
  { .name = "select-none", on_select_none },
  { .name = "add-type", on_add_type },
};

static const GActionEntry subject_entries[] = {
  { .name = "step-frame", on_step_frame, "i" }, { .name = "move-frame", on_move_frame, "i" },
  { .name = "add-frame", on_add_frame },        { .name = "remove-frame", on_remove_frame },
  { .name = "duplicate", on_duplicate },        { .name = "remove-type", on_remove_type },
  { .name = "make-edges", on_make_edges },
};

static void
enable_actions (GActionMap *actions, KarstSubject *subject)
{
  const KarstBank bank = karst_subject_get_mosaic (subject)->bank;
  const bool exists = !karst_subject_is_empty (subject);

  for (size_t i = 0; i < G_N_ELEMENTS (easel_entries); i++)
    karst_enable_action (actions, easel_entries[i].name, exists);
  karst_enable_action (actions, "move-frame", karst_subject_get_n_frames (subject) > 1);
  karst_enable_action (actions, "add-frame", exists);
  karst_enable_action (actions, "remove-frame", exists);
  karst_enable_action (actions, "duplicate", exists && karst_bank_can_duplicate (bank));
  karst_enable_action (actions, "make-edges", karst_subject_get_terrain (subject) >= 0);
  karst_enable_action (actions, "add-type", bank == KARST_BANK_DECOR);
  karst_enable_action (actions, "remove-type", exists && bank == KARST_BANK_DECOR);
}

static void
add_property (GActionMap *actions, gpointer object, const char *name)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, name);

  g_action_map_add_action (actions, G_ACTION (action));
}

/* The property actions keep the easel and the subject alive for the others. */
GActionMap *
karst_art_actions_new (KarstEasel *easel)
{
  KarstSubject *subject = karst_easel_get_subject (easel);
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, easel_entries, G_N_ELEMENTS (easel_entries), easel);
  g_action_map_add_action_entries (actions, subject_entries, G_N_ELEMENTS (subject_entries),
                                   subject);
  add_property (actions, easel, "tool");
  add_property (actions, easel, "filled");
  add_property (actions, easel, "onion-skin");
  add_property (actions, subject, "bank");
  add_property (actions, subject, "behaviour");

  karst_follow (subject, "changed", enable_actions, actions);
  enable_actions (actions, subject);
  return actions;
}
