/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/layer.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zstd.h>

#include "base/file.h"

#define FAR_AWAY 1000000000

typedef struct
{
  const KarstImport *import;
  KarstGrid *grid;
  const char *compression; /* NULL for numbers between commas */
  size_t unpacked;
  int64_t left, top, right, bottom; /* round the chunks so far */
} Reader;

typedef struct
{
  int x, y, width, height;
} Chunk;

static void
put (const Reader *reader, const Chunk *chunk, size_t index, uint32_t gid)
{
  karst_grid_put (reader->grid, reader->import, chunk->x + (int64_t) (index % chunk->width),
                  chunk->y + (int64_t) (index / chunk->width), gid);
}

static void
fail_count (const KarstJson *json, const Chunk *chunk)
{
  karst_json_fail (json, _ ("the data is damaged, or is not the %d×%d cells that it should be"),
                   chunk->width, chunk->height);
}

static void
read_numbers (const Reader *reader, const KarstJson *json, const Chunk *chunk, const char *text)
{
  const size_t count = (size_t) chunk->width * chunk->height;
  size_t index = 0;

  for (char *end; g_ascii_isdigit (*(text += strspn (text, ", \t\r\n"))); text = end)
    {
      const uint64_t gid = g_ascii_strtoull (text, &end, 10);

      if (index == count || gid > G_MAXUINT32)
        break;
      put (reader, chunk, index++, gid);
    }
  if (*text != '\0' && index < count)
    karst_json_fail (json, _ ("column %zu, row %zu: this is not a tile number"),
                     index % chunk->width, index / chunk->width);
  else if (*text != '\0' || index != count)
    fail_count (json, chunk);
}

/* Gives the size that it made, which is never more than @room, or 0 on damage. */
static size_t
unpack (const char *compression, const uint8_t *in, size_t size, uint8_t *out, size_t room)
{
  if (*compression == '\0')
    {
      memcpy (out, in, MIN (size, room));
      return MIN (size, room);
    }
  if (g_str_equal (compression, "zstd"))
    {
      const size_t made = ZSTD_decompress (out, room, in, size);

      return ZSTD_isError (made) ? 0 : made;
    }

  g_autoptr (GZlibDecompressor) zlib =
      g_zlib_decompressor_new (g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                 : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  size_t used = 0, made = 0;

  return g_converter_convert (G_CONVERTER (zlib), in, size, out, room, G_CONVERTER_INPUT_AT_END,
                              &used, &made, NULL)
                 == G_CONVERTER_ERROR
             ? 0
             : made;
}

static void
read_base64 (Reader *reader, const KarstJson *json, const Chunk *chunk, const char *text)
{
  const size_t count = (size_t) chunk->width * chunk->height;
  size_t size = 0;

  if ((reader->unpacked += count * sizeof (uint32_t)) > KARST_MAX_INPUT_BYTES)
    {
      karst_json_fail (json, _ ("unpacked, the data is over the limit of %d MiB"),
                       KARST_MAX_INPUT_MIB);
      return;
    }

  g_autofree uint8_t *packed = g_base64_decode (text, &size);
  g_autofree uint32_t *gids = g_new (uint32_t, count + 1);
  const size_t made =
      unpack (reader->compression, packed, size, (uint8_t *) gids, (count + 1) * sizeof *gids);

  if (made > count * sizeof *gids)
    karst_json_fail (json, _ ("the data unpacks to more than the limit, which is its %d×%d cells"),
                     chunk->width, chunk->height);
  else if (made < count * sizeof *gids)
    fail_count (json, chunk);
  else
    for (size_t i = 0; i < count; i++)
      put (reader, chunk, i, GUINT32_FROM_LE (gids[i]));
}

static void
read_chunk (Reader *reader, const KarstJson *json, bool is_placed)
{
  const Chunk chunk = {
    is_placed ? karst_json_get_int (json, "x", -FAR_AWAY, FAR_AWAY) : 0,
    is_placed ? karst_json_get_int (json, "y", -FAR_AWAY, FAR_AWAY) : 0,
    karst_json_get_int (json, "width", 1, FAR_AWAY),
    karst_json_get_int (json, "height", 1, FAR_AWAY),
  };
  g_autoptr (GError) error = NULL;

  reader->left = MIN (reader->left, chunk.x);
  reader->top = MIN (reader->top, chunk.y);
  reader->right = MAX (reader->right, (int64_t) chunk.x + chunk.width);
  reader->bottom = MAX (reader->bottom, (int64_t) chunk.y + chunk.height);
  if (!karst_import_check_size (reader->right - reader->left, reader->bottom - reader->top, &error))
    karst_json_fail (json, "%s", error->message);
  else if (reader->compression != NULL)
    read_base64 (reader, json, &chunk, karst_json_get_string (json, "data"));
  else
    read_numbers (reader, json, &chunk, karst_json_get_string (json, "data"));
}

void
karst_tiled_read_layer (const KarstImport *import, const KarstJson *layer, KarstGrid *grid)
{
  static const char *const compressions[] = { "", "zlib", "gzip", "zstd", NULL };
  const KarstJson chunks = karst_json_member (layer, "chunks");
  const KarstJson compression = karst_json_member (layer, "compression");
  Reader reader = { import, grid, NULL, 0, FAR_AWAY, FAR_AWAY, -FAR_AWAY, -FAR_AWAY };

  if (g_str_equal (karst_json_get_string_or (layer, "encoding", ""), "base64"))
    reader.compression = compressions[karst_json_exists (&compression)
                                          ? karst_json_choice (&compression, compressions)
                                          : 0];
  if (!karst_json_exists (&chunks))
    read_chunk (&reader, layer, false);
  for (int i = 0; i < karst_json_length (&chunks, 0, G_MAXINT) && *layer->error == NULL; i++)
    {
      const KarstJson chunk = karst_json_item (&chunks, i);

      read_chunk (&reader, &chunk, true);
    }
}
