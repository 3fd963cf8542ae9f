/* SPDX-License-Identifier: GPL-2.0-or-later */

/* libFuzzer's entry. KARST_FUZZ_TARGET names the parser. */

#include <stdint.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  fuzz_run (g_getenv ("KARST_FUZZ_TARGET"), input);
  return 0;
}
