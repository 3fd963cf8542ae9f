/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A row that chooses one of a project's settings from a list, with undo. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

/* @which tells apart the rows that share a setting's functions. */
typedef struct
{
  const char *undo_label; /* untranslated */
  void (*list) (const KarstProject *project, int which, GStrvBuilder *titles);
  guint (*get) (const KarstProject *project, int which);
  void (*set) (KarstProject *project, int which, guint position);
} KarstSetting;

#define KARST_TYPE_CHOICE_ROW (karst_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (KarstChoiceRow, karst_choice_row, KARST, CHOICE_ROW, AdwComboRow)

/* @setting must outlive it. */
GtkWidget *karst_choice_row_new (KarstEditor *editor, const char *title,
                                 const KarstSetting *setting, int which);
