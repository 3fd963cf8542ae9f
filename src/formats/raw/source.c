/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Blobs as source code: assembler, and a C header. */

#include <glib/gi18n.h>

#include "formats/export.h"

#define BYTES_A_LINE 16

static void
append_bytes (GString *text, GBytes *blob, const char *start, const char *prefix, const char *end)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (blob, &size);

  for (size_t i = 0; i < size; i++)
    {
      g_string_append_printf (text, "%s%s%02X", i % BYTES_A_LINE == 0 ? start : ",", prefix,
                              bytes[i]);
      if ((i + 1) % BYTES_A_LINE == 0 || i + 1 == size)
        g_string_append (text, end);
    }
}

static GBytes *
write_asm (KarstExport *export, GError **error)
{
  g_autofree char *description = karst_export_describe (export);

  if (!karst_export_add_blocks (export, error))
    return NULL;

  GString *text = g_string_new (NULL);

  g_string_printf (text, "; %s\n\n\torg $%04X\n", description,
                   ((KarstExportBlock *) export->blocks->pdata[0])->address);
  for (guint i = 0; i < export->blocks->len; i++)
    {
      const KarstExportBlock *block = export->blocks->pdata[i];
      g_autofree char *name = karst_export_block_name (export, block);

      g_string_append_printf (text, "\n%s:\n", name);
      append_bytes (text, block->bytes, "\tdefb ", "$", "\n");
    }
  return g_string_free_to_bytes (text);
}

static GBytes *
write_header (KarstExport *export, GError **error)
{
  g_autofree char *description = karst_export_describe (export);

  if (!karst_export_add_blocks (export, error))
    return NULL;

  GString *text = g_string_new (NULL);

  g_string_printf (text, "/* %s */\n", description);
  for (guint i = 0; i < export->blocks->len; i++)
    {
      const KarstExportBlock *block = export->blocks->pdata[i];
      g_autofree char *name = karst_export_block_name (export, block);
      g_autofree char *macro = g_ascii_strup (name, -1);

      /* Each blob has its own guard, since the headers of two levels hold the same tiles. */
      g_string_append_printf (text,
                              "\n#ifndef %s_ADDRESS\n#define %s_ADDRESS 0x%04X\n"
                              "const unsigned char %s[%zu] = {\n",
                              macro, macro, block->address, name, g_bytes_get_size (block->bytes));
      append_bytes (text, block->bytes, "  ", "0x", ",\n");
      g_string_append (text, "};\n#endif\n");
    }
  return g_string_free_to_bytes (text);
}

const KarstFormat karst_format_asm = {
  .extension = "asm",
  .title = N_ ("Assembler source"),
  .flags = KARST_FORMAT_ADDRESS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_BLOB_PARTS | KARST_PARTS (RULES),
  .write = write_asm,
};

const KarstFormat karst_format_header = {
  .extension = "h",
  .title = N_ ("C header"),
  .flags = KARST_FORMAT_ADDRESS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_BLOB_PARTS | KARST_PARTS (RULES),
  .write = write_header,
};
