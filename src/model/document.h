/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project with its undo history.
 *
 * An edit is any change made to the project between karst_document_begin() and
 * karst_document_commit(). The document keeps the bytes that differ, so every edit undoes exactly
 * and none needs undo code of its own:
 *
 *   KarstProject *project = karst_document_begin (document, _("Rename Level"));
 *   project->levels[0].name = g_intern_string (name);
 *   karst_document_commit (document);
 *
 * Signal "changed" (guint changes): the project differs from when it was last emitted, in the parts
 * that the KarstChanges name. Properties: "can-undo", "can-redo", "modified". */

#pragma once

#include <glib-object.h>

#include "model/project.h"

typedef enum
{
  KARST_CHANGED_DETAILS = 1 << 0,     /* title, author, target, texts, colours, keys, sound */
  KARST_CHANGED_ART = 1 << 1,         /* enemy types too */
  KARST_CHANGED_LEVEL_LIST = 1 << 2,  /* the number of levels, or the name at some position */
  KARST_CHANGED_LEVEL_ORDER = 1 << 3, /* an index may now mean another level */
  KARST_CHANGED_LEVELS = 1 << 4,      /* anything in a level: see karst_document_level_changed() */
  KARST_CHANGED_RULES = 1 << 5,
} KarstChanges;

#define KARST_TYPE_DOCUMENT (karst_document_get_type ())
G_DECLARE_FINAL_TYPE (KarstDocument, karst_document, KARST, DOCUMENT, GObject)

/* Copies @project. */
KarstDocument *karst_document_new (const KarstProject *project);
/* The address stays the same for the document's life. */
const KarstProject *karst_document_get_project (KarstDocument *self);

/* Whether the latest "changed" was about the level at @index. */
bool karst_document_level_changed (KarstDocument *self, int index);

/* Opens an undo step, and gives the project to change. A step that is still open is committed
 * first, so a gesture checks karst_document_get_draft() each time that it goes on. */
KarstProject *karst_document_begin (KarstDocument *self, const char *label);
/* As above, but joins the latest step if that was begun here with the same label and @key, and
 * nothing else has happened since. For typing a name or spinning a number. */
KarstProject *karst_document_begin_joined (KarstDocument *self, const char *label,
                                           gconstpointer key);
/* The project to change while a step is open, else NULL. */
KarstProject *karst_document_get_draft (KarstDocument *self);
/* Shows the open step's changes so far. */
void karst_document_update (KarstDocument *self);
/* Takes back the open step's changes and leaves it open, for a drag that redraws its shape. */
void karst_document_restart (KarstDocument *self);
/* Each closes the open step, if there is one. A step that changed nothing leaves no trace. */
void karst_document_commit (KarstDocument *self);
void karst_document_cancel (KarstDocument *self);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *karst_document_get_undo_label (KarstDocument *self);
const char *karst_document_get_redo_label (KarstDocument *self);
/* Each gives the KarstChanges that it made. An open step is committed first. */
guint karst_document_undo (KarstDocument *self);
guint karst_document_redo (KarstDocument *self);

/* Whether the project differs from the one last marked as saved. */
gboolean karst_document_is_modified (KarstDocument *self);
/* @saved is what the file holds, which the document may have moved on from. */
void karst_document_mark_saved (KarstDocument *self, const KarstProject *saved);
/* For work that is in no file, such as a recovered draft. */
void karst_document_mark_unsaved (KarstDocument *self);
