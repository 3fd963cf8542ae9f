/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Telling a table's row and column numbers, which spreadsheets and scripts add, from its tiles. */

#pragma once

#include "formats/import.h"

#define KARST_CSV_BLANK G_MININT64

typedef struct
{
  bool columns; /* the first row numbers them */
  bool rows;    /* the first column does */
} KarstCsvLabels;

/* Start with zeros. */
typedef struct
{
  bool has_title_with_corner; /* a line of column names comes first, and its first cell is empty */
  int width;
  int height;
  int64_t corner;
  bool top_counts; /* the first row goes up in ones, after the corner */
  int64_t top_start;
  bool side_counts; /* likewise the first column */
  int64_t side_start;
} KarstCsvSurvey;

/* Each row in turn, with at least one value. */
void karst_csv_survey_add (KarstCsvSurvey *survey, const int64_t *values, int count);

KarstCsvLabels karst_csv_survey_decide (const KarstCsvSurvey *survey);
/* Says what was decided, and what was a close call. */
void karst_csv_survey_note (const KarstCsvSurvey *survey, KarstImport *import);
