/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "app/tools/tool.h"

/* One translated line about what the brush holds of @material. */
char *karst_material_describe (KarstMaterial material, KarstEditor *editor);
