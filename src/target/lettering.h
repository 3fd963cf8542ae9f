/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A game's cards and the glyphs that it uses, made but not yet placed. */

#pragma once

#include "target/card-set.h"
#include "target/cargo.h"

typedef struct
{
  KarstCardSet set;
  GByteArray *glyphs;
  GByteArray *numbers; /* of the glyph of each code, from the lowest in use to the highest */
  int lowest_code;
} KarstLettering;

/* For a game with those @modules, and the levels of @cargo. */
void karst_lettering_init (KarstLettering *lettering, const KarstProject *project,
                           const KarstCargo *cargo, KarstModules modules);
void karst_lettering_clear (KarstLettering *lettering);

Scheme karst_lettering_get_scheme (const KarstProject *project);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KarstLettering, karst_lettering_clear)
