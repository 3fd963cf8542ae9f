/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/check.h"

void
karst_check_report (const KarstInspection *inspection, KarstSeverity severity,
                    const KarstCell *cell, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  karst_problems_add (inspection->problems, inspection->id, severity == KARST_SEVERITY_ERROR, cell,
                      message);
}
