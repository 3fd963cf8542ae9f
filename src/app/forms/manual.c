/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/manual.h"

#include "app/dialogs.h"
#include "app/forms/markdown.h"
#include "app/resources.h"

#define DOCS KARST_RESOURCES "/docs"

static const char *const pages[] = {
  "first-level.md", "window.md",       "tools.md",    "art.md",          "game.md",
  "enemies.md",     "words.md",        "sound.md",    "play-testing.md", "formats.md",
  "memory.md",      "teletext.md",     "profiles.md", "command-line.md", "project-file.md",
  "flatpak.md",     "architecture.md", "engine.md",   "performance.md",
};

struct _KarstManual
{
  AdwWindow parent_instance;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *page;
};

G_DEFINE_FINAL_TYPE (KarstManual, karst_manual, ADW_TYPE_WINDOW)

/* A resource ends with a zero byte, so it can be read as a string. */
static GBytes *
read_page (const char *page)
{
  g_autofree char *path = g_build_path ("/", DOCS, page, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* Each page starts with its heading. */
static char *
read_title (const char *page)
{
  g_autoptr (GBytes) text = read_page (page);
  const char *title = (const char *) g_bytes_get_data (text, NULL) + strlen ("# ");

  return g_strndup (title, strcspn (title, "\n"));
}

static gboolean
on_link (KarstManual *self, const char *target)
{
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_has_prefix (target, pages[i]))
      gtk_list_box_select_row (self->contents,
                               gtk_list_box_get_row_at_index (self->contents, (int) i));
  return TRUE;
}

static void
on_page_chosen (KarstManual *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autoptr (GBytes) text = read_page (pages[gtk_list_box_row_get_index (row)]);

  adw_clamp_set_child (self->page, karst_markdown_build (g_bytes_get_data (text, NULL), DOCS,
                                                         G_CALLBACK (on_link), self));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
karst_manual_class_init (KarstManualClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("manual"));
  gtk_widget_class_bind_template_child (widget_class, KarstManual, contents);
  gtk_widget_class_bind_template_child (widget_class, KarstManual, scroller);
  gtk_widget_class_bind_template_child (widget_class, KarstManual, page);
  gtk_widget_class_bind_template_callback (widget_class, on_page_chosen);
}

static void
karst_manual_init (KarstManual *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *title = read_title (pages[i]);

      gtk_list_box_append (self->contents,
                           g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    }
  on_link (self, pages[0]);
}

void
karst_manual_show (GtkWindow *parent)
{
  karst_present_form (g_object_new (KARST_TYPE_MANUAL, NULL), parent);
}
