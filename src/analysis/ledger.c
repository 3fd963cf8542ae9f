/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/ledger.h"

#include <string.h>

#define NO_WAY       G_MAXUINT16
#define MOST_COUNTED 16

/* An edge as the ledger follows it, which homeward is backwards. In both senses a column adds 1, a
 * can takes its range off, and a full tank leaves 0. */
typedef struct
{
  uint32_t next;
  uint16_t gains; /* as bits of a page's number */
  uint16_t needs;
  uint16_t can_range;
  uint8_t columns;
  bool fills;
} Entry;

/* It has a page for each set of the counted things. */
struct KarstLedger
{
  KarstThings counted;
  uint32_t n_nodes, n_pages;
  uint16_t *values; /* by page and then node */
};

typedef struct
{
  KarstLedger *ledger;
  KarstSense sense;
  int full;
  Entry *entries;
  uint32_t *first_entries; /* by node, and one more */
  GArray *gainful;         /* the nodes, as uint32_t, that have an entry with gains */

  uint32_t *queue; /* a ring, which holds each node at most once */
  bool *is_queued;
} Clerk;

uint32_t
karst_ledger_find_page (const KarstLedger *ledger, KarstThings things)
{
  uint32_t page = 0;

  for (things &= ledger->counted; things != 0; things &= things - 1)
    page |= 1U << karst_things_count (ledger->counted & ((things & -things) - 1));
  return page;
}

static uint16_t *
get_page (const KarstLedger *ledger, uint32_t page)
{
  return ledger->values + (size_t) page * ledger->n_nodes;
}

static Entry
make_entry (const KarstLedger *ledger, const KarstWiring *wiring, const KarstLedgerTerms *terms,
            const KarstEdge *edge)
{
  Entry entry = {
    .next = terms->sense == KARST_OUTWARD ? edge->to : edge->from,
    .columns = edge->act == KARST_ACT_FLY && !terms->is_endless,
    .fills = karst_edge_fills (edge),
  };

  if (terms->is_one_life && karst_edge_kills (edge))
    entry = (Entry){ .next = terms->sense == KARST_OUTWARD ? edge->from : edge->to }; /* a loop */
  else if (edge->gains != 0 || edge->cans != 0)
    {
      entry.gains = karst_ledger_find_page (ledger, edge->gains);
      entry.needs = karst_ledger_find_page (ledger, edge->cans);
      entry.can_range = karst_wiring_can_range (wiring, edge->gains & ledger->counted);
      entry.fills |= terms->other_cans_fill && (edge->gains & wiring->cans & ~ledger->counted);
    }
  return entry;
}

static void
list_entries (Clerk *clerk, const KarstNetwork *network, const KarstLedgerTerms *terms)
{
  const bool is_outward = terms->sense == KARST_OUTWARD;

  for (uint32_t node = 0; node <= network->n_nodes; node++)
    clerk->first_entries[node] =
        is_outward ? karst_network_node (network, node)->first_edge : network->first_arrivals[node];
  for (uint32_t node = 0; node < network->n_nodes; node++)
    {
      uint16_t gains = 0;

      for (uint32_t i = clerk->first_entries[node]; i < clerk->first_entries[node + 1]; i++)
        {
          clerk->entries[i] =
              make_entry (clerk->ledger, &network->atlas->wiring, terms,
                          karst_network_edge (network, is_outward ? i : network->arrivals[i]));
          gains |= clerk->entries[i].gains;
        }
      if (gains != 0)
        g_array_append_val (clerk->gainful, node);
    }
}

/* Follows the entries that gain nothing new, until none lowers a value. */
static void
settle_page (const Clerk *clerk, uint32_t page)
{
  const uint32_t n_nodes = clerk->ledger->n_nodes;
  uint16_t *values = get_page (clerk->ledger, page);
  uint32_t head = 0, length = 0;

  for (uint32_t node = 0; node < n_nodes; node++)
    if ((clerk->is_queued[node] = values[node] != NO_WAY))
      clerk->queue[length++] = node;
  while (length > 0)
    {
      const uint32_t node = clerk->queue[head];
      const Entry *end = &clerk->entries[clerk->first_entries[node + 1]];

      clerk->is_queued[node] = false;
      length--;
      head = head + 1 < n_nodes ? head + 1 : 0;
      for (const Entry *entry = &clerk->entries[clerk->first_entries[node]]; entry < end; entry++)
        {
          const int value = entry->fills ? 0 : values[node] + entry->columns;

          if (value >= values[entry->next] || value > clerk->full
              || ((entry->gains | entry->needs) & ~page))
            continue;
          values[entry->next] = value;
          if (!clerk->is_queued[entry->next])
            clerk->queue[(head + length++) % n_nodes] = entry->next;
          clerk->is_queued[entry->next] = true;
        }
    }
}

/* Follows the entries that lead between @page and one with more things. */
static void
carry_over (const Clerk *clerk, uint32_t page)
{
  const bool is_outward = clerk->sense == KARST_OUTWARD;

  for (guint k = 0; k < clerk->gainful->len; k++)
    {
      const uint32_t node = g_array_index (clerk->gainful, uint32_t, k);

      for (uint32_t i = clerk->first_entries[node]; i < clerk->first_entries[node + 1]; i++)
        {
          const Entry *entry = &clerk->entries[i];
          const uint32_t later = page | entry->gains;
          const int value = get_page (clerk->ledger, is_outward ? page : later)[node];
          uint16_t *next = &get_page (clerk->ledger, is_outward ? later : page)[entry->next];

          if (later != page && value != NO_WAY)
            *next = MIN (*next, entry->fills ? 0 : MAX (value - entry->can_range, 0));
        }
    }
}

static bool
fill_pages (const Clerk *clerk, uint32_t wanted, const KarstDeadline *deadline)
{
  const KarstLedger *ledger = clerk->ledger;

  for (uint32_t i = 0; i < ledger->n_pages; i++)
    {
      const uint32_t page = clerk->sense == KARST_OUTWARD ? i : ledger->n_pages - 1 - i;

      if (karst_deadline_has_passed (deadline))
        return false;
      if (clerk->sense == KARST_HOMEWARD && !(wanted & ~page))
        get_page (ledger, page)[KARST_NODE_FINISH] = 0;
      if (clerk->sense == KARST_HOMEWARD)
        carry_over (clerk, page);
      settle_page (clerk, page);
      if (clerk->sense == KARST_OUTWARD)
        carry_over (clerk, page);
    }
  return true;
}

KarstLedger *
karst_ledger_new (const KarstNetwork *network, KarstLedgerTerms terms,
                  const KarstDeadline *deadline)
{
  g_autoptr (KarstLedger) ledger = g_new (KarstLedger, 1);
  g_autofree Entry *entries = g_new (Entry, network->edges->len + 1);
  g_autofree uint32_t *first_entries = g_new (uint32_t, network->n_nodes + 1);
  g_autofree uint32_t *queue = g_new (uint32_t, network->n_nodes);
  g_autofree bool *is_queued = g_new (bool, network->n_nodes);
  g_autoptr (GArray) gainful = g_array_new (FALSE, FALSE, sizeof (uint32_t));
  const int full = ask_full_range (&network->atlas->wiring.level);
  Clerk clerk = { ledger, terms.sense, full, entries, first_entries, gainful, queue, is_queued };

  ledger->counted = terms.counted & ~network->held;
  ledger->n_nodes = network->n_nodes;
  ledger->n_pages = 1U << karst_things_count (ledger->counted);

  const size_t size = sizeof *ledger->values * ledger->n_pages * ledger->n_nodes;

  ledger->values = memset (g_malloc (size), UINT8_MAX, size);
  if (terms.sense == KARST_OUTWARD)
    ledger->values[KARST_NODE_FIRST] = 0;
  list_entries (&clerk, network, &terms);
  if (!fill_pages (&clerk, karst_ledger_find_page (ledger, terms.wanted), deadline))
    return NULL;
  return g_steal_pointer (&ledger);
}

void
karst_ledger_free (KarstLedger *ledger)
{
  g_free (ledger->values);
  g_free (ledger);
}

int
karst_ledger_get (const KarstLedger *ledger, KarstThings things, uint32_t node)
{
  const int value = get_page (ledger, karst_ledger_find_page (ledger, things))[node];

  return value != NO_WAY ? value : KARST_FAR;
}

int
karst_ledger_get_least (const KarstLedger *ledger, uint32_t node)
{
  int least = NO_WAY;

  for (uint32_t page = 0; page < ledger->n_pages; page++)
    least = MIN (least, get_page (ledger, page)[node]);
  return least != NO_WAY ? least : KARST_FAR;
}

KarstThings
karst_ledger_afford (const KarstNetwork *network, KarstThings counted, KarstThings more,
                     guint budget)
{
  counted &= ~network->held;
  for (more &= network->found.things & ~network->held; more != 0; more &= more - 1)
    {
      const int count = karst_things_count (counted) + 1;

      if (count > MOST_COUNTED || (guint64) network->edges->len << count > budget)
        break;
      counted |= more & -more;
    }
  return counted;
}
