/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/findings.h"

#include <glib/gi18n.h>

#define TICKS_A_SECOND 25
#define SPIKE          20 /* points of difficulty */

bool
karst_findings_are_rated (const KarstFindings *findings)
{
  return findings->players > findings->unsteered;
}

double
karst_findings_get_share (const KarstFindings *findings)
{
  return (double) findings->finished / MAX (findings->players - findings->unsteered, 1);
}

char *
karst_hot_spot_describe (const KarstHotSpot *spot)
{
  if (spot->enemy < 0)
    return g_strdup (karst_peril_title (spot->cause));
  return g_strdup_printf (spot->cause == KARST_PERIL_BULLET ? _ ("A bullet from enemy %d")
                                                            : _ ("Enemy %d"),
                          spot->enemy + 1);
}

char *
karst_findings_summarise (const KarstFindings *findings)
{
  const char *skill = karst_skill_title (findings->skill);
  const int n_steered = findings->players - findings->unsteered;

  if (!karst_findings_are_rated (findings))
    return g_strdup (_ ("The model could steer no player through this level"));
  if (findings->finished == 0)
    return g_strdup_printf (_ ("%s: difficulty %.0f; 0 of %d finish"), skill, findings->difficulty,
                            n_steered);
  return g_strdup_printf (
      _ ("%s: difficulty %.0f; %d of %d finish, in %d s, with %.1f lives and %.0f%% of the fuel"),
      skill, findings->difficulty, findings->finished, n_steered,
      findings->median_ticks / TICKS_A_SECOND, findings->mean_lives, 100 * findings->mean_fuel);
}

char *
karst_hot_spot_summarise (const KarstHotSpot *spot)
{
  g_autofree char *cause = karst_hot_spot_describe (spot);

  return g_strdup_printf (ngettext ("column %d, row %d: %d death: %s",
                                    "column %d, row %d: %d deaths: %s", spot->deaths),
                          spot->cell.column, spot->cell.row, spot->deaths, cause);
}

const char *
karst_findings_caveat (void)
{
  return _ ("The players are a model, which has not been compared with people.");
}

/* It is held against the hardest level before it, so that the return from a restful level is no
 * spike. The first level has only the next to be held against. */
bool
karst_difficulty_is_spike (const double *difficulties, int n_levels, int index)
{
  double expected = index == 0 && n_levels > 1 ? difficulties[1] : -1;

  for (int i = 0; i < index; i++)
    expected = MAX (expected, difficulties[i]);
  return expected >= 0 && difficulties[index] > expected + SPIKE;
}
