/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Live edits: brings a machine that runs the built-in engine up to date between two ticks. */

#pragma once

#include "target/target-kind.h"

gboolean karst_builtin_patch (const KarstTarget *target, KarstMachine *machine,
                              const KarstProject *before, const KarstProject *after,
                              GError **error);

/* Makes the game consistent after a variable was changed from outside, and draws it afresh. */
void karst_builtin_refresh (KarstMachine *machine);
