/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/budget.h"

#include "target/files.h"
#include "z80/memory.h"

/* The ROM's tape signal, in T-states. A bit is two pulses. */
#define PILOT_PULSE   2168
#define HEADER_PILOTS 8063
#define DATA_PILOTS   3223
#define SYNC_PULSES   (667 + 735)
#define ZERO_PULSE    855
#define PAUSE_SECONDS 1

/* In bytes, and for those the usual share of set bits: a third. */
#define HEADER_AND_FLAGS 21
#define BASIC_SIZE       60

static int
count_ones (const uint8_t *bytes, size_t size)
{
  int count = 0;

  for (size_t i = 0; i < size; i++)
    count += __builtin_popcount (bytes[i]);
  return count;
}

/* With its header and pauses. A set bit takes twice as long as a clear one. */
static double
file_seconds (size_t size, int n_ones)
{
  const double bits = 8.0 * (size + HEADER_AND_FLAGS) + n_ones + 8.0 * HEADER_AND_FLAGS / 3;
  const double leaders = (HEADER_PILOTS + DATA_PILOTS) * PILOT_PULSE + 2 * SYNC_PULSES;

  return (leaders + bits * 2 * ZERO_PULSE) / KARST_CLOCK_HZ + 2 * PAUSE_SECONDS;
}

static double
bytes_seconds (const uint8_t *bytes, size_t size)
{
  return file_seconds (size, count_ones (bytes, size));
}

static bool
loads_at_start (const KarstGameFile *file, KarstModel model)
{
  return file->kind == KARST_FILE_GAME || file->kind == KARST_FILE_TITLE
         || (file->kind == KARST_FILE_BANK && model == KARST_MODEL_128K);
}

static bool
loads_when_reached (const KarstPack *pack, const KarstGameFile *file, KarstModel model)
{
  return file->kind == KARST_FILE_LEVEL
         && (model == KARST_MODEL_48K || pack->whereabouts[file->number].level_home == HOME_TAPE);
}

static void
time_loads (KarstBudget *budget, const KarstPack *pack, const KarstProject *project)
{
  const KarstScreenPicture *loading = &project->art.screens[KARST_SCREEN_LOADING];
  g_autoptr (GArray) files = karst_pack_list_files (pack);

  budget->tape_seconds = file_seconds (BASIC_SIZE, 8 * BASIC_SIZE / 3);
  if (loading->present)
    budget->tape_seconds += bytes_seconds (loading->bytes, sizeof loading->bytes);

  for (guint i = 0; i < files->len; i++)
    {
      const KarstGameFile *file = &g_array_index (files, KarstGameFile, i);

      budget->tape_seconds +=
          bytes_seconds (g_bytes_get_data (file->bytes, NULL), g_bytes_get_size (file->bytes));
      for (KarstModel model = 0; model < KARST_N_MODELS; model++)
        {
          KarstRoom *room = &budget->machines[model];

          if (loads_at_start (file, model))
            room->seconds = budget->tape_seconds;
          else if (loads_when_reached (pack, file, model))
            room->level_seconds = (budget->tape_seconds - room->seconds) / ++room->n_loads;
        }
    }
}

static KarstRoom
measure_room (const KarstPack *pack, KarstModel model)
{
  const int n_banks = __builtin_popcount (karst_hardware (model)->banks);
  KarstRoom room = {
    .fit = karst_pack_is_whole (pack, model) ? KARST_FIT_ONE_LOAD : KARST_FIT_BY_LEVEL,
    .capacity = n_banks * KARST_BANK_SIZE - (LOADABLE_AT - KARST_RAM_START),
    .shares = pack->resident,
  };

  for (int i = 0; model == KARST_MODEL_128K && i < pack->banked.count; i++)
    karst_shares_add (&room.shares, pack->banked.items[i]);
  room.used = karst_shares_sum (&room.shares);
  room.free = pack->lowest < pack->floor ? pack->lowest - pack->floor : room.capacity - room.used;
  if (!karst_pack_check (pack, NULL))
    room.fit = KARST_FIT_NONE;
  return room;
}

KarstBudget
karst_budget_measure (const KarstProject *project)
{
  g_autoptr (KarstPack) pack = karst_pack_new (project, NULL);
  KarstBudget budget = { .excess = pack->excess };

  for (KarstModel model = 0; model < KARST_N_MODELS; model++)
    budget.machines[model] = measure_room (pack, model);
  for (int i = 0; i < project->n_levels; i++)
    budget.levels[i] = (int) pack->cargo.levels[i]->len;
  if (budget.machines[KARST_MODEL_48K].fit != KARST_FIT_NONE)
    time_loads (&budget, pack, project);
  return budget;
}

gboolean
karst_budget_check (const KarstProject *project, GError **error)
{
  g_autoptr (KarstPack) pack = karst_pack_new (project, NULL);

  return karst_pack_check (pack, error);
}
