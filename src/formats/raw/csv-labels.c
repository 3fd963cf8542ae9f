/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/csv-labels.h"

#include <glib/gi18n.h>

/* A shorter count is too often just tiles to be worth a note. */
#define SUSPECT_LENGTH 8

void
karst_csv_survey_add (KarstCsvSurvey *survey, const int64_t *values, int count)
{
  if (survey->height == 0)
    {
      survey->corner = values[0];
      survey->top_counts = count > 1;
      survey->top_start = count > 1 ? values[1] : 0;
      for (int x = 2; x < count; x++)
        survey->top_counts &= values[x] == values[x - 1] + 1;
    }
  else if (survey->height == 1)
    {
      survey->side_counts = true;
      survey->side_start = values[0];
    }
  else
    survey->side_counts &= values[0] == survey->side_start + survey->height - 1;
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
counts_from_corner (const KarstCsvSurvey *survey, bool counts, int64_t start)
{
  return counts && is_first_label (survey->corner) && start == survey->corner + 1;
}

/* Tiles can count up too. So it takes an empty corner, or one line more than a level has. */
KarstCsvLabels
karst_csv_survey_decide (const KarstCsvSurvey *survey)
{
  const bool is_tall = survey->height == KARST_ROWS + 1;
  const bool is_wide = survey->width == KARST_COLUMNS + 1;

  if (survey->top_counts && is_first_label (survey->top_start) && survey->side_counts
      && is_first_label (survey->side_start)
      && (survey->corner == KARST_CSV_BLANK || (is_tall && is_wide)))
    return (KarstCsvLabels){ true, true };
  return (KarstCsvLabels){
    .columns = is_tall && counts_from_corner (survey, survey->top_counts, survey->top_start),
    .rows = (is_wide || survey->has_title_with_corner)
            && counts_from_corner (survey, survey->side_counts, survey->side_start),
  };
}

void
karst_csv_survey_note (const KarstCsvSurvey *survey, KarstImport *import)
{
  const KarstCsvLabels labels = karst_csv_survey_decide (survey);

  if (labels.columns)
    karst_import_note (import, _ ("The first row was taken as column numbers."));
  else if (survey->top_counts && survey->width >= SUSPECT_LENGTH)
    karst_import_note (import, _ ("The first row counts up, and was taken as tiles. If it is "
                                  "column numbers, delete it."));
  if (labels.rows)
    karst_import_note (import, _ ("The first column was taken as row numbers."));
  else if (survey->side_counts && survey->height >= SUSPECT_LENGTH)
    karst_import_note (import, _ ("The first column counts up, and was taken as tiles. If it is "
                                  "row numbers, delete it."));
}
