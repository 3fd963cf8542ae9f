/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "app/panels/checker.h"

/* Draws the checker's findings over the level: reach, problems, frame cost and the proved route. */
void karst_findings_paint_install (KarstChecker *checker);
