/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where a tune is typed. Its first mistake is marked in the text, and explained below it.
 *
 * Signal "typed": the designer has changed the text. */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_NOTES_VIEW (karst_notes_view_get_type ())
G_DECLARE_FINAL_TYPE (KarstNotesView, karst_notes_view, KARST, NOTES_VIEW, GtkBox)

char *karst_notes_view_get_text (KarstNotesView *self);

/* The cursor stays if the text is that already. @fault is why the tune cannot be played, or NULL.
 */
void karst_notes_view_show (KarstNotesView *self, const char *notes, const GError *fault);
