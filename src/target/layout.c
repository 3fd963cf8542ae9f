/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/layout.h"

#include <glib/gi18n.h>

static KarstBits
parse_bits (const KarstJson *json, int size)
{
  if (!karst_json_exists (json))
    return (KarstBits){ 0 };
  if (!JSON_NODE_HOLDS_OBJECT (json->node))
    return (KarstBits){ .offset = karst_json_int (json, 0, size - 1), .mask = UINT8_MAX };

  const KarstJson screen = karst_json_member (json, "screen");
  KarstBits bits = { .screen = karst_json_exists (&screen) && karst_json_bool (&screen) };

  karst_json_allow_only (json, KARST_JSON_NAMES ("offset", "mask", "add", "screen"));
  bits.offset = karst_json_get_int (json, "offset", 0, size - (bits.screen ? 4 : 1));
  bits.mask = karst_json_get_int_or (json, "mask", 1, UINT8_MAX, UINT8_MAX);
  bits.add = karst_json_get_int_or (json, "add", -UINT8_MAX, UINT8_MAX, 0);
  return bits;
}

static void
parse_fields (KarstTable *table, const KarstJson *json)
{
  const struct
  {
    const char *name;
    KarstBits *bits;
  } fields[] = {
    { "used", &table->used }, { "type", &table->type },         { "column", &table->column },
    { "row", &table->row },   { "altitude", &table->altitude }, { "right", &table->right },
    { "down", &table->down },
  };
  const KarstJson keep = karst_json_member (json, "keep");

  for (size_t i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const KarstJson field = karst_json_member (json, fields[i].name);

      *fields[i].bits = parse_bits (&field, table->size);
    }
  for (int i = 0; i < karst_json_length (&keep, 0, KARST_KEPT_BYTES); i++)
    {
      const KarstJson item = karst_json_item (&keep, i);

      table->keep[i] = parse_bits (&item, table->size);
    }
  table->value.mask = UINT8_MAX;
}

static KarstTable
parse_table (const KarstJson *data, const char *name, int max_slots, int n_levels,
             const KarstAddressSpace *space)
{
  const KarstJson json = karst_json_member (data, name);
  KarstTable table = { 0 };

  if (!karst_json_exists (&json))
    return table;

  const KarstJson counts = karst_json_member (&json, "counts");
  const bool shared = karst_json_exists (&counts);

  karst_json_allow_only (&json, KARST_JSON_NAMES ("address", "level_step", "size", "slots", "least",
                                                  "counts", "pointers", "used", "type", "column",
                                                  "row", "altitude", "right", "down", "keep"));
  table.size = karst_json_get_int_or (&json, "size", 1, KARST_MAX_RECORD_SIZE, 1);
  table.slots = karst_json_get_int_or (&json, "slots", 1, max_slots * (shared ? n_levels : 1), 1);
  table.level_step =
      karst_json_get_int_or (&json, "level_step", 0, KARST_RAM_SIZE, table.size * table.slots);
  parse_fields (&table, &json);
  table.least = karst_json_get_int_or (&json, "least", 0, table.slots, 0);
  if (shared)
    {
      table.level_step = 0;
      table.counts = karst_span_from_json (space, &json, "counts", n_levels);
      table.pointers = karst_span_from_json (space, &json, "pointers", 2 * n_levels);
    }
  else if (table.used.mask == 0)
    table.least = table.slots;
  table.address = karst_span_from_json (
      space, &json, "address", (n_levels - 1) * table.level_step + table.slots * table.size);
  return table;
}

static void
parse_map (KarstLayout *layout, const KarstJson *data, const KarstAddressSpace *space)
{
  const KarstJson map = karst_json_member (data, "map");

  karst_json_allow_only (&map, KARST_JSON_NAMES ("address", "level_step", "columns", "rows",
                                                 "column_step", "row_step"));

  const int columns = karst_json_get_int_or (&map, "columns", 1, KARST_COLUMNS, KARST_COLUMNS);
  const int rows = karst_json_get_int_or (&map, "rows", 1, KARST_ROWS, KARST_ROWS);
  const int across = karst_json_get_int_or (&map, "column_step", 1, KARST_RAM_SIZE, 1);
  const int down = karst_json_get_int_or (&map, "row_step", 1, KARST_RAM_SIZE, columns);
  const int size = (columns - 1) * across + (rows - 1) * down + 1;

  layout->map.columns = columns;
  layout->map.rows = rows;
  layout->map.column_step = across;
  layout->map.row_step = down;
  layout->map.level_step = karst_json_get_int_or (&map, "level_step", 0, KARST_RAM_SIZE, size);
  layout->map.address = karst_span_from_json (
      space, &map, "address", (layout->n_levels - 1) * layout->map.level_step + size);
}

/* An array of records: gives its address, and sets @count. */
static KarstLocation
parse_array (const KarstJson *data, const char *name, int size, int *count,
             const KarstAddressSpace *space)
{
  const KarstJson json = karst_json_member (data, name);

  if (!karst_json_exists (&json))
    {
      *count = 0;
      return 0;
    }
  karst_json_allow_only (&json, KARST_JSON_NAMES ("address", "count"));
  *count = karst_json_get_int_or (&json, "count", 1, *count, *count);
  return karst_span_from_json (space, &json, "address", *count * size);
}

void
karst_layout_parse (KarstLayout *layout, int n_levels, const KarstJson *data,
                    const KarstAddressSpace *space)
{
  const KarstJson behaviours = karst_json_member (data, "behaviours");

  karst_json_allow_only (data, KARST_JSON_NAMES ("map", "tiles", "behaviours", "colour", "tank",
                                                 "station", "workers", "enemies", "decor",
                                                 "decor_types"));
  layout->n_levels = n_levels;
  parse_map (layout, data, space);
  layout->n_tiles = KARST_TILES;
  layout->tiles = parse_array (data, "tiles", KARST_TILE_SIZE, &layout->n_tiles, space);
  if (karst_json_exists (&behaviours) && layout->tiles == 0)
    karst_json_fail (&behaviours, _ ("this needs “tiles”, which says how many there are"));
  else if (karst_json_exists (&behaviours))
    layout->behaviours = karst_span_from_json (space, &behaviours, "address", layout->n_tiles);
  layout->n_decor_types = KARST_MAX_DECOR_TYPES;
  layout->decor_types = parse_array (data, "decor_types", 4, &layout->n_decor_types, space);
  layout->colour = parse_table (data, "colour", 1, n_levels, space);
  layout->tank = parse_table (data, "tank", 1, n_levels, space);
  layout->station = parse_table (data, "station", 1, n_levels, space);
  layout->workers = parse_table (data, "workers", KARST_MAX_WORKERS, n_levels, space);
  layout->enemies = parse_table (data, "enemies", KARST_MAX_ENEMIES, n_levels, space);
  layout->decor = parse_table (data, "decor", KARST_MAX_DECOR, n_levels, space);
}

KarstLocation
karst_layout_cell_address (const KarstLayout *layout, int index, int column, int row)
{
  if (index >= layout->n_levels || column >= layout->map.columns || row >= layout->map.rows)
    return -1;
  return layout->map.address + index * layout->map.level_step + column * layout->map.column_step
         + row * layout->map.row_step;
}
