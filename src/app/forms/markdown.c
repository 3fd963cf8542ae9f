/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/markdown.h"

#include <md4c.h>

#include "app/widgets.h"

#define BLOCK_SPACING  12
#define ITEM_SPACING   6
#define COLUMN_SPACING 18

/* A block that holds others. */
typedef struct
{
  GtkWidget *widget; /* a GtkBox, or a table's GtkGrid */
  guint number;      /* of a list's next item, or 0 if it has bullets */
  int row, column;   /* of a table's next cell */
} Container;

typedef struct
{
  const char *folder;
  GCallback on_link;
  gpointer owner;
  GArray *containers; /* the open ones, outermost first */
  GString *markup;    /* the text that has no label yet */
  bool in_picture;
} Page;

static Container *
get_container (const Page *page)
{
  return &g_array_index (page->containers, Container, page->containers->len - 1);
}

static void
add (const Page *page, GtkWidget *widget)
{
  Container *container = get_container (page);

  if (GTK_IS_GRID (container->widget))
    gtk_grid_attach (GTK_GRID (container->widget), widget, container->column++, container->row, 1,
                     1);
  else
    gtk_box_append (GTK_BOX (container->widget), widget);
}

static void
open_container (const Page *page, GtkWidget *widget, guint number)
{
  const Container container = { .widget = widget, .number = number };

  g_array_append_val (page->containers, container);
}

static void
close_container (const Page *page)
{
  g_array_set_size (page->containers, page->containers->len - 1);
}

static GtkLabel *
add_label (const Page *page, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", g_strchomp (page->markup->str), "use-markup", TRUE,
                    "wrap", TRUE, "xalign", 0.0, "yalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  karst_follow (label, "activate-link", page->on_link, page->owner);
  add (page, label);
  g_string_truncate (page->markup, 0);
  return GTK_LABEL (label);
}

/* The items of a tight list have text without a paragraph round it. */
static void
flush_text (const Page *page)
{
  if (page->markup->len > 0)
    add_label (page, "body");
}

static void
open_list (const Page *page, guint first_number)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, ITEM_SPACING);

  add (page, list);
  open_container (page, list, first_number);
}

static void
open_item (const Page *page)
{
  Container *list = get_container (page);
  g_autofree char *mark =
      list->number > 0 ? g_strdup_printf ("%u.", list->number++) : g_strdup ("•");
  GtkWidget *item = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ITEM_SPACING);
  GtkWidget *contents = gtk_box_new (GTK_ORIENTATION_VERTICAL, ITEM_SPACING);

  gtk_box_append (GTK_BOX (item),
                  g_object_new (GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (item), contents);
  gtk_widget_set_hexpand (contents, TRUE);
  add (page, item);
  open_container (page, contents, 0);
}

static void
open_table (const Page *page)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", COLUMN_SPACING, "row-spacing",
                                  ITEM_SPACING, NULL);

  add (page, grid);
  open_container (page, grid, 0);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *page)
{
  flush_text (page);
  if (type == MD_BLOCK_UL)
    open_list (page, 0);
  else if (type == MD_BLOCK_OL)
    open_list (page, ((const MD_BLOCK_OL_DETAIL *) detail)->start);
  else if (type == MD_BLOCK_LI)
    open_item (page);
  else if (type == MD_BLOCK_TABLE)
    open_table (page);
  return 0;
}

static const char *
get_heading_style (const MD_BLOCK_H_DETAIL *heading)
{
  static const char *const styles[] = { "title-1", "title-3", "heading" };

  return styles[MIN (heading->level, G_N_ELEMENTS (styles)) - 1];
}

/* As a link names it: "Keys, switches and doors" is "keys-switches-and-doors". */
static char *
make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading; *c != '\0'; c++)
    if (*c == ' ' || *c == '-')
      g_string_append_c (anchor, '-');
    else if (g_ascii_isalnum (*c))
      g_string_append_c (anchor, g_ascii_tolower (*c));
  return g_string_free (anchor, FALSE);
}

static void
add_heading (const Page *page, const MD_BLOCK_H_DETAIL *heading)
{
  GtkLabel *label = add_label (page, get_heading_style (heading));
  g_autofree char *anchor = make_anchor (gtk_label_get_text (label));

  gtk_widget_set_name (GTK_WIDGET (label), anchor);
  if (heading->level > 1)
    gtk_widget_set_margin_top (GTK_WIDGET (label), BLOCK_SPACING);
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *page)
{
  switch (type)
    {
    case MD_BLOCK_H:
      add_heading (page, detail);
      break;
    case MD_BLOCK_CODE:
      g_object_set (add_label (page, "code"), "selectable", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    NULL);
      break;
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      add_label (page, type == MD_BLOCK_TH ? "heading" : "body");
      break;
    case MD_BLOCK_TR:
      get_container (page)->row++;
      get_container (page)->column = 0;
      break;
    case MD_BLOCK_UL:
    case MD_BLOCK_OL:
    case MD_BLOCK_LI:
    case MD_BLOCK_TABLE:
      flush_text (page);
      close_container (page);
      break;
    default:
      flush_text (page);
    }
  return 0;
}

/* Pango's, or NULL. */
static const char *
get_tag (MD_SPANTYPE type)
{
  switch (type)
    {
    case MD_SPAN_EM:
      return "i";
    case MD_SPAN_STRONG:
      return "b";
    case MD_SPAN_CODE:
      return "tt";
    case MD_SPAN_A:
      return "a";
    default:
      return NULL;
    }
}

static void
open_link (const Page *page, const MD_SPAN_A_DETAIL *link)
{
  g_autofree char *target = g_markup_escape_text (link->href.text, link->href.size);

  g_string_append_printf (page->markup, "<a href=\"%s\">", target);
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_SPAN_IMG)
    {
      flush_text (page);
      page->in_picture = true;
    }
  else if (type == MD_SPAN_A)
    open_link (page, detail);
  else if (get_tag (type) != NULL)
    g_string_append_printf (page->markup, "<%s>", get_tag (type));
  return 0;
}

/* The text so far describes it. */
static void
add_picture (Page *page, const MD_SPAN_IMG_DETAIL *image)
{
  g_autofree char *path =
      g_strdup_printf ("%s/%.*s", page->folder, (int) image->src.size, image->src.text);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_resource (path);
  const int width = gdk_texture_get_width (texture);
  const int height = gdk_texture_get_height (texture) * MIN (width, KARST_MARKDOWN_WIDTH) / width;
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                     GTK_CONTENT_FIT_SCALE_DOWN, "height-request", height,
                                     "alternative-text", page->markup->str, NULL);

  add (page, picture);
  g_string_truncate (page->markup, 0);
  page->in_picture = false;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Page *page = data;

  if (type == MD_SPAN_IMG)
    add_picture (page, detail);
  else if (get_tag (type) != NULL)
    g_string_append_printf (page->markup, "</%s>", get_tag (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  const Page *page = data;
  g_autofree char *markup =
      page->in_picture ? g_strndup (text, size) : g_markup_escape_text (text, size);

  g_string_append (page->markup, type == MD_TEXT_SOFTBR ? " " : markup);
  return 0;
}

GtkWidget *
karst_markdown_build (const char *text, const char *folder, GCallback on_link, gpointer owner)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  g_autoptr (GArray) containers = g_array_new (FALSE, FALSE, sizeof (Container));
  g_autoptr (GString) markup = g_string_new (NULL);
  Page page = { folder, on_link, owner, containers, markup, false };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, BLOCK_SPACING);

  open_container (&page, box, 0);
  md_parse (text, strlen (text), &parser, &page);
  return box;
}

GtkWidget *
karst_markdown_find_heading (GtkWidget *page, const char *anchor)
{
  GtkWidget *block = gtk_widget_get_first_child (page);

  while (block != NULL && !g_str_equal (gtk_widget_get_name (block), anchor))
    block = gtk_widget_get_next_sibling (block);
  return block;
}
