/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/tiny.h"

/* Runs each block of the page whose first line begins as @pattern, an extended regular expression.
 */
static void
run_blocks (Scratch *scratch, const char *pattern)
{
  g_autofree char *script = g_strdup_printf (
      "sed -nE '/^(%s)/,/^```/{/^```/!p}' \"$G_TEST_SRCDIR/../docs/profiles.md\" >blocks.sh\n"
      "test -s blocks.sh; . ./blocks.sh",
      pattern);

  scratch_shell (scratch, 0, script);
}

void
tiny_make (Scratch *scratch)
{
  run_blocks (scratch, "cat > tiny|karst-cli new tiny");
}

void
tiny_move (Scratch *scratch)
{
  run_blocks (scratch, "jq .del");
}
