/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/shelf.h"

#include <string.h>

struct KarstShelf
{
  gatomicrefcount references;
  GBytes *item; /* a key of .holders */
  KarstShelf *rest;
};

/* Each item that is on some shelf, and how many places hold it. */
static struct
{
  GMutex lock;
  GHashTable *holders;
  size_t size;
} stock;

static GBytes *
take_item (const void *data, size_t size)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stock.lock);
  g_autoptr (GBytes) wanted = g_bytes_new_static (data, size);
  gpointer item = NULL, count = NULL;

  if (stock.holders == NULL)
    stock.holders = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  if (!g_hash_table_lookup_extended (stock.holders, wanted, &item, &count))
    {
      item = g_bytes_new (data, size);
      stock.size += size;
    }
  g_hash_table_insert (stock.holders, item, GUINT_TO_POINTER (GPOINTER_TO_UINT (count) + 1));
  return item;
}

static void
release_item (GBytes *item)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stock.lock);
  const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (stock.holders, item));

  if (count > 1)
    g_hash_table_insert (stock.holders, item, GUINT_TO_POINTER (count - 1));
  else
    {
      g_hash_table_remove (stock.holders, item);
      stock.size -= g_bytes_get_size (item);
      g_bytes_unref (item);
    }
}

static gboolean
has_item (const KarstShelf *shelf, const GBytes *item)
{
  while (shelf != NULL && shelf->item != item)
    shelf = shelf->rest;
  return shelf != NULL;
}

const void *
karst_shelf_put (KarstShelf **shelf, const void *data, size_t size)
{
  if (size == 0)
    return NULL;

  GBytes *item = take_item (data, size);
  const void *kept = g_bytes_get_data (item, NULL);

  if (has_item (*shelf, item))
    release_item (item);
  else
    {
      KarstShelf *longer = g_new (KarstShelf, 1);

      *longer = (KarstShelf){ .item = item, .rest = *shelf };
      g_atomic_ref_count_init (&longer->references);
      *shelf = longer;
    }
  return kept;
}

KarstShelf *
karst_shelf_ref (KarstShelf *shelf)
{
  if (shelf != NULL)
    g_atomic_ref_count_inc (&shelf->references);
  return shelf;
}

void
karst_shelf_unref (KarstShelf *shelf)
{
  while (shelf != NULL && g_atomic_ref_count_dec (&shelf->references))
    {
      KarstShelf *rest = shelf->rest;

      release_item (shelf->item);
      g_free (shelf);
      shelf = rest;
    }
}

void
karst_shelf_set (KarstShelf **place, KarstShelf *shelf)
{
  KarstShelf *before = *place;

  *place = karst_shelf_ref (shelf);
  karst_shelf_unref (before);
}

/* Bytes that only look like an address keep some data for longer, and do no other harm. */
static gboolean
points_to (const char *user, size_t size, const void *data)
{
  for (size_t at = 0; at + sizeof data <= size; at += sizeof data)
    if (memcmp (user + at, &data, sizeof data) == 0)
      return TRUE;
  return FALSE;
}

void
karst_shelf_tidy (KarstShelf **shelf, const void *user, size_t size)
{
  KarstShelf *tidy = NULL;

  for (const KarstShelf *place = *shelf; place != NULL; place = place->rest)
    {
      size_t item_size;
      const void *data = g_bytes_get_data (place->item, &item_size);

      if (points_to (user, size, data))
        karst_shelf_put (&tidy, data, item_size);
    }
  karst_shelf_unref (*shelf);
  *shelf = tidy;
}

size_t
karst_shelf_total_size (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stock.lock);

  return stock.size;
}
