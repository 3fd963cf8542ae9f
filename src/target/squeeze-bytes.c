/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/squeeze-bytes.h"

#define SHORTEST_COPY 2

/* These bound the time, at a cost of a byte or two. */
#define N_CHAINS    4096
#define CHAIN_DEPTH 64
#define SURE_COPY   64 /* no other way through one this long is tried */

/* The cheapest way found to write all that comes before some byte. */
typedef struct
{
  int bits;
  int n_plain;  /* the plain bytes that it ends with */
  int length;   /* or else of the copy that it ends with */
  int distance; /* of its last copy */
} Way;

typedef struct
{
  const uint8_t *data;
  int size;
  Way *ways;
  /* Chains of the earlier places that may start with the same two bytes, as positions plus 1. */
  int latest[N_CHAINS];
  int *earlier;
} Search;

static void
offer (Search *search, int end, Way way)
{
  if (way.bits < search->ways[end].bits)
    search->ways[end] = way;
}

static void
offer_plain (Search *search, int at)
{
  const Way *from = &search->ways[at];
  const int n_plain = from->n_plain + 1;
  const int bits = 8 + karst_number_bits (n_plain + 1) - karst_number_bits (n_plain);

  offer (search, at + 1, (Way){ from->bits + bits, n_plain, 0, from->distance });
}

static int
measure_copy (const Search *search, int at, int distance)
{
  int end = at;

  while (end < search->size && search->data[end] == search->data[end - distance])
    end++;
  return end - at;
}

/* Offers each length over @beaten, and gives the longest. */
static int
offer_copies (Search *search, int at, int distance, int beaten)
{
  const Way *from = &search->ways[at];
  const int distance_bits =
      1 + (distance == from->distance ? 0 : karst_number_bits ((distance >> 8) + 1) + 8);
  const int bits = from->bits + distance_bits + karst_number_bits (1);
  const int longest = measure_copy (search, at, distance);

  for (int length = beaten + 1; length <= longest; length++)
    offer (search, at + length,
           (Way){ bits + karst_number_bits (length - 1), 0, length, distance });
  return MAX (longest, beaten);
}

static void
add_to_chain (Search *search, int at)
{
  const uint8_t next = at + 1 < search->size ? search->data[at + 1] : 0;
  int *latest = &search->latest[(search->data[at] << 4 ^ next) % N_CHAINS];

  search->earlier[at] = *latest;
  *latest = at + 1;
}

/* Nearer copies cost less, so a further one counts only if it is longer. Gives the longest. */
static int
offer_all_copies (Search *search, int at)
{
  const uint8_t *data = search->data;
  int longest = SHORTEST_COPY - 1;
  int source = search->earlier[at] - 1;

  if (search->ways[at].distance > 0)
    longest = offer_copies (search, at, search->ways[at].distance, longest);
  for (int depth = 0; depth < CHAIN_DEPTH && source >= 0 && at + longest < search->size; depth++)
    {
      if (data[source + longest] == data[at + longest])
        longest = offer_copies (search, at, at - source, longest);
      source = search->earlier[source] - 1;
    }
  return longest;
}

static void
find_ways (Search *search)
{
  int resume = 0;

  for (int end = 1; end <= search->size; end++)
    search->ways[end].bits = G_MAXINT;
  for (int at = 0; at < search->size; at++)
    {
      add_to_chain (search, at);
      if (at < resume)
        continue;
      offer_plain (search, at);

      const int longest = offer_all_copies (search, at);

      if (longest >= SURE_COPY)
        resume = at + longest;
    }
}

static void
write_plain (KarstBitWriter *writer, const uint8_t *data, int from, int to)
{
  karst_write_number (writer, to - from + 1);
  for (int at = from; at < to; at++)
    karst_write_byte (writer, data[at]);
}

static void
write_new_distance (KarstBitWriter *writer, int distance)
{
  karst_write_bit (writer, false);
  karst_write_number (writer, (distance >> 8) + 1);
  karst_write_byte (writer, distance & 0xFF);
}

/* Where each copy of the cheapest way ends, last first. */
static GArray *
trace_copies (const Search *search)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (int));

  for (int end = search->size; end > 0; end -= MAX (search->ways[end].length, 1))
    if (search->ways[end].length > 0)
      g_array_append_val (ends, end);
  return ends;
}

void
karst_squeeze_bytes (KarstBitWriter *writer, const uint8_t *data, int size)
{
  g_autofree Way *ways = g_new0 (Way, size + 1);
  g_autofree int *earlier = g_new (int, size);
  Search search = { .data = data, .size = size, .ways = ways, .earlier = earlier };
  int written = 0, distance = 0;

  find_ways (&search);

  g_autoptr (GArray) ends = trace_copies (&search);

  for (guint i = ends->len; i > 0; i--)
    {
      const int end = g_array_index (ends, int, i - 1);
      const Way *copy = &ways[end];

      write_plain (writer, data, written, end - copy->length);
      if (copy->distance == distance)
        karst_write_bit (writer, true);
      else
        write_new_distance (writer, copy->distance);
      karst_write_number (writer, copy->length - 1);
      distance = copy->distance;
      written = end;
    }
  write_plain (writer, data, written, size);
  write_new_distance (writer, 0);
}
