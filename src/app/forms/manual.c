/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/manual.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/forms/markdown.h"
#include "app/resources.h"

#define DOCS KARST_RESOURCES "/docs"

static const struct
{
  const char *file;
  const char *part; /* the title of the part that it opens, if any */
} pages[] = {
  { "first-flight.md", N_ ("Walk-Through") },
  { "first-level.md", NULL },
  { "second-level.md", NULL },
  { "first-tape.md", NULL },
  { "game.md", N_ ("Reference") },
  { "window.md", NULL },
  { "tools.md", NULL },
  { "enemies.md", NULL },
  { "art.md", NULL },
  { "words.md", NULL },
  { "sound.md", NULL },
  { "play-testing.md", NULL },
  { "checks.md", NULL },
  { "simulation.md", NULL },
  { "memory.md", NULL },
  { "machines.md", NULL },
  { "formats.md", NULL },
  { "teletext.md", NULL },
  { "command-line.md", N_ ("For Programmers") },
  { "project-file.md", NULL },
  { "blobs.md", NULL },
  { "profiles.md", NULL },
  { "flatpak.md", NULL },
  { "architecture.md", NULL },
  { "engine.md", NULL },
  { "performance.md", NULL },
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

/* A new page's heading has no place until the page is laid out. */
static gboolean
scroll_to_heading (GtkWidget *heading, GdkFrameClock *clock, gpointer data)
{
  const KarstManual *self = data;
  graphene_rect_t bounds;

  if (gtk_widget_get_width (heading) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (heading, GTK_WIDGET (self->page), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static gboolean
on_link (KarstManual *self, const char *target)
{
  g_auto (GStrv) parts = g_strsplit (target, "#", 2);

  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (parts[0], pages[i].file))
      gtk_list_box_select_row (self->contents,
                               gtk_list_box_get_row_at_index (self->contents, (int) i));

  GtkWidget *heading =
      parts[1] != NULL ? karst_markdown_find_heading (adw_clamp_get_child (self->page), parts[1])
                       : NULL;

  if (heading != NULL)
    gtk_widget_add_tick_callback (heading, scroll_to_heading, self, NULL);
  return TRUE;
}

static void
add_part_title (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *part = pages[gtk_list_box_row_get_index (row)].part;

  if (part != NULL)
    gtk_list_box_row_set_header (
        row, g_object_new (GTK_TYPE_LABEL, "label", _ (part), "xalign", 0.0, "css-classes",
                           (const char *[]){ "heading", "part", NULL }, NULL));
}

static void
on_page_chosen (KarstManual *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autoptr (GBytes) text = read_page (pages[gtk_list_box_row_get_index (row)].file);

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
  adw_clamp_set_maximum_size (self->page, KARST_MARKDOWN_WIDTH);
  adw_clamp_set_tightening_threshold (self->page, KARST_MARKDOWN_WIDTH);
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *title = read_title (pages[i].file);

      gtk_list_box_append (self->contents,
                           g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    }
  gtk_list_box_set_header_func (self->contents, add_part_title, NULL, NULL);
  on_link (self, pages[0].file);
}

void
karst_manual_show (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (KARST_IS_MANUAL (window->data))
      {
        gtk_window_present (window->data);
        return;
      }
  karst_present_form (g_object_new (KARST_TYPE_MANUAL, NULL), NULL);
}
