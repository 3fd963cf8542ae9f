/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A document's place on disk: its file, if it has one yet, and its draft.
 *
 * Properties, both read-only: "name"; and "overtaken", which is set while the file differs from
 * what was last read or written. */

#pragma once

#include <gio/gio.h>

#include "app/editor.h"
#include "app/saved.h"
#include "formats/project/draft.h"

#define KARST_TYPE_STORE (karst_store_get_type ())
G_DECLARE_FINAL_TYPE (KarstStore, karst_store, KARST, STORE, GObject)

/* @saved, which may be NULL, is what the editor's project has just been read from. */
KarstStore *karst_store_new (KarstEditor *editor, const KarstSaved *saved);
KarstEditor *karst_store_get_editor (KarstStore *self);
const char *karst_store_get_path (KarstStore *self);

/* The file's name without its extension, or else the game's title. */
char *karst_store_get_name (KarstStore *self);

/* These three take their turns in the order of the calls, and each ends with karst_store_finish().
 *
 * A save is of the project as it is when its turn comes. Without a @path it goes to the store's own
 * file, and fails with G_IO_ERROR_WRONG_ETAG if that is overtaken. A reload is one undo step. A
 * look brings "overtaken" up to date, and marks all of the work unsaved if its file has gone. */
void karst_store_save_async (KarstStore *self, const char *path, GAsyncReadyCallback callback,
                             gpointer data);
void karst_store_reload_async (KarstStore *self, GAsyncReadyCallback callback, gpointer data);
void karst_store_look_async (KarstStore *self, GAsyncReadyCallback callback, gpointer data);
gboolean karst_store_finish (KarstStore *self, GAsyncResult *result, GError **error);

/* Takes over a recovered draft, and carries on in it. */
void karst_store_adopt_draft (KarstStore *self, KarstDraft *draft);

/* For work that the user has chosen to lose. */
void karst_store_discard_draft (KarstStore *self);
