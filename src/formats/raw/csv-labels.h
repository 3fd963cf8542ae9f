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

/* Whether the values of a line go up in ones. Some may be missing. */
typedef struct
{
  int length;
  int n_numbers;
  int64_t start; /* what the first is, or would be */
  bool is_broken;
} KarstCsvCount;

/* Start with zeros. */
typedef struct
{
  bool has_title_with_corner; /* a line of column names comes first, and its first cell is empty */
  int width;
  int height;
  int64_t corner;
  KarstCsvCount top;  /* the first row, after the corner */
  KarstCsvCount side; /* likewise the first column */
} KarstCsvSurvey;

/* Each row in turn, with at least one value. */
void karst_csv_survey_add (KarstCsvSurvey *survey, const int64_t *values, int count);

KarstCsvLabels karst_csv_survey_decide (const KarstCsvSurvey *survey);
/* Says what was decided, and what was a close call. */
void karst_csv_survey_note (const KarstCsvSurvey *survey, KarstImport *import);
