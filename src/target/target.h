/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The engine that a project is made for, whether built in or described by a profile: how to get a
 * machine that is playing the project, and how to keep it up to date with edits. Which kind it is
 * is settled when it is made (see target-kind.h); callers ask only what it has and does.
 *
 * A target does not change once made, so any thread may use it. Make another when the project's
 * KarstTargetChoice changes. */

#pragma once

#include <gio/gio.h>

#include "machine/image.h"
#include "model/feature.h"
#include "model/project.h"
#include "rules/game.h"
#include "target/profile.h"
#include "target/start.h"

typedef struct KarstTarget KarstTarget;

/* Reads the profile. The base image and the ROM are not read until a boot; @rom_path is NULL for
 * the installed ROM. */
KarstTarget *karst_target_new (const KarstTargetChoice *choice, const char *rom_path,
                               GError **error);

/* For running the tape or snapshot at @path as it is, with no project in it. */
KarstTarget *karst_target_new_for_program (const char *path, const char *rom_path);

KarstTarget *karst_target_ref (KarstTarget *target);
void karst_target_unref (KarstTarget *target);

const KarstProfile *karst_target_get_profile (const KarstTarget *target);
/* The engine's name, or "" for the built-in one. */
const char *karst_target_get_subtitle (const KarstTarget *target);
bool karst_target_is_program (const KarstTarget *target);

/* Why the engine lacks @feature, as a translated sentence, or NULL if it has it. */
const char *karst_target_why_missing (const KarstTarget *target, KarstFeature feature);
bool karst_target_has (const KarstTarget *target, KarstFeature feature);

/* Whether the project's base, as it is now, is the profile's engine. */
gboolean karst_target_check_base (const KarstTarget *target, GError **error);

/* The base image with @project written into it, in the image's own format. With @base_path NULL it
 * is the project's own base, as it is now. */
GBytes *karst_target_build (const KarstTarget *target, const KarstProject *project,
                            const char *base_path, GError **error);

/* A new machine, stopped before the level's first playable tick. The built-in engine takes
 * milliseconds; a tape may take seconds, so the window boots on a thread. A program that does not
 * reach play within the profile's time-out, counted in frames, fails. */
KarstMachine *karst_target_boot (const KarstTarget *target, const KarstProject *project,
                                 const KarstStart *start, GCancellable *cancellable,
                                 GError **error);

/* Runs a machine that is playing @project to the next tick and gives true, or to the end of the
 * frame. A level of the built-in engine is loaded within the one call, with no need of a tape. */
bool karst_target_run (const KarstTarget *target, KarstMachine *machine,
                       const KarstProject *project);

/* Brings a machine that is playing @before, and is between two ticks, up to date with @after. On
 * failure the machine is as it was. */
gboolean karst_target_patch (const KarstTarget *target, KarstMachine *machine,
                             const KarstProject *before, const KarstProject *after, GError **error);

/* Lets the game catch up after one of its variables was changed from outside, between two ticks. */
void karst_target_refresh (const KarstTarget *target, KarstMachine *machine);

/* False, and @game is left alone, without KARST_FEATURE_RULES. */
bool karst_target_get_game (const KarstTarget *target, const KarstMachineState *state, Game *game);

/* KarstSymbol, in any order, for the code that is in @state. */
GArray *karst_target_list_labels (const KarstTarget *target, const KarstMachineState *state);

/* Whether the program has wanted a 128K, and found a 48K. */
bool karst_target_missed_paging (const KarstTarget *target, const KarstMachineState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstTarget, karst_target_unref)
