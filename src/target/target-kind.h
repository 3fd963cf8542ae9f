/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What each kind of target does for target.h. Only target.c and the kinds include this. */

#pragma once

#include <gio/gio.h>

#include "machine/machine.h"
#include "model/feature.h"
#include "model/project.h"
#include "rules/game.h"
#include "target/profile.h"
#include "target/start.h"

typedef struct KarstTarget KarstTarget;

typedef struct
{
  bool has_project;   /* it plays the project, and not some program as it is */
  bool is_usual;      /* so it goes without saying */
  bool probes_paging; /* it pages memory only to learn which machine it is on */

  const char *(*why_missing) (const KarstTarget *target, KarstFeature feature);
  KarstMachine *(*boot) (const KarstTarget *target, const KarstProject *project,
                         const KarstStart *start, GCancellable *cancellable, GError **error);
  bool (*run) (const KarstTarget *target, KarstMachine *machine, const KarstProject *project);

  /* These may be NULL. */
  gboolean (*patch) (const KarstTarget *target, KarstMachine *machine, const KarstProject *before,
                     const KarstProject *after, GError **error);
  void (*refresh) (KarstMachine *machine);
  Game (*get_game) (const KarstMachineState *state);
  GArray *(*list_labels) (const KarstMachineState *state); /* in place of the profile's */
} KarstTargetKind;

struct KarstTarget
{
  const KarstTargetKind *kind;
  KarstTargetChoice choice; /* a program's path is its .base */
  const char *rom_path;     /* interned */
  KarstProfile *profile;
};

/* builtin.c */
extern const KarstTargetKind karst_target_kind_built_in;

/* foreign.c: an engine that a profile describes, and any program at all. */
extern const KarstTargetKind karst_target_kind_foreign;
extern const KarstTargetKind karst_target_kind_program;
