/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keeps the current level's findings up to date as it is edited, and searches for proofs, each on a
 * thread. It emits "changed" for new findings, and "proof-changed" as a search starts, goes on and
 * ends. */

#pragma once

#include "analysis/cost.h"
#include "analysis/problems.h"
#include "analysis/proof.h"
#include "app/editor.h"
#include "app/panels/verdicts.h"
#include "target/budget.h"

typedef struct
{
  int level;
  GArray *problems;    /* KarstProblem */
  KarstSurvey *survey; /* with the next two, only for the built-in engine; else NULL */
  KarstCost cost;
  KarstBudget budget;
} KarstCheckup;

#define KARST_TYPE_CHECKER (karst_checker_get_type ())
G_DECLARE_FINAL_TYPE (KarstChecker, karst_checker, KARST, CHECKER, GObject)

KarstChecker *karst_checker_new (KarstEditor *editor);
KarstEditor *karst_checker_get_editor (KarstChecker *self);
KarstVerdicts *karst_checker_get_verdicts (KarstChecker *self);

/* The property "busy": a check is under way, so the findings are missing or out of date. */
bool karst_checker_get_busy (KarstChecker *self);

/* NULL until there are any for the current level. */
const KarstCheckup *karst_checker_get_findings (KarstChecker *self);

/* The whole game's, as last measured. NULL until then, and for an engine that has none. */
const KarstBudget *karst_checker_get_budget (KarstChecker *self);

/* An edit, or another level, ends a search and drops its proof. */
void karst_checker_prove (KarstChecker *self);
void karst_checker_cancel (KarstChecker *self);

/* From 0 to 100, or -1 if there is no search. The properties "searching" and "progress", from 0 to
 * 1, say the same. */
int karst_checker_get_progress (KarstChecker *self);
const KarstProof *karst_checker_get_proof (KarstChecker *self);
