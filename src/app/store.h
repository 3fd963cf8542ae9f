/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A document's place on disk: its file, if it has one yet, and its draft. It emits "changed" when
 * the path changes, or the file starts or stops differing from what was last read or written. */

#pragma once

#include "app/editor.h"
#include "formats/project/draft.h"

#define KARST_TYPE_STORE (karst_store_get_type ())
G_DECLARE_FINAL_TYPE (KarstStore, karst_store, KARST, STORE, GObject)

/* @path, which may be NULL, is where the editor's project has just been read from. */
KarstStore *karst_store_new (KarstEditor *editor, const char *path);
KarstEditor *karst_store_get_editor (KarstStore *self);
const char *karst_store_get_path (KarstStore *self);

/* The file's name without its extension, or else the game's title. */
char *karst_store_get_name (KarstStore *self);

/* Reads the file to see whether something else has written it. */
bool karst_store_is_changed_on_disk (KarstStore *self);

/* All of the work is unsaved once its file has been deleted or moved. */
bool karst_store_has_unsaved_work (KarstStore *self);

gboolean karst_store_save (KarstStore *self, const char *path, GError **error);

/* Takes the file's contents as one undo step. */
gboolean karst_store_reload (KarstStore *self, GError **error);

/* Takes over a recovered draft, and carries on in it. */
void karst_store_adopt_draft (KarstStore *self, KarstDraft *draft);

/* For work that the user has chosen to lose. */
void karst_store_discard_draft (KarstStore *self);

/* The recent projects that still exist, the latest first. */
GStrv karst_store_get_recent (void);
