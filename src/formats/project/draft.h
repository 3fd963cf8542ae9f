/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Unsaved work, kept in the user's state folder so that it outlives a crash. A draft is locked for
 * as long as its process has it, so those that are not locked are the ones left behind. */

#pragma once

#include "model/project.h"

typedef struct KarstDraft KarstDraft;

/* Nothing is on disk until the first write. */
KarstDraft *karst_draft_new (void);

/* Leaves the files as they are, once all is written. */
void karst_draft_free (KarstDraft *draft);

/* These two return at once, and happen in order. @path is the project's own, and @base what that
 * file held when it was last read or written; either may be NULL. */
void karst_draft_write (KarstDraft *draft, const KarstProject *project, const char *path,
                        GBytes *base);
void karst_draft_remove (KarstDraft *draft);

/* Why the latest write failed, once; else NULL. */
GError *karst_draft_take_error (KarstDraft *draft);

/* Takes over every draft that was left behind, the latest first. An array of KarstDraft, which
 * frees them. */
GPtrArray *karst_draft_claim_all (void);

/* For such a draft. */
KarstProject *karst_draft_load (const KarstDraft *draft, GError **error);
const char *karst_draft_get_project_path (const KarstDraft *draft);

/* When it was written, as g_get_real_time() counts. */
int64_t karst_draft_get_time (const KarstDraft *draft);

/* Whether the project's own file is no longer the one that the work began from. */
bool karst_draft_is_overtaken (const KarstDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstDraft, karst_draft_free)
