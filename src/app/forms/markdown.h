/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A page of the manual as widgets: headings, paragraphs, lists, tables, code and pictures. */

#pragma once

#include <gtk/gtk.h>

/* The widest that a page should be shown. Wider pictures are shrunk to it. */
#define KARST_MARKDOWN_WIDTH 800

/* Pictures are resources within @folder. @on_link handles each label's "activate-link", and is
 * given @owner first. */
GtkWidget *karst_markdown_build (const char *text, const char *folder, GCallback on_link,
                                 gpointer owner);
/* The heading of a built @page that a link ending in #@anchor leads to, or NULL. */
GtkWidget *karst_markdown_find_heading (GtkWidget *page, const char *anchor);
