/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/csv-labels.h"

#include <glib/gi18n.h>

/* A shorter count is too often just tiles to be worth a note. */
#define SUSPECT_LENGTH 8

static void
count_on (KarstCsvCount *count, int64_t value)
{
  if (value != KARST_CSV_BLANK && count->n_numbers++ == 0)
    count->start = value - count->length;
  count->is_broken |= value != KARST_CSV_BLANK && value != count->start + count->length;
  count->length++;
}

static bool
counts_up (const KarstCsvCount *count)
{
  return !count->is_broken && count->n_numbers > 0 && 2 * count->n_numbers >= count->length;
}

void
karst_csv_survey_add (KarstCsvSurvey *survey, const int64_t *values, int count)
{
  if (survey->height == 0)
    {
      survey->corner = values[0];
      for (int x = 1; x < count; x++)
        count_on (&survey->top, values[x]);
    }
  else
    count_on (&survey->side, values[0]);
  survey->width = MAX (survey->width, count);
  survey->height++;
}

static bool
is_first_label (int64_t value)
{
  return value == 0 || value == 1;
}

/* Whether a line of labels starts in the corner itself. */
static bool
counts_from_corner (const KarstCsvSurvey *survey, const KarstCsvCount *count)
{
  return counts_up (count) && is_first_label (survey->corner) && count->start == survey->corner + 1;
}

/* Tiles can count up too. So it takes an empty corner, or one line more than a level has. */
KarstCsvLabels
karst_csv_survey_decide (const KarstCsvSurvey *survey)
{
  const bool is_tall = survey->height == KARST_ROWS + 1;
  const bool is_wide = survey->width == KARST_COLUMNS + 1;

  if (counts_up (&survey->top) && is_first_label (survey->top.start) && counts_up (&survey->side)
      && is_first_label (survey->side.start)
      && (survey->corner == KARST_CSV_BLANK || (is_tall && is_wide)))
    return (KarstCsvLabels){ true, true };
  return (KarstCsvLabels){
    .columns = is_tall && counts_from_corner (survey, &survey->top),
    .rows =
        (is_wide || survey->has_title_with_corner) && counts_from_corner (survey, &survey->side),
  };
}

void
karst_csv_survey_note (const KarstCsvSurvey *survey, KarstImport *import)
{
  const KarstCsvLabels labels = karst_csv_survey_decide (survey);

  if (labels.columns)
    karst_import_note (import, _ ("The first row was taken as column numbers."));
  else if (counts_up (&survey->top) && survey->width >= SUSPECT_LENGTH)
    karst_import_note (import, _ ("The first row counts up, and was taken as tiles. If it is "
                                  "column numbers, delete it."));
  if (labels.rows)
    karst_import_note (import, _ ("The first column was taken as row numbers."));
  else if (counts_up (&survey->side) && survey->height >= SUSPECT_LENGTH)
    karst_import_note (import, _ ("The first column counts up, and was taken as tiles. If it is "
                                  "row numbers, delete it."));
}
