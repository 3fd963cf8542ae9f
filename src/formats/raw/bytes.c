/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/bytes.h"

#include <glib/gi18n.h>

#include "base/error.h"

gboolean
karst_blob_check_count (int count, int limit, size_t offset, GError **error)
{
  if (count > limit)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("byte %zu: a count of %d is over the limit of %d"), offset, count, limit);
  return TRUE;
}
