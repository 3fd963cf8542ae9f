/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/records.h"

#include <string.h>

/* Any kind of record. */
typedef struct
{
  int value, type, column, row, altitude, right, down, extra;
} Record;

const KarstTable *
karst_records_table (const KarstLayout *layout, KarstTableKind kind)
{
  const KarstTable *const tables[] = { &layout->colour,  &layout->tank,    &layout->station,
                                       &layout->workers, &layout->enemies, &layout->decor };

  G_STATIC_ASSERT (G_N_ELEMENTS (tables) == KARST_N_TABLES);
  return tables[kind];
}

int
karst_records_count (const KarstLevel *level, KarstTableKind kind)
{
  const int counts[] = {
    1, 1, level->n_stations, level->n_workers, level->n_enemies, level->n_decor,
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (counts) == KARST_N_TABLES);
  return counts[kind];
}

static Record
get_record (const KarstLevel *level, KarstTableKind kind, int i)
{
  switch (kind)
    {
    case KARST_TABLE_COLOUR:
      return (Record){ .value = level->colour };
    case KARST_TABLE_TANK:
      return (Record){ .value = level->tank };
    case KARST_TABLE_STATION:
      return (Record){ .column = level->stations[i].column,
                       .altitude = level->stations[i].altitude };
    case KARST_TABLE_WORKERS:
      return (Record){ .column = level->workers[i].column,
                       .row = level->workers[i].row,
                       .extra = level->workers[i].extra };
    case KARST_TABLE_ENEMIES:
      return (Record){ .column = level->enemies[i].column,
                       .altitude = level->enemies[i].altitude,
                       .right = level->enemies[i].heading_right,
                       .down = level->enemies[i].heading_down,
                       .extra = level->enemies[i].extra };
    case KARST_TABLE_DECOR:
      return (Record){ .type = level->decor[i].type,
                       .column = level->decor[i].column,
                       .row = level->decor[i].row,
                       .extra = level->decor[i].extra };
    case KARST_N_TABLES:
      break;
    }
  g_assert_not_reached ();
}

/* A value that a project cannot hold becomes the nearest that it can. */
static void
add_record (KarstLevel *level, KarstTableKind kind, const Record *r)
{
  const uint8_t altitude = MIN (r->altitude, KARST_MAX_ALTITUDE);

  if (kind == KARST_TABLE_COLOUR)
    level->colour = r->value & (KARST_ATTRIBUTE_PEN | KARST_ATTRIBUTE_PAPER);
  else if (kind == KARST_TABLE_TANK)
    level->tank = CLAMP (r->value, 1, KARST_MAX_TANK);
  else if (kind == KARST_TABLE_STATION && level->n_stations < KARST_MAX_STATIONS)
    level->stations[level->n_stations++] = (KarstBerth){ r->column, altitude };
  else if (kind == KARST_TABLE_WORKERS && level->n_workers < KARST_MAX_WORKERS)
    level->workers[level->n_workers++] =
        (KarstWorker){ r->column, MIN (r->row, KARST_ROWS - 1), r->extra };
  else if (kind == KARST_TABLE_ENEMIES && level->n_enemies < KARST_MAX_ENEMIES)
    level->enemies[level->n_enemies++] =
        (KarstEnemy){ r->column, altitude, r->right != 0, r->down != 0, r->extra, 0 };
  else if (kind == KARST_TABLE_DECOR && level->n_decor < KARST_MAX_DECOR)
    level->decor[level->n_decor++] =
        (KarstDecor){ r->column, MIN (r->row, KARST_ROWS - 2), r->type, r->extra };
}

static int
get_bits (const uint8_t *record, KarstBits bits)
{
  const uint8_t *at = record + bits.offset;

  if (bits.mask == 0)
    return 0;
  if (bits.screen)
    return (at[1] & 0x18) | at[0] >> 5;
  return (uint8_t) (((*at & bits.mask) >> g_bit_nth_lsf (bits.mask, -1)) + bits.add);
}

static void
set_bits (uint8_t *record, KarstBits bits, int value)
{
  uint8_t *at = record + bits.offset;

  if (bits.screen)
    for (int i = 0; i < 2; i++)
      {
        const int address = KARST_SCREEN_ADDRESS + karst_screen_line_offset (8 * (value + i));

        *at++ = address & 0xFF;
        *at++ = address >> 8;
      }
  else if (bits.mask != 0)
    *at = (*at & ~bits.mask)
          | ((uint8_t) (value - bits.add) << g_bit_nth_lsf (bits.mask, -1) & bits.mask);
}

/* Gives how many records the level at @index has, and sets @first. */
static int
find_records (const KarstTable *table, int index, const uint8_t *memory, KarstLocation *first)
{
  if (table->counts == 0)
    {
      *first = table->address + index * table->level_step;
      return table->slots;
    }

  const uint8_t *pointer = &memory[table->pointers + 2 * index];
  const uint16_t address = pointer[0] | pointer[1] << 8;

  *first = karst_location_beside (table->address, address);
  return MIN (memory[table->counts + index], (KARST_MEMORY_SIZE - address) / table->size);
}

void
karst_records_read (const KarstLayout *layout, KarstTableKind kind, int index,
                    const uint8_t *memory, KarstLevel *level)
{
  const KarstTable *table = karst_records_table (layout, kind);
  KarstLocation address;
  const int count = find_records (table, index, memory, &address);

  for (int i = 0; i < count; i++)
    {
      const uint8_t *bytes = &memory[address];
      Record record = {
        get_bits (bytes, table->value),    get_bits (bytes, table->type),
        get_bits (bytes, table->column),   get_bits (bytes, table->row),
        get_bits (bytes, table->altitude), get_bits (bytes, table->right),
        get_bits (bytes, table->down),     0,
      };

      for (int k = 0; k < KARST_KEPT_BYTES; k++)
        record.extra |= (bytes[table->keep[k].offset] & table->keep[k].mask) << 8 * k;
      if (table->used.mask == 0 || get_bits (bytes, table->used) != 0)
        add_record (level, kind, &record);
      address += table->size;
    }
}

static void
write_record (const KarstTable *table, KarstTableKind kind, const Record *record, uint8_t *bytes)
{
  if (kind == KARST_TABLE_COLOUR || kind == KARST_TABLE_TANK)
    set_bits (bytes, table->value, record->value);
  for (int k = 0; k < KARST_KEPT_BYTES; k++)
    {
      uint8_t *kept = &bytes[table->keep[k].offset];

      *kept = (*kept & ~table->keep[k].mask) | (record->extra >> 8 * k & table->keep[k].mask);
    }
  set_bits (bytes, table->used, 1);
  set_bits (bytes, table->type, record->type);
  set_bits (bytes, table->column, record->column);
  set_bits (bytes, table->row, record->row);
  set_bits (bytes, table->altitude, record->altitude);
  set_bits (bytes, table->right, record->right);
  set_bits (bytes, table->down, record->down);
}

int
karst_records_find_misfit (const KarstLayout *layout, KarstTableKind kind, const KarstLevel *level)
{
  const KarstTable *table = karst_records_table (layout, kind);
  const KarstBits bits[] = { table->type, table->column, table->row, table->altitude };

  for (int i = 0; i < karst_records_count (level, kind); i++)
    {
      const Record record = get_record (level, kind, i);
      const int values[] = { record.type, record.column, record.row, record.altitude };
      uint8_t bytes[KARST_MAX_RECORD_SIZE] = { 0 };

      for (size_t k = 0; k < G_N_ELEMENTS (bits); k++)
        {
          set_bits (bytes, bits[k], values[k]);
          if (bits[k].mask != 0 && get_bits (bytes, bits[k]) != values[k])
            return record.column;
        }
    }
  return -1;
}

static bool
has_same_records (const KarstLevel *a, const KarstLevel *b, KarstTableKind kind)
{
  bool same = karst_records_count (a, kind) == karst_records_count (b, kind);

  for (int i = 0; same && i < karst_records_count (a, kind); i++)
    {
      const Record one = get_record (a, kind, i), other = get_record (b, kind, i);

      same = memcmp (&one, &other, sizeof one) == 0;
    }
  return same;
}

void
karst_records_write (const KarstLayout *layout, KarstTableKind kind, const KarstProject *project,
                     const KarstProject *stored, uint8_t *memory)
{
  const KarstTable *table = karst_records_table (layout, kind);
  KarstLocation address = table->address;
  bool any_differs = false;

  for (int index = 0; index < layout->n_levels; index++)
    any_differs |= !has_same_records (&project->levels[index], &stored->levels[index], kind);
  if (table->address == 0 || !any_differs)
    return;

  for (int index = 0; index < layout->n_levels; index++)
    {
      const KarstLevel *level = &project->levels[index];
      const int count = karst_records_count (level, kind);

      if (table->counts != 0)
        {
          const uint16_t pointer = karst_location_address (address);

          memory[table->counts + index] = count;
          memory[table->pointers + 2 * index] = pointer & 0xFF;
          memory[table->pointers + 2 * index + 1] = pointer >> 8;
        }
      else if (has_same_records (level, &stored->levels[index], kind))
        continue;
      else
        address = table->address + index * table->level_step;

      for (int i = 0; i < count; i++, address += table->size)
        {
          const Record record = get_record (level, kind, i);

          write_record (table, kind, &record, &memory[address]);
        }
      for (int i = count; table->counts == 0 && i < table->slots; i++, address += table->size)
        set_bits (&memory[address], table->used, 0);
    }
}
