/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A map as rows of tile numbers. Tiled writes -1 for an empty cell, and flips in the top bits. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/export.h"
#include "formats/raw/csv-labels.h"
#include "formats/tiled/grid.h"

#define SEPARATORS ",;\t"
#define BLANK      KARST_CSV_BLANK
#define SNIFF_SIZE 4096

typedef struct
{
  KarstImport *import;
  KarstGrid grid;
  KarstCsvLabels labels; /* those to skip */
  KarstCsvSurvey survey;
  char *corner; /* a word that starts the first row, which only labels may have */
  int first_line;
  char separator;
  int line;
  int width;    /* of the first row */
  int n_fields; /* in the first row, with any empty ones at its end */
  int height;
  int n_gaps;    /* rows of nothing but separators, since the latest with a number */
  int first_gap; /* the line of the first such row before or within the map */
  int inner_gap; /* and of the first within it */
  bool has_blanks, has_minus_one, has_zero;
} Reader;

/* Text with a number beside a separator. What is not UTF-8 counts too, so as to be told so. */
static bool
is_csv (GBytes *contents, const KarstImportOptions *options)
{
  size_t size;
  const char *text = g_bytes_get_data (contents, &size);
  size_t digits = 0, separators = 0, high = 0, marks = 0;

  size = MIN (size, SNIFF_SIZE);
  for (size_t i = 0; i < size; i++)
    {
      if (g_ascii_iscntrl (text[i]) && !g_ascii_isspace (text[i]))
        return false;
      digits += g_ascii_isdigit (text[i]);
      separators += strchr (SEPARATORS "\n", text[i]) != NULL;
      high += (guchar) text[i] >= 0x80;
      marks += g_ascii_isgraph (text[i]) && !g_ascii_isdigit (text[i])
               && !strchr (SEPARATORS "\"-", text[i]);
    }
  /* A width says that the user expects raw bytes, so it then takes more to be CSV. */
  return digits > (options->width != 0 ? high + marks : high / 4) && separators > 0;
}

static bool
parse_field (char *field, int64_t *value)
{
  field = g_strstrip (g_strdelimit (field, "\"", ' '));
  *value = BLANK;
  if (*field == '$')
    return g_ascii_string_to_signed (field + 1, 16, 0, G_MAXUINT32, value, NULL);

  char *end;
  const double number = g_ascii_strtod (field, &end);

  if (*field != '\0' && *end == '\0' && number >= G_MININT32 && number <= G_MAXUINT32
      && (double) (int64_t) number == number)
    *value = (int64_t) number;
  return *field == '\0' || *value != BLANK;
}

/* One that starts with a word, unless it is a row of numbers with a fault. */
static bool
is_title (const char *line)
{
  g_autofree char *copy = g_strdup (line);
  int words = 0, numbers = 0;
  int64_t value;

  if (!g_unichar_isalpha (g_utf8_get_char (line + strspn (line, "\" #" SEPARATORS))))
    return false;
  for (char *rest = copy, *field; (field = strsep (&rest, SEPARATORS " ")) != NULL;)
    if (!parse_field (field, &value))
      words++;
    else
      numbers += value != BLANK;
  return numbers <= words;
}

static char
find_separator (const char *line)
{
  const char *found = strpbrk (line, ";\t");

  return found != NULL ? *found : strchr (line, ',') != NULL ? ',' : ' ';
}

/* Gives the number of fields without any empty ones at the end, or -1 with @bad set. If there is a
 * @corner, a word in the first field is put there, and counts as empty. */
static int
split (char *line, char separator, int64_t *values, int *n_fields, char **corner, char **bad)
{
  const char separators[] = { separator, '\0' };
  int count = 0, used = 0;

  for (char *field; count <= KARST_MAX_IMPORT_SIZE && (field = strsep (&line, separators)) != NULL;)
    {
      if (separator == ' ' && *field == '\0')
        continue;
      if (!parse_field (field, &values[count]))
        {
          *bad = field;
          if (corner == NULL || count > 0)
            return -1;
          *corner = field;
        }
      if (values[count++] != BLANK)
        used = count;
    }
  *n_fields = count;
  return used;
}

static gboolean
add_row (Reader *reader, const int64_t *values, int count, int n_fields, GError **error)
{
  if (reader->height == 0)
    reader->n_fields = n_fields;
  else if (n_fields == reader->n_fields && count != reader->width)
    reader->has_blanks = true;
  if (reader->n_gaps > 0 && reader->height > 0 && reader->inner_gap == 0)
    reader->inner_gap = reader->line - 1;
  if (reader->n_gaps > 0 && reader->first_gap == 0)
    reader->first_gap = reader->line - 1;
  reader->n_gaps = 0;
  if (reader->height > 0 && count != reader->width && !reader->has_blanks)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("line %d has %d cells, and the first row has %d"), reader->line, count,
                       reader->width);
  reader->width = MAX (reader->width, count);
  for (int x = 0; x < count; x++)
    {
      const uint32_t number = (uint32_t) values[x];

      if (values[x] < -1 && (number & KARST_GID_NUMBER) > G_MAXUINT16)
        return karst_fail (error, KARST_ERROR_INVALID, _ ("line %d, cell %d: %d is not a tile"),
                           reader->line, x + 1, (int) number);
      reader->has_minus_one |= values[x] == -1;
      reader->has_zero |= values[x] == 0;
      karst_grid_put (&reader->grid, reader->import, x, reader->height,
                      values[x] == BLANK ? 0 : number + 1);
    }
  return karst_import_check_size (count, ++reader->height, error);
}

static gboolean
fail_on_word (int line, const char *word, GError **error)
{
  return karst_fail (error, KARST_ERROR_INVALID, _ ("line %d: “%s” is not a tile number"), line,
                     word);
}

static gboolean
read_line (Reader *reader, char *line, GError **error)
{
  int64_t values[KARST_MAX_IMPORT_SIZE + 1];
  char *bad = NULL;
  int n_fields = 0;

  if (line[strspn (line, " ")] == '\0')
    return TRUE;
  if (reader->first_line == 0)
    reader->separator = find_separator (line);

  if (reader->first_line == 0 && is_title (line))
    {
      reader->survey.has_title_with_corner = line[strspn (line, "\" ")] == reader->separator;
      karst_import_note (reader->import, _ ("Line %d was taken as a title."), reader->line);
      return karst_import_check_size (0, reader->line, error);
    }

  const bool is_first = reader->first_line == 0;
  const int count =
      split (line, reader->separator, values, &n_fields, is_first ? &reader->corner : NULL, &bad);

  if (count < 0)
    return fail_on_word (reader->line, reader->corner != NULL && is_first ? reader->corner : bad,
                         error);
  if (count == 0 && is_first && reader->corner != NULL)
    return fail_on_word (reader->line, reader->corner, error);
  if (count == 0)
    {
      reader->n_gaps++;
      return TRUE;
    }
  if (is_first)
    reader->first_line = reader->line;
  karst_csv_survey_add (&reader->survey, values, count);
  if (is_first && reader->labels.columns)
    return TRUE;

  const int first = reader->labels.rows ? 1 : 0;

  for (int x = first; x < count; x++)
    reader->has_blanks |= values[x] == BLANK;
  return add_row (reader, values + first, count - first, n_fields - first, error);
}

/* Without Tiled's -1, an empty cell and tile 0 are the same thing. */
static void
finish_grid (Reader *reader)
{
  KarstCell cell;

  for (int y = 0; y < reader->height; y++)
    for (int x = 0; x < reader->width; x++)
      if (karst_import_place (reader->import, x, y, &cell))
        {
          uint32_t *gid = &reader->grid.gids[cell.row][cell.column];

          reader->grid.filled[cell.row][cell.column] = true;
          if (*gid == 1 && !reader->has_minus_one)
            *gid = 0;
        }
}

/* Cuts @text up. */
static gboolean
read_lines (Reader *reader, char *text, GError **error)
{
  const char *line_end = strchr (text, '\n') != NULL ? "\n" : "\r";

  for (char *rest = text, *line; (line = strsep (&rest, line_end)) != NULL;)
    {
      reader->line++;
      if (!read_line (reader, g_strdelimit (line, "\r", '\0'), error))
        return FALSE;
    }
  if (reader->height == 0)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the file is text, with no rows of numbers"));
  return TRUE;
}

/* Only the whole table shows whether it has labels, so one that has is read again without them. */
static gboolean
read_table (Reader *reader, KarstImport *import, char *text, GError **error)
{
  g_autofree char *copy = g_strdup (text);

  reader->import = import;
  if (!read_lines (reader, copy, error))
    return FALSE;

  const KarstCsvLabels labels = karst_csv_survey_decide (&reader->survey);

  if (reader->corner != NULL && !(labels.columns && labels.rows))
    return fail_on_word (reader->first_line, reader->corner, error);
  if (labels.columns || labels.rows)
    {
      g_ptr_array_set_size (import->notes, 0);
      *reader = (Reader){ .import = import, .labels = labels };
      if (!read_lines (reader, text, error))
        return FALSE;
    }
  karst_csv_survey_note (&reader->survey, import);
  return TRUE;
}

static gboolean
read_csv (KarstImport *import, GBytes *contents, GError **error)
{
  g_autofree char *text = karst_text_decode (contents, error);
  g_autofree Reader *reader = g_new0 (Reader, 1);
  g_autoptr (GPtrArray) tilesets = g_ptr_array_new ();

  if (text == NULL || !read_table (reader, import, text, error))
    return FALSE;

  /* A row of nothing but separators is no part of a map that spells out its empty cells. */
  const int gap = reader->has_blanks                          ? reader->first_gap
                  : reader->has_zero || reader->has_minus_one ? 0
                                                              : reader->inner_gap;

  if (gap != 0)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("line %d has only empty cells: it could be a row of the map or not. Put "
                          "0 in its first cell, or delete it"),
                       gap);
  if (reader->first_gap != 0)
    karst_import_note (import, _ ("Rows with no numbers, such as line %d, were left out."),
                       reader->first_gap);
  finish_grid (reader);
  return karst_grid_import (import, &reader->grid, tilesets, error);
}

static GBytes *
write_csv (KarstExport *export, GError **error)
{
  const KarstLevel *level = &export->project->levels[export->options.level];
  GString *text = g_string_new (NULL);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      g_string_append_printf (text, "%d%c", level->map[row][column],
                              column + 1 < KARST_COLUMNS ? ',' : '\n');
  return g_string_free_to_bytes (text);
}

const KarstFormat karst_format_csv = {
  .extension = "csv",
  .title = N_ ("CSV map"),
  .flags = KARST_FORMAT_ORIGIN,
  .export_parts = KARST_PARTS (MAP),
  .write = write_csv,
  .import_parts = KARST_PARTS (MAP),
  .recognise = is_csv,
  .read = read_csv,
};
