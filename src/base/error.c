/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/error.h"

GQuark
karst_error_quark (void)
{
  return g_quark_from_static_string ("karst-error");
}
