/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Which tiles the terrain brush and the ladder tool paint with. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_BRUSHES_FORM (karst_brushes_form_get_type ())
G_DECLARE_FINAL_TYPE (KarstBrushesForm, karst_brushes_form, KARST, BRUSHES_FORM, AdwWindow)

void karst_brushes_form_show (GtkWindow *parent, KarstEditor *editor);
