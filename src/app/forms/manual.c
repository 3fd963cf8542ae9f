/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The pages keep to a little of Markdown: headings, paragraphs, lists, tables, fenced code and
 * pictures, with code, bold and links inside them. */

#include "app/forms/manual.h"

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"

#define DOCS  KARST_RESOURCES "/docs/"
#define FENCE "```"

static const char *const pages[] = {
  "first-level.md",  "tools.md",    "game.md",         "play-testing.md",
  "formats.md",      "teletext.md", "profiles.md",     "command-line.md",
  "project-file.md", "flatpak.md",  "architecture.md", "performance.md",
};

struct _KarstManual
{
  AdwWindow parent_instance;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *page;
};

G_DEFINE_FINAL_TYPE (KarstManual, karst_manual, ADW_TYPE_WINDOW)

static GStrv
read_lines (const char *page)
{
  g_autofree char *path = g_strconcat (DOCS, page, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);

  return g_strsplit (g_bytes_get_data (text, NULL), "\n", -1);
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

static GtkWidget *
make_label (KarstManual *self, const char *text, const char *style)
{
  static const char *const rules[][2] = {
    { "`([^`]+)`", "<tt>\\1</tt>" },
    { "\\*\\*([^*]+)\\*\\*", "<b>\\1</b>" },
    { "\\[([^]]+)\\]\\(([^)]+\\.md)\\)", "<a href=\"\\2\">\\1</a>" },
    { "^- ", "• " },
  };
  const bool is_code = g_str_equal (style, "code");
  g_autofree char *markup = g_markup_escape_text (text, -1);

  for (size_t i = 0; !is_code && i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (rules[i][0], 0, 0, NULL);
      g_autofree char *before = markup;

      markup = g_regex_replace (regex, before, -1, 0, rules[i][1], 0, NULL);
    }

  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
                    is_code ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD, "xalign", 0.0, "yalign", 0.0,
                    "selectable", is_code, NULL);

  gtk_widget_add_css_class (label, style);
  karst_follow (label, "activate-link", on_link, self);
  return label;
}

/* Each of these takes a block from the lines, and leaves @line after it. */

static GtkWidget *
take_table (KarstManual *self, char ***line)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 6, NULL);

  for (int row = 0; **line != NULL && ***line == '|'; row++, ++*line)
    {
      g_auto (GStrv) cells = g_strsplit (**line + 1, "|", -1);

      for (int column = 0; row != 1 && cells[column + 1] != NULL; column++)
        gtk_grid_attach (
            grid, make_label (self, g_strstrip (cells[column]), row == 0 ? "heading" : "body"),
            column, row, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static GtkWidget *
take_code (KarstManual *self, char ***line)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (!g_str_has_prefix (*++*line, FENCE))
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", **line);
  ++*line;
  return make_label (self, text->str, "code");
}

static GtkWidget *
take_picture (char ***line)
{
  g_auto (GStrv) parts = g_strsplit_set (*(*line)++, "[]()", -1);
  g_autofree char *path = g_strconcat (DOCS, parts[3], NULL);
  GtkWidget *picture = gtk_picture_new_for_resource (path);

  gtk_picture_set_alternative_text (GTK_PICTURE (picture), parts[1]);
  gtk_widget_set_size_request (picture, -1, 400);
  return picture;
}

static GtkWidget *
take_text (KarstManual *self, char ***line)
{
  static const char *const styles[] = { "body", "title-1", "title-3", "heading" };
  const size_t depth = MIN (strspn (**line, "#"), G_N_ELEMENTS (styles) - 1);
  g_autoptr (GString) text = g_string_new (g_strchug (**line + depth));

  while (*++*line != NULL && ***line != '\0'
         && !g_regex_match_simple ("^(- |\\d+\\. )", **line, 0, 0))
    g_string_append_printf (text, " %s", g_strchug (**line));
  return make_label (self, text->str, styles[depth]);
}

static void
on_page_chosen (KarstManual *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_auto (GStrv) lines = read_lines (pages[gtk_list_box_row_get_index (row)]);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  for (char **line = lines; *line != NULL;)
    if (**line == '\0')
      line++;
    else
      gtk_box_append (box, **line == '|'                     ? take_table (self, &line)
                           : g_str_has_prefix (*line, FENCE) ? take_code (self, &line)
                           : g_str_has_prefix (*line, "![")  ? take_picture (&line)
                                                             : take_text (self, &line));
  adw_clamp_set_child (self->page, GTK_WIDGET (box));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
karst_manual_class_init (KarstManualClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("manual"));
  karst_bind_children (klass, KarstManual, contents, scroller, page);
}

static void
karst_manual_init (KarstManual *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_auto (GStrv) lines = read_lines (pages[i]);

      gtk_list_box_append (
          self->contents,
          g_object_new (GTK_TYPE_LABEL, "label", lines[0] + strlen ("# "), "xalign", 0.0, NULL));
    }
  karst_follow (self->contents, "row-selected", on_page_chosen, self);
  on_link (self, pages[0]);
}

void
karst_manual_show (GtkWindow *parent)
{
  karst_present_form (g_object_new (KARST_TYPE_MANUAL, NULL), parent);
}
