/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where an engine keeps its levels: the "data" of a profile, which docs/profiles.md describes. An
 * address of 0 means that the engine has no such thing. */

#pragma once

#include "base/json.h"
#include "machine/machine.h"
#include "model/project.h"

#define KARST_MAX_RECORD_SIZE 32
#define KARST_KEPT_BYTES      2

/* Some bits of a record's byte. Absent when @mask is 0. */
typedef struct
{
  uint8_t offset;
  uint8_t mask;
  int add;     /* Karst's value less the engine's */
  bool screen; /* a row, held as the screen addresses of that row and the next */
} KarstBits;

/* For each level, @slots records of @size bytes. */
typedef struct
{
  uint16_t address;
  int level_step;
  int size;
  int slots;
  int least;
  KarstBits used; /* set in a record that is in use; without it, all are */
  KarstBits value, type, column, row, altitude, right, down;
  KarstBits keep[KARST_KEPT_BYTES]; /* carried in an object's .extra */
  /* Where all levels share the slots: a byte for each level, and a word. */
  uint16_t counts;
  uint16_t pointers;
} KarstTable;

typedef struct
{
  int n_levels;
  struct
  {
    uint16_t address;
    int level_step;
    int columns;
    int rows;
    int column_step;
    int row_step;
  } map;
  uint16_t tiles;
  int n_tiles;
  uint16_t behaviours;
  uint16_t decor_types;
  int n_decor_types;
  KarstTable colour, tank, station, workers, enemies, decor;
} KarstLayout;

/* A number or a symbol, with an optional +N. @symbols maps names to GUINT_TO_POINTER values. */
gboolean karst_address_parse (GHashTable *symbols, const char *text, uint16_t *address,
                              GError **error);
uint16_t karst_address_from_json (GHashTable *symbols, const KarstJson *object, const char *name);

void karst_layout_parse (KarstLayout *layout, int n_levels, const KarstJson *data,
                         GHashTable *symbols);

/* Where a cell of the level at @index lies, or -1 if the map has no such cell. */
int karst_layout_cell_address (const KarstLayout *layout, int index, int column, int row);

/* Replaces @project's levels, and whatever art the engine holds, with those in @memory. */
void karst_layout_read (const KarstLayout *layout, const uint8_t memory[KARST_MEMORY_SIZE],
                        KarstProject *project);

/* Fails if the level at @index, or with -1 what the levels share, is more than the engine holds. */
gboolean karst_layout_check (const KarstLayout *layout, const KarstProject *project, int index,
                             GError **error);

/* Changes those parts of @memory that read differently from @project, and no others. */
gboolean karst_layout_write (const KarstLayout *layout, const KarstProject *project,
                             uint8_t memory[KARST_MEMORY_SIZE], GError **error);
