/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/known-caves.h"
#include "support/figure.h"

#define N_CAVES 200

int
main (void)
{
  int wrong = 0, decided = 0;

  for (int seed = 0; seed < N_CAVES; seed++)
    {
      KarstVerdict known;
      g_autoptr (KarstProject) project = known_cave_new (seed, &known);
      g_autoptr (KarstProof) proof = karst_proof_new (project, 0, KARST_PROOF_SECONDS, NULL, NULL);

      decided += proof->verdict != KARST_UNDECIDED;
      wrong += proof->verdict != KARST_UNDECIDED && proof->verdict != known;
      if (proof->verdict != known)
        g_print ("cave %d: %s\n", seed, proof->summary);
    }
  figure_at_most ("wrong verdicts in 200 caves", wrong, "", 0);
  figure_at_least ("decided", 100.0 * decided / N_CAVES, "%", 95);
  return figure_status ();
}
