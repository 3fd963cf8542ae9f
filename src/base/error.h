/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Karst's errors. A message names the place, the cause and the way out; whoever opened the file
 * puts its name in front, with g_prefix_error(). */

#pragma once

#include <glib.h>

#define KARST_ERROR (karst_error_quark ())

typedef enum
{
  KARST_ERROR_INVALID,     /* the input is damaged, or is not what it should be */
  KARST_ERROR_LIMIT,       /* the input is past a stated limit */
  KARST_ERROR_UNSUPPORTED, /* the input is sound, but Karst or the target cannot use it */
  KARST_ERROR_USAGE,       /* the request itself is wrong: karst-cli exits with 2 */
  KARST_ERROR_NO_ROM,      /* the user has to choose one */
  KARST_ERROR_EDITED,      /* a file with the user's own edits would be replaced: ask first */
} KarstError;

GQuark karst_error_quark (void);

/* Sets @error and gives FALSE, so that a failure is one statement. */
#define karst_fail(error, code, ...) (g_set_error (error, KARST_ERROR, code, __VA_ARGS__), FALSE)
