/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A page of the manual as widgets: headings, paragraphs, lists, tables, code and pictures. */

#pragma once

#include <gtk/gtk.h>

/* Pictures are resources within @folder. @on_link handles each label's "activate-link", and is
 * given @owner first. */
GtkWidget *karst_markdown_build (const char *text, const char *folder, GCallback on_link,
                                 gpointer owner);
