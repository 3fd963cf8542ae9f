/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/clipboard.h"

#include <glib/gi18n.h>

#include "render/drawing.h"

static GdkTexture *
make_texture (const KarstDrawing *drawing)
{
  g_autoptr (KarstPixels) pixels = karst_render_drawing (drawing);
  const size_t stride = pixels->width * sizeof (KarstColour);
  g_autoptr (GBytes) bytes = g_bytes_new (pixels->data, stride * pixels->height);

  return gdk_memory_texture_new (pixels->width, pixels->height, GDK_MEMORY_DEFAULT, bytes, stride);
}

void
karst_art_copy (KarstEasel *easel, GdkClipboard *clipboard)
{
  const KarstDrawing copy = karst_sketch_copy (karst_easel_get_sketch (easel));
  g_autoptr (GdkTexture) texture = make_texture (&copy);
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_typed (KARST_TYPE_DRAWING, &copy),
    gdk_content_provider_new_typed (GDK_TYPE_TEXTURE, texture),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (clipboard, content);
}

static gboolean
paste_texture (KarstEasel *easel, GdkTexture *texture, GError **error)
{
  const KarstSketch *sketch = karst_easel_get_sketch (easel);
  const int width = gdk_texture_get_width (texture), height = gdk_texture_get_height (texture);

  if (!karst_sketch_check_room (sketch, width, height, error))
    return FALSE;

  g_autoptr (KarstPixels) pixels = karst_pixels_new (width, height);

  gdk_texture_download (texture, (guchar *) pixels->data, width * sizeof (KarstColour));

  const KarstDrawing drawing =
      karst_trace_pixels (pixels, karst_drawing_attribute (&sketch->drawing, (KarstCell){ 0, 0 }));

  karst_easel_paste (easel, &drawing);
  return TRUE;
}

static void
on_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (KarstEasel) easel = data;
  g_autoptr (GError) error = NULL;
  KarstEditor *editor = karst_subject_get_editor (karst_easel_get_subject (easel));
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL)
    karst_editor_toast (editor, _ ("Copy some pixels or an image first"));
  else if (G_VALUE_HOLDS (value, KARST_TYPE_DRAWING))
    karst_easel_paste (easel, g_value_get_boxed (value));
  else if (!paste_texture (easel, g_value_get_object (value), &error))
    karst_editor_toast (editor, "%s", error->message);
}

void
karst_art_paste (KarstEasel *easel, GdkClipboard *clipboard)
{
  const bool is_ours =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), KARST_TYPE_DRAWING);

  gdk_clipboard_read_value_async (clipboard, is_ours ? KARST_TYPE_DRAWING : GDK_TYPE_TEXTURE,
                                  G_PRIORITY_DEFAULT, NULL, on_read, g_object_ref (easel));
}
