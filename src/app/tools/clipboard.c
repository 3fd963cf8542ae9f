/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/clipboard.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <string.h>

#include "model/transfer-types.h"
#include "model/transfer.h"

/* It is on the clipboard as itself, since all windows are in one process. */
typedef struct
{
  KarstClip clip;
  KarstArt art;
  GWeakRef document;
} KarstCopy;

static void
clear_copy (gpointer data)
{
  g_weak_ref_clear (&((KarstCopy *) data)->document);
}

static void
release_copy (KarstCopy *copy)
{
  g_rc_box_release_full (copy, clear_copy);
}

static KarstCopy *
acquire_copy (KarstCopy *copy)
{
  return g_rc_box_acquire (copy);
}

GType karst_copy_get_type (void);
G_DEFINE_BOXED_TYPE (KarstCopy, karst_copy, acquire_copy, release_copy)

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

void
karst_clipboard_copy (KarstEditor *editor, const KarstClip *clip)
{
  KarstCopy *copy = g_rc_box_new (KarstCopy);

  copy->clip = *clip;
  copy->clip.level.tile_set = karst_editor_get_level (editor)->tile_set;
  memcpy (&copy->art, karst_editor_get_art (editor), sizeof copy->art);
  g_weak_ref_init (&copy->document, karst_editor_get_document (editor));
  gdk_clipboard_set (get_clipboard (), karst_copy_get_type (), copy);
  release_copy (copy);
}

static const KarstTileSet *
get_tile_set (const KarstCopy *copy)
{
  return karst_art_tile_set (&copy->art, &copy->clip.level);
}

static bool
is_home (KarstCopy *copy, KarstEditor *editor)
{
  g_autoptr (KarstDocument) document = g_weak_ref_get (&copy->document);

  return document == karst_editor_get_document (editor);
}

/* In the set that it came from, a tile that has been redrawn since is still the same tile. */
static bool
keeps_numbers (KarstCopy *copy, KarstEditor *editor)
{
  return is_home (copy, editor)
         && copy->clip.level.tile_set == karst_editor_get_level (editor)->tile_set
         && get_tile_set (copy)->name == karst_editor_get_tile_set (editor)->name;
}

static bool
bring_tiles (KarstEditor *editor, const KarstTileSet *from, KarstClip *clip)
{
  const KarstTileSet *set = karst_editor_get_tile_set (editor);
  g_autofree void *before = g_memdup2 (set, sizeof *set);
  KarstProject *project = karst_editor_begin_project (editor, _ ("Bring Tiles"));
  g_autoptr (GError) error = NULL;

  karst_transfer_cells (project, karst_editor_get_level (editor)->tile_set, from, &clip->level,
                        &clip->region, &error);
  karst_editor_commit (editor);
  if (error != NULL)
    karst_editor_toast (editor, "%s", error->message);
  else if (memcmp (before, (const void *) set, sizeof *set) != 0)
    karst_editor_toast (editor, _ ("Added the copy’s tiles to “%s”"), set->name);
  return error == NULL;
}

static int
count_types (const KarstArt *art)
{
  return art->n_enemy_types + art->n_decor_types;
}

static bool
bring_types (KarstEditor *editor, KarstCopy *copy, KarstClip *clip)
{
  const int before = count_types (karst_editor_get_art (editor));
  g_autoptr (GError) error = NULL;

  karst_transfer_types (karst_editor_begin_project (editor, _ ("Bring Types")), &copy->art,
                        is_home (copy, editor), &clip->level, &error);
  karst_editor_commit (editor);
  if (error != NULL)
    karst_editor_toast (editor, "%s", error->message);
  else if (count_types (karst_editor_get_art (editor)) > before)
    karst_editor_toast (editor, _ ("Added the copy’s enemy and decor types to the project"));
  return error == NULL;
}

/* Another engine tells tiles and types apart by their numbers. */
static bool
bring_art (KarstEditor *editor, KarstCopy *copy, KarstClip *clip)
{
  if (!karst_project_may_have (karst_editor_get_project (editor), KARST_FEATURE_BEHAVIOURS))
    return true;
  return (keeps_numbers (copy, editor) || bring_tiles (editor, get_tile_set (copy), clip))
         && bring_types (editor, copy, clip);
}

void
karst_clipboard_paste (KarstHand *hand)
{
  KarstEditor *editor = karst_hand_get_editor (hand);
  GdkContentProvider *content = gdk_clipboard_get_content (get_clipboard ());
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, karst_copy_get_type ());
  if (content == NULL || !gdk_content_provider_get_value (content, &value, NULL))
    {
      karst_editor_toast (editor, _ ("Copy part of a level first"));
      return;
    }

  KarstCopy *copy = g_value_get_boxed (&value);
  KarstClip clip = copy->clip;

  karst_hand_cancel (hand);
  if (!bring_art (editor, copy, &clip))
    return;

  clip.level.tile_set = karst_editor_get_level (editor)->tile_set;
  karst_selection_clear (karst_editor_get_selection (editor));
  karst_hand_carry (hand, &clip);
}
