/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/verdict.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *name;
  const char *title;
  bool is_negative;
} verdicts[] = {
  [KARST_PROVED] = { "proved", N_ ("proved"), N_ ("Proved"), false },
  [KARST_NEEDS_A_LIFE] = { "needs-a-life", N_ ("needs a life"), N_ ("Needs a life"), true },
  [KARST_IMPOSSIBLE] = { "impossible", N_ ("impossible"), N_ ("Impossible"), true },
  [KARST_UNDECIDED] = { "undecided", N_ ("undecided"), N_ ("Undecided"), false },
};

G_STATIC_ASSERT (G_N_ELEMENTS (verdicts) == KARST_N_VERDICTS);

const char *
karst_verdict_id (KarstVerdict verdict)
{
  return verdicts[verdict].id;
}

const char *
karst_verdict_name (KarstVerdict verdict)
{
  return _ (verdicts[verdict].name);
}

const char *
karst_verdict_title (KarstVerdict verdict)
{
  return _ (verdicts[verdict].title);
}

bool
karst_verdict_is_negative (KarstVerdict verdict)
{
  return verdicts[verdict].is_negative;
}
