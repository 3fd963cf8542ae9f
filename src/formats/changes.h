/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What an import has replaced, found by comparing the projects, so that no format can forget. */

#pragma once

#include "model/project.h"

/* Adds translated sentences to @notes. */
void karst_changes_list (const KarstProject *before, const KarstProject *after, GPtrArray *notes);
