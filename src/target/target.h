/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The engine that a project is made for, whether built in or described by a profile: how to get a
 * machine that is playing the project, and how to keep it up to date with edits.
 *
 * A target does not change once made, so any thread may use it. Make another when the project's
 * KarstTargetChoice changes. */

#pragma once

#include <gio/gio.h>

#include "model/project.h"
#include "target/profile.h"

typedef struct
{
  int level;   /* an index */
  bool placed; /* at @scroll and @altitude, and not where the engine starts a level */
  uint8_t scroll;
  uint8_t altitude;
} KarstStart;

typedef struct KarstTarget KarstTarget;

/* For an engine that is not built in, this reads the profile and the base image, and checks the
 * image's checksum. @rom_path is NULL for the installed ROM, and is not read until a boot. */
KarstTarget *karst_target_new (const KarstTargetChoice *choice, const char *rom_path,
                               GError **error);
KarstTarget *karst_target_ref (KarstTarget *target);
void karst_target_unref (KarstTarget *target);

const KarstProfile *karst_target_get_profile (const KarstTarget *target);
bool karst_target_is_built_in (const KarstTarget *target);

/* A new machine, stopped at the profile's tick_start before the level's first playable tick. The
 * built-in engine takes milliseconds; a tape may take seconds, so the window boots on a thread. A
 * program that does not reach play within the profile's time-out, counted in frames, fails. */
KarstMachine *karst_target_boot (const KarstTarget *target, const KarstProject *project,
                                 const KarstStart *start, GCancellable *cancellable,
                                 GError **error);

/* Brings a machine that is playing @before, and is stopped at tick_start, up to date with @after.
 * On failure the machine is as it was. */
gboolean karst_target_patch (const KarstTarget *target, KarstMachine *machine,
                             const KarstProject *before, const KarstProject *after, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstTarget, karst_target_unref)
