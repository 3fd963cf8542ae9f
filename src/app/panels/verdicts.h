/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keeps each level's verdict current without being asked: one level at a time on a gentle thread,
 * the one that is shown first. It emits "changed" whenever a verdict may have come or gone. */

#pragma once

#include <gtk/gtk.h>

#include "analysis/proof.h"
#include "app/editor.h"

#define KARST_TYPE_VERDICTS (karst_verdicts_get_type ())
G_DECLARE_FINAL_TYPE (KarstVerdicts, karst_verdicts, KARST, VERDICTS, GObject)

KarstVerdicts *karst_verdicts_new (KarstEditor *editor);

/* That of the level as it is now. NULL while there is none yet, and for an engine without proofs.
 */
const KarstProof *karst_verdicts_get (KarstVerdicts *self, int level);

/* Whether any level still lacks one that it can have. */
bool karst_verdicts_are_pending (KarstVerdicts *self);

/* Takes the proof of a longer search, which must be of the level as it is now. */
void karst_verdicts_offer (KarstVerdicts *self, int level, KarstProof *proof);

/* Makes @sign tell the level's verdict, and unless it is proved the reason too. */
void karst_verdicts_show (KarstVerdicts *self, int level, GtkInscription *sign);

/* The CSS class for words about it. */
const char *karst_verdict_style (KarstVerdict verdict);
