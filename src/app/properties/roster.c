/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/roster.h"

#include <string.h>

#include "app/palette/gallery.h"
#include "app/widgets.h"

struct _KarstRoster
{
  AdwBin parent_instance;
  KarstEditor *editor;
  KarstGallery *gallery;
  GArray *entries; /* KarstGalleryObject, by card */
};

G_DEFINE_FINAL_TYPE (KarstRoster, karst_roster, ADW_TYPE_BIN)

static KarstObject
get_object (KarstRoster *self, guint card)
{
  return g_array_index (self->entries, KarstGalleryObject, card).object;
}

/* Decor and ladders are left out, for they are many and easily found. */
static GArray *
list_objects (KarstEditor *editor)
{
  const KarstLevel *level = karst_editor_get_level (editor);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (KarstGalleryObject));

  for (KarstObject object = KARST_NO_OBJECT; karst_object_next (level, &object);)
    {
      const KarstGalleryObject entry = { object, karst_object_get_type (level, object) };

      if (object.kind != KARST_OBJECT_DECOR && object.kind != KARST_OBJECT_LADDER
          && karst_engine_why_missing (karst_editor_get_engine (editor),
                                       karst_object_describe (object.kind)->feature)
                 == NULL)
        g_array_prepend_val (entries, entry);
    }
  return entries;
}

static bool
is_same_list (const GArray *a, const GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (KarstGalleryObject)) == 0);
}

static void
mark_selected (KarstRoster *self)
{
  const KarstObject selected =
      karst_selection_get_object (karst_editor_get_selection (self->editor));
  int chosen = KARST_NOTHING_CHOSEN;

  for (guint card = 0; card < self->entries->len; card++)
    if (karst_object_equal (get_object (self, card), selected))
      chosen = (int) card;
  karst_gallery_mark (self->gallery, chosen);
}

/* A drag changes the level at each move, but not this list. */
static void
refresh (KarstRoster *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (GArray) before = g_steal_pointer (&self->entries);

  self->entries = list_objects (self->editor);
  if (!is_same_list (before, self->entries))
    karst_gallery_show_objects (self->gallery, self->editor, self->entries);
  mark_selected (self);
}

static void
on_look_changed (KarstRoster *self)
{
  g_array_set_size (self->entries, 0);
  karst_gallery_show_objects (self->gallery, self->editor, self->entries);
  refresh (self);
}

static void
on_picked (KarstRoster *self, int card)
{
  const KarstObject object = get_object (self, card);
  const KarstBox box = karst_object_bounds (karst_editor_get_level (self->editor), object);

  karst_selection_set_object (karst_editor_get_selection (self->editor), object);
  karst_pointer_reveal (karst_editor_get_pointer (self->editor),
                        (KarstCell){ box.column, box.row });
}

void
karst_roster_follow (KarstRoster *self, KarstEditor *editor)
{
  self->editor = editor;
  karst_follow (editor, "shown-changed", refresh, self);
  karst_follow (editor, "look-changed", on_look_changed, self);
  karst_follow (karst_editor_get_selection (editor), "notify::object", mark_selected, self);
}

static void
karst_roster_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_roster_parent_class)->map (widget);
  refresh (KARST_ROSTER (widget));
}

static void
karst_roster_finalize (GObject *object)
{
  g_array_unref (KARST_ROSTER (object)->entries);
  G_OBJECT_CLASS (karst_roster_parent_class)->finalize (object);
}

static void
karst_roster_class_init (KarstRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_roster_finalize;
  GTK_WIDGET_CLASS (klass)->map = karst_roster_map;
}

static void
karst_roster_init (KarstRoster *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (KarstGalleryObject));
  self->gallery = g_object_new (KARST_TYPE_GALLERY, NULL);
  karst_follow (self->gallery, "picked", on_picked, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->gallery));
}
