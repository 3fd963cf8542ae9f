/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/squeeze.h"

#include "target/squeeze-bytes.h"
#include "target/squeeze-map.h"

/* The most that one game has, several times over. */
#define GENERATION_SIZE 256

typedef void (*Method) (KarstBitWriter *writer, const uint8_t *data, int size);

/* From a method and plain bytes to packed ones. When @recent is full it becomes @older, so what is
 * still being asked for stays and the rest goes. */
static struct
{
  GMutex lock;
  GHashTable *recent;
  GHashTable *older;
  guint count;
} memory;

static void
keep (GBytes *key, GBytes *packed)
{
  if (memory.recent == NULL || g_hash_table_size (memory.recent) == GENERATION_SIZE)
    {
      g_clear_pointer (&memory.older, g_hash_table_unref);
      memory.older = memory.recent;
      memory.recent =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                 (GDestroyNotify) g_bytes_unref);
    }
  g_hash_table_replace (memory.recent, g_bytes_ref (key), g_bytes_ref (packed));
}

static GBytes *
look_up (GHashTable *table, GBytes *key)
{
  GBytes *packed = table != NULL ? g_hash_table_lookup (table, key) : NULL;

  return packed != NULL ? g_bytes_ref (packed) : NULL;
}

static GBytes *
recall (GBytes *key)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);
  GBytes *packed = look_up (memory.recent, key);

  if (packed == NULL && (packed = look_up (memory.older, key)) != NULL)
    keep (key, packed);
  return packed;
}

static void
remember (GBytes *key, GBytes *packed)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);

  keep (key, packed);
  memory.count++;
}

static GBytes *
make_key (Method method, const void *data, size_t size)
{
  GByteArray *key = g_byte_array_sized_new (sizeof method + size);

  g_byte_array_append (key, (const uint8_t *) &method, sizeof method);
  return g_byte_array_free_to_bytes (g_byte_array_append (key, data, size));
}

static void
append (GByteArray *to, Method method, const void *data, size_t size)
{
  g_autoptr (GBytes) key = make_key (method, data, size);
  g_autoptr (GBytes) packed = recall (key);

  if (packed == NULL)
    {
      KarstBitWriter writer = { .bytes = g_byte_array_new () };

      method (&writer, data, (int) size);
      packed = g_byte_array_free_to_bytes (writer.bytes);
      remember (key, packed);
    }
  g_byte_array_append (to, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
}

void
karst_squeeze (GByteArray *to, const void *data, size_t size)
{
  append (to, karst_squeeze_bytes, data, size);
}

void
karst_squeeze_cave (GByteArray *to, const Cave *cave)
{
  append (to, karst_squeeze_map, cave->map, sizeof cave->map);
}

guint
karst_squeeze_get_count (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);

  return memory.count;
}
