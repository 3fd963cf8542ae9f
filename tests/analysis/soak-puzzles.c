/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/proof.h"
#include "support/figure.h"
#include "support/puzzles.h"

#define N_LEVELS 200

int
main (void)
{
  int wrong = 0, decided = 0;

  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      const KarstVerdict known = puzzle_get_verdict (seed % N_PUZZLES);
      g_autoptr (KarstProject) project = puzzle_new (seed % N_PUZZLES, seed);
      g_autoptr (KarstProof) proof = karst_proof_new (project, 0, KARST_PROOF_SECONDS, NULL, NULL);

      decided += proof->verdict != KARST_UNDECIDED;
      wrong += proof->verdict != KARST_UNDECIDED && proof->verdict != known;
      if (proof->verdict != known)
        g_print ("puzzle %d: %s\n", seed, proof->summary);
    }
  figure_at_most ("wrong verdicts in 200 puzzles", wrong, "", 0);
  figure_at_least ("decided", 100.0 * decided / N_LEVELS, "%", 95);
  return figure_status ();
}
