/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/squeeze.h"

#include <lz4hc.h>

/* The most that one game has, several times over. */
#define GENERATION_SIZE 256

/* From plain bytes to packed ones. When @recent is full it becomes @older, so what is still being
 * asked for stays and the rest goes. */
static struct
{
  GMutex lock;
  GHashTable *recent;
  GHashTable *older;
  guint count;
} memory;

static GBytes *
compress (GBytes *plain)
{
  size_t size;
  const char *data = g_bytes_get_data (plain, &size);
  char *block = g_malloc (2 + LZ4_COMPRESSBOUND (size));
  const int length = LZ4_compress_HC (size > 0 ? data : "", block + 2, size,
                                      LZ4_COMPRESSBOUND (size), LZ4HC_CLEVEL_OPT_MIN);

  block[0] = (char) (length & 0xFF);
  block[1] = (char) (length >> 8);
  return g_bytes_new_take (block, 2 + length);
}

static void
keep (GBytes *plain, GBytes *packed)
{
  if (memory.recent == NULL || g_hash_table_size (memory.recent) == GENERATION_SIZE)
    {
      g_clear_pointer (&memory.older, g_hash_table_unref);
      memory.older = memory.recent;
      memory.recent =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                 (GDestroyNotify) g_bytes_unref);
    }
  g_hash_table_replace (memory.recent, g_bytes_ref (plain), g_bytes_ref (packed));
}

static GBytes *
look_up (GHashTable *table, GBytes *plain)
{
  GBytes *packed = table != NULL ? g_hash_table_lookup (table, plain) : NULL;

  return packed != NULL ? g_bytes_ref (packed) : NULL;
}

static GBytes *
recall (GBytes *plain)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);
  GBytes *packed = look_up (memory.recent, plain);

  if (packed == NULL && (packed = look_up (memory.older, plain)) != NULL)
    keep (plain, packed);
  return packed;
}

static void
remember (GBytes *plain, GBytes *packed)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);

  keep (plain, packed);
  memory.count++;
}

void
karst_squeeze (GByteArray *to, const void *data, size_t size)
{
  g_autoptr (GBytes) plain = g_bytes_new (data, size);
  g_autoptr (GBytes) packed = recall (plain);

  if (packed == NULL)
    {
      packed = compress (plain);
      remember (plain, packed);
    }
  g_byte_array_append (to, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
}

guint
karst_squeeze_get_count (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);

  return memory.count;
}
