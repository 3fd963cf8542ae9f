/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/feature.h"

#include <glib/gi18n.h>

static const struct
{
  const char *lack;
  bool is_describable;
} features[] = {
  [KARST_FEATURE_LADDERS] = { N_ ("This engine has no ladders") },
  [KARST_FEATURE_OVERLAY] = { N_ ("This engine has no overlay") },
  [KARST_FEATURE_COURT] = { N_ ("This engine has no ball court") },
  [KARST_FEATURE_REFUELLING] = { N_ ("This engine has no fuel station"), true },
  [KARST_FEATURE_TANK] = { N_ ("This engine’s tank has one size"), true },
  [KARST_FEATURE_COLOUR] = { N_ ("This engine’s levels have no colour of their own"), true },
  [KARST_FEATURE_CELL_COLOUR] = { N_ ("This engine has no colour for single cells") },
  [KARST_FEATURE_ANIMATION] = { N_ ("This engine has no animation of tiles") },
  [KARST_FEATURE_BEHAVIOURS] = { N_ ("This engine tells tiles apart by their numbers") },
  [KARST_FEATURE_TILE_SETS] = { N_ ("This engine has one tile set") },
  [KARST_FEATURE_WORKERS] = { N_ ("This engine has no workers"), true },
  [KARST_FEATURE_ENEMIES] = { N_ ("This engine has no enemy ships"), true },
  [KARST_FEATURE_DECOR] = { N_ ("This engine has no decor"), true },
  [KARST_FEATURE_ENDS] = { N_ ("This engine has a start and an exit of its own") },
  [KARST_FEATURE_THINGS] = { N_ (
      "This engine has no pick-ups, switches, doors, checkpoints, signs or hazards") },
  [KARST_FEATURE_ENEMY_TYPES] = { N_ (
      "This engine has one type of enemy, which moves in its own way") },
  [KARST_FEATURE_SCREENS] = { N_ (
      "Only the built-in engine shows the project’s words and screens") },
  [KARST_FEATURE_RULES] = { N_ ("Karst knows only the built-in engine’s rules") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (features) == KARST_N_FEATURES);

const char *
karst_feature_describe_lack (KarstFeature feature)
{
  return _ (features[feature].lack);
}

bool
karst_feature_is_describable (KarstFeature feature)
{
  return features[feature].is_describable;
}
