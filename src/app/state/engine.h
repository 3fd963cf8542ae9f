/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The engine that a document is made for. It loads the target again when the project chooses
 * another, the preferences another ROM, or a build changes its files, and then notifies "target".
 *
 * Signals:
 *   "build-refused" (GError)   the files have changed, and cannot be used; the target stays */

#pragma once

#include <glib-object.h>

#include "target/target.h"

#define KARST_TYPE_ENGINE (karst_engine_get_type ())
G_DECLARE_FINAL_TYPE (KarstEngine, karst_engine, KARST, ENGINE, GObject)

KarstEngine *karst_engine_new (const KarstTargetChoice *choice);

/* Does nothing if @choice is the one loaded. */
void karst_engine_choose (KarstEngine *self, const KarstTargetChoice *choice);

/* NULL, with @error set, if its profile cannot be read. */
KarstTarget *karst_engine_get_target (KarstEngine *self, GError **error);

/* Whether the target differs from the one before only by a new build. */
bool karst_engine_is_rebuilt (KarstEngine *self);

/* Why the latest build was refused, or NULL. The target then describes an earlier one. */
const GError *karst_engine_get_refusal (KarstEngine *self);

/* Why the engine lacks @feature, or NULL. */
const char *karst_engine_why_missing (KarstEngine *self, KarstFeature feature);
