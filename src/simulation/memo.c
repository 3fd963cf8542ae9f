/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/memo.h"

#include <stdbool.h>

struct KarstMemo
{
  size_t key_size;
  KarstMemoFunc work_out;
  gpointer data;
  GDestroyNotify free_answer;

  GMutex mutex;
  GHashTable *entries; /* by the key, as GBytes */
};

typedef struct
{
  const KarstMemo *memo;
  GMutex mutex; /* held while the answer is worked out */
  bool is_known;
  gpointer answer;
} Entry;

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->answer, entry->memo->free_answer);
  g_mutex_clear (&entry->mutex);
  g_free (entry);
}

KarstMemo *
karst_memo_new (size_t key_size, KarstMemoFunc work_out, gpointer data, GDestroyNotify free_answer)
{
  KarstMemo *memo = g_new (KarstMemo, 1);

  *memo = (KarstMemo){
    .key_size = key_size,
    .work_out = work_out,
    .data = data,
    .free_answer = free_answer,
    .entries = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                      free_entry),
  };
  g_mutex_init (&memo->mutex);
  return memo;
}

void
karst_memo_free (KarstMemo *memo)
{
  g_hash_table_unref (memo->entries);
  g_mutex_clear (&memo->mutex);
  g_free (memo);
}

static Entry *
find_entry (KarstMemo *memo, gconstpointer key)
{
  g_autoptr (GBytes) bytes = g_bytes_new (key, memo->key_size);

  g_mutex_lock (&memo->mutex);

  Entry *entry = g_hash_table_lookup (memo->entries, bytes);

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->memo = memo;
      g_mutex_init (&entry->mutex);
      g_hash_table_insert (memo->entries, g_steal_pointer (&bytes), entry);
    }
  g_mutex_unlock (&memo->mutex);
  return entry;
}

gpointer
karst_memo_get (KarstMemo *memo, gconstpointer key)
{
  Entry *entry = find_entry (memo, key);

  g_mutex_lock (&entry->mutex);
  if (!entry->is_known)
    entry->answer = memo->work_out (key, memo->data);
  entry->is_known = true;
  g_mutex_unlock (&entry->mutex);
  return entry->answer;
}
