/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where an engine keeps its levels: the "data" of a profile, which docs/profiles.md describes. An
 * address of 0 means that the engine has no such thing. A pointer in the engine's memory is taken
 * to be followed with the bank of its table paged in. */

#pragma once

#include "machine/machine.h"
#include "model/project.h"
#include "target/address.h"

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
  KarstLocation address;
  int level_step;
  int size;
  int slots;
  int least;
  KarstBits used; /* set in a record that is in use; without it, all are */
  KarstBits value, type, column, row, altitude, right, down;
  KarstBits keep[KARST_KEPT_BYTES]; /* carried in an object's .extra */
  /* Where all levels share the slots: a byte for each level, and a word. */
  KarstLocation counts;
  KarstLocation pointers;
} KarstTable;

typedef struct
{
  int n_levels;
  struct
  {
    KarstLocation address;
    int level_step;
    int columns;
    int rows;
    int column_step;
    int row_step;
  } map;
  KarstLocation tiles;
  int n_tiles;
  KarstLocation behaviours;
  KarstLocation decor_types;
  int n_decor_types;
  KarstTable colour, tank, station, workers, enemies, decor;
} KarstLayout;

void karst_layout_parse (KarstLayout *layout, int n_levels, const KarstJson *data,
                         const KarstAddressSpace *space);

/* Where a cell of the level at @index lies, or -1 if the map has no such cell. */
KarstLocation karst_layout_cell_address (const KarstLayout *layout, int index, int column, int row);

/* Replaces @project's levels, and whatever art the engine holds, with those in @memory. */
void karst_layout_read (const KarstLayout *layout, const uint8_t memory[KARST_N_LOCATIONS],
                        KarstProject *project);

/* Fails if the level at @index, or with -1 what the levels share, is more than the engine holds. */
gboolean karst_layout_check (const KarstLayout *layout, const KarstProject *project, int index,
                             GError **error);

/* Changes those parts of @memory that read differently from @project, and no others. */
gboolean karst_layout_write (const KarstLayout *layout, const KarstProject *project,
                             uint8_t memory[KARST_N_LOCATIONS], GError **error);
