/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/values.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_CELLS 4

uint8_t
karst_read_list (const KarstJson *object, const char *name, int min, int max, void *records,
                 size_t size, KarstReadFunc read)
{
  const KarstJson list = karst_json_member (object, name);
  const int length = karst_json_length (&list, min, max);

  for (int i = 0; i < length; i++)
    {
      const KarstJson item = karst_json_item (&list, i);

      read (&item, (char *) records + (size_t) i * size);
    }
  return (uint8_t) length;
}

uint8_t
karst_read_byte (const KarstJson *object, const char *name, int min, int max)
{
  return (uint8_t) karst_json_get_int (object, name, min, max);
}

const char *
karst_read_name (const KarstJson *object, const char *name)
{
  return g_intern_string (karst_json_get_string (object, name));
}

void
karst_read_bytes (const KarstJson *object, const char *name, uint8_t *bytes, size_t count)
{
  const KarstJson member = karst_json_member (object, name);

  karst_json_bytes (&member, bytes, count);
}

KarstJson
karst_read_row (const KarstJson *rows, int row, KarstPlaceName label)
{
  KarstJson item = karst_json_item (rows, row);

  g_snprintf (label, sizeof (KarstPlaceName), _ ("row %d"), row);
  item.name = label;
  return item;
}

KarstJson
karst_read_bank_item (const KarstJson *bank, int number, KarstPlaceName label)
{
  KarstJson item = karst_json_item (bank, number);

  g_snprintf (label, sizeof (KarstPlaceName), "$%02X", (guint) number);
  item.name = label;
  return item;
}

int
karst_read_rows (const KarstJson *rows, int min, int max, void *bytes, size_t width, size_t stride)
{
  const int length = karst_json_length (rows, min, max);

  for (int row = 0; row < length; row++)
    {
      KarstPlaceName label;
      const KarstJson item = karst_read_row (rows, row, label);

      karst_json_bytes (&item, (uint8_t *) bytes + (size_t) row * stride, width);
    }
  return length;
}

void
karst_read_bitmap (const KarstJson *json, KarstBitmap *bitmap, int width, int height)
{
  const size_t stride = (size_t) width / 8;
  uint8_t bytes[sizeof *bitmap];

  karst_json_bytes (json, bytes, stride * (size_t) height);
  for (int y = 0; y < height; y++)
    memcpy (bitmap->lines[y], bytes + (size_t) y * stride, stride);
}

void
karst_write_rows (JsonBuilder *json, const char *name, const void *bytes, int rows, size_t width,
                  size_t stride)
{
  karst_json_begin_array (json, name);
  for (int row = 0; row < rows; row++)
    karst_json_add_bytes (json, (const uint8_t *) bytes + (size_t) row * stride, width);
  json_builder_end_array (json);
}

void
karst_write_bitmap (JsonBuilder *json, const KarstBitmap *bitmap, int width, int height)
{
  const size_t stride = (size_t) width / 8;
  uint8_t bytes[sizeof *bitmap] = { 0 };

  for (int y = 0; y < height; y++)
    memcpy (bytes + (size_t) y * stride, bitmap->lines[y], stride);
  karst_json_add_bytes (json, bytes, stride * (size_t) height);
}

KarstCellColour
karst_read_cell_colour (const KarstJson *json)
{
  if (!karst_json_exists (json))
    return KARST_FOLLOWS_LEVEL;
  return KARST_OWN_COLOUR | karst_json_int (json, 0, KARST_MAX_ATTRIBUTE);
}

KarstCellColours
karst_read_cell_colours (const KarstJson *object)
{
  const KarstJson list = karst_json_member (object, "cell_colours");
  const int length = karst_json_exists (&list) ? karst_json_length (&list, N_CELLS, N_CELLS) : 0;
  KarstCellColours colours = { 0 };

  for (int i = 0; i < length; i++)
    {
      const KarstJson item = karst_json_item (&list, i);

      colours.at[i / 2][i % 2] = karst_read_cell_colour (&item);
    }
  return colours;
}

void
karst_write_cell_colours (JsonBuilder *json, KarstCellColours colours)
{
  if (karst_cell_colours_follow_level (colours))
    return;

  karst_json_begin_array (json, "cell_colours");
  for (int i = 0; i < N_CELLS; i++)
    {
      const KarstCellColour colour = colours.at[i / 2][i % 2];
      g_autofree char *text = g_strdup_printf ("$%02X", (guint) colour & KARST_MAX_ATTRIBUTE);

      if (colour == KARST_FOLLOWS_LEVEL)
        json_builder_add_null_value (json);
      else
        json_builder_add_string_value (json, text);
    }
  json_builder_end_array (json);
}
