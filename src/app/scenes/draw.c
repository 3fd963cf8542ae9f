/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/scenes/draw.h"

#include <glib/gi18n.h>

static void
show_picture (GtkWidget *window, KarstBank bank, int index)
{
  gtk_widget_activate_action (window, "win.show-view", "s", "art");
  gtk_widget_activate_action (window, "art.show", "(ii)", bank, index);
}

void
karst_draw_screen (gpointer widget, KarstScreenKind kind)
{
  show_picture (GTK_WIDGET (gtk_widget_get_root (widget)), KARST_BANK_SCREENS, (int) kind);
}

void
karst_draw_enemy (gpointer widget, int type)
{
  show_picture (GTK_WIDGET (gtk_widget_get_root (widget)), KARST_BANK_ENEMIES, type);
}

void
karst_draw_characters (gpointer widget, KarstEditor *editor, const char *characters)
{
  /* The edit may take @widget away. */
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *composed = g_utf8_normalize (characters, -1, G_NORMALIZE_NFC);
  KarstFont *font = &karst_editor_begin_project (editor, _ ("Add Characters"))->art.font;
  g_autoptr (GError) error = NULL;
  int first = KARST_NO_GLYPH;

  for (const char *c = composed; *c != '\0' && error == NULL; c = g_utf8_next_char (c))
    {
      const int place = karst_font_ensure (font, g_utf8_get_char (c), &error);

      first = first != KARST_NO_GLYPH ? first : place;
    }
  karst_editor_commit (editor);
  if (error != NULL)
    karst_editor_toast (editor, "%s", error->message);
  if (first != KARST_NO_GLYPH)
    show_picture (window, KARST_BANK_FONT, first);
}

void
karst_draw_character (gpointer widget, KarstEditor *editor, gunichar character)
{
  g_autofree char *text = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);

  karst_draw_characters (widget, editor, text);
}
