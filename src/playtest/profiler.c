/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/profiler.h"

#include <string.h>

#define UNLABELLED_SIZE 256

struct KarstProfiler
{
  KarstTally tally;
  GArray *tstates;      /* uint32_t by account, for the tick under way */
  GArray *expenses;     /* KarstExpense by account */
  GHashTable *accounts; /* interned name to account */
  int n_ticks;
};

KarstProfiler *
karst_profiler_new (void)
{
  KarstProfiler *profiler = g_new0 (KarstProfiler, 1);

  profiler->tstates = g_array_new (FALSE, TRUE, sizeof (uint32_t));
  profiler->expenses = g_array_new (FALSE, FALSE, sizeof (KarstExpense));
  profiler->accounts = g_hash_table_new (NULL, NULL);
  return profiler;
}

void
karst_profiler_free (KarstProfiler *profiler)
{
  g_array_unref (profiler->tstates);
  g_array_unref (profiler->expenses);
  g_hash_table_unref (profiler->accounts);
  g_free (profiler);
}

static uint32_t
get_account (KarstProfiler *profiler, const char *name)
{
  const KarstExpense expense = { .name = g_intern_string (name) };
  gpointer account;

  if (!g_hash_table_lookup_extended (profiler->accounts, expense.name, NULL, &account))
    {
      account = GUINT_TO_POINTER (profiler->expenses->len);
      g_hash_table_insert (profiler->accounts, (gpointer) expense.name, account);
      g_array_append_val (profiler->expenses, expense);
    }
  return GPOINTER_TO_UINT (account);
}

static uint32_t
get_page_account (KarstProfiler *profiler, KarstLocation page)
{
  g_autofree char *name = karst_location_print (page);

  return get_account (profiler, karst_location_is_ram (page) ? name : "ROM");
}

/* Of several at one place the last counts, so a linker's own, such as s__CODE, go first. */
static int
compare_labels (gconstpointer a, gconstpointer b)
{
  const KarstSymbol *one = a, *other = b;
  const int by_origin = (strstr (other->name, "__") != NULL) - (strstr (one->name, "__") != NULL);

  if (one->location != other->location)
    return one->location - other->location;
  return by_origin != 0 ? by_origin : strcmp (one->name, other->name);
}

static void
assign_accounts (KarstProfiler *profiler, GArray *labels)
{
  bool is_labelled = false;
  uint32_t account = 0;
  guint next = 0;

  g_array_sort (labels, compare_labels);
  for (KarstLocation at = 0; at < KARST_N_LOCATIONS; at++)
    {
      const char *name = NULL;

      while (next < labels->len && g_array_index (labels, KarstSymbol, next).location <= at)
        name = g_array_index (labels, KarstSymbol, next++).name;
      /* Code does not run on from one paged bank into another. */
      if (at >= KARST_MEMORY_SIZE && at % KARST_BANK_SIZE == 0)
        is_labelled = false;
      /* An assembler's small constants look like labels in the ROM. */
      if (name != NULL && karst_location_is_ram (at))
        {
          account = get_account (profiler, name);
          is_labelled = true;
        }
      else if (!is_labelled && at % UNLABELLED_SIZE == 0)
        account = get_page_account (profiler, at);
      profiler->tally.accounts[at] = account;
    }
}

void
karst_profiler_begin_tick (KarstProfiler *profiler, GArray *labels)
{
  if (labels != NULL)
    assign_accounts (profiler, labels);
  g_array_set_size (profiler->tstates, 0);
  g_array_set_size (profiler->tstates, profiler->expenses->len);
  profiler->tally.tstates = &g_array_index (profiler->tstates, uint32_t, 0);
}

KarstTally *
karst_profiler_get_tally (KarstProfiler *profiler)
{
  return &profiler->tally;
}

void
karst_profiler_end_tick (KarstProfiler *profiler)
{
  for (guint i = 0; i < profiler->expenses->len; i++)
    {
      KarstExpense *expense = &g_array_index (profiler->expenses, KarstExpense, i);

      expense->latest = profiler->tally.tstates[i];
      expense->worst = MAX (expense->worst, expense->latest);
      expense->total += expense->latest;
    }
  profiler->n_ticks++;
}

int
karst_profiler_count_ticks (const KarstProfiler *profiler)
{
  return profiler->n_ticks;
}

static int
compare_expenses (gconstpointer a, gconstpointer b)
{
  const KarstExpense *one = a, *other = b;

  return (one->total < other->total) - (one->total > other->total);
}

GArray *
karst_profiler_list (const KarstProfiler *profiler)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (KarstExpense));

  for (guint i = 0; i < profiler->expenses->len; i++)
    if (g_array_index (profiler->expenses, KarstExpense, i).total > 0)
      g_array_append_val (list, g_array_index (profiler->expenses, KarstExpense, i));
  g_array_sort (list, compare_expenses);
  return list;
}
