/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/spectrum/tape.h"
#include "model/passage.h"
#include "target/files.h"

#define NAME_SIZE        KARST_TAPE_NAME_SIZE
#define MAX_ARCHIVE_TEXT 255
#define PAUSE_MS         1000
#define FIRST_LINE       10

enum
{
  TYPE_PROGRAM = 0,
  TYPE_CODE = 3,
};

enum
{
  FLAG_HEADER = 0x00,
  FLAG_DATA = 0xFF,
};

/* BASIC's keywords. A number is written as VAL "n", which needs no hidden binary form. */
#define VAL       "\xB0"
#define CODE      "\xAF"
#define SCREEN    "\xAA"
#define USR       "\xC0"
#define INK       "\xD9"
#define PAPER     "\xDA"
#define BORDER    "\xE7"
#define LOAD      "\xEF"
#define POKE      "\xF4"
#define RANDOMIZE "\xF9"
#define CLEAR     "\xFD"

/* Gives the seconds that the block takes, with its pause. */
static double
add_block (libspectrum_tape *tape, uint8_t flag, const uint8_t *bytes, size_t size)
{
  libspectrum_tape_block *block = libspectrum_tape_block_alloc (LIBSPECTRUM_TAPE_BLOCK_ROM);
  uint8_t *data = libspectrum_new (uint8_t, size + 2);

  data[0] = flag;
  memcpy (data + 1, bytes, size);
  data[size + 1] = karst_tape_parity (data, size + 1);
  libspectrum_tape_block_set_data (block, data);
  libspectrum_tape_block_set_data_length (block, size + 2);
  libspectrum_tape_block_set_pause (block, PAUSE_MS);
  libspectrum_tape_block_set_pause_tstates (block, KARST_CLOCK_HZ / 1000 * PAUSE_MS);
  libspectrum_tape_append_block (tape, block);
  return (double) libspectrum_tape_block_length (block) / KARST_CLOCK_HZ;
}

static double
add_file (libspectrum_tape *tape, uint8_t type, const char *name, GBytes *bytes, int start,
          size_t last_word)
{
  const size_t size = g_bytes_get_size (bytes);
  const size_t words[] = { size, start, last_word };
  uint8_t header[1 + NAME_SIZE + 2 * G_N_ELEMENTS (words)] = { type };

  karst_text_to_tape_name ((char *) &header[1], name);
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (words); i++)
    header[1 + NAME_SIZE + i] = words[i / 2] >> i % 2 * 8;

  const double seconds = add_block (tape, FLAG_HEADER, header, sizeof header);

  return seconds + add_block (tape, FLAG_DATA, g_bytes_get_data (bytes, NULL), size);
}

/* The POKE points BASIC's printing at a RET, so that “Bytes:” does not spoil the picture. */
static GBytes *
make_loader (const KarstExport *export)
{
  static const char screen[] = LOAD "\"\"" SCREEN ":" POKE VAL "\"23739\"," VAL "\"111\":";
  GString *line = g_string_new (NULL);

  g_string_printf (line,
                   BORDER VAL "\"0\":" PAPER VAL "\"0\":" INK VAL "\"7\":" CLEAR VAL
                              "\"%d\":%s" LOAD "\"\"" CODE ":" RANDOMIZE USR VAL "\"%d\"\r",
                   karst_game_clear_address (),
                   karst_export_get_screen (export)->present ? screen : "", export->entry);
  g_string_prepend_len (line, (const char[]){ 0, FIRST_LINE, (char) line->len, 0 }, 4);
  return g_string_free_to_bytes (line);
}

/* A .tzx describes itself in ISO 8859-1. */
static char *
make_archive_text (KarstExport *export, const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
  g_autofree char *bytes =
      g_convert_with_fallback (composed, -1, "ISO-8859-1", "UTF-8", "?", NULL, NULL, NULL);
  char *kept = libspectrum_new (char, MAX_ARCHIVE_TEXT + 1);

  g_strlcpy (kept, bytes, MAX_ARCHIVE_TEXT + 1);
  for (char *c = kept; *c != '\0'; c++)
    *c = g_unichar_iscntrl ((guchar) *c) ? ' ' : *c;

  g_autofree char *shown = g_convert (kept, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);

  if (!g_str_equal (shown, composed))
    g_ptr_array_add (export->notes,
                     g_strdup_printf (_ ("A .tzx describes itself in a line of western European "
                                         "letters, so there “%s” becomes “%s”."),
                                      text, shown));
  return kept;
}

static void
add_archive_info (libspectrum_tape *tape, KarstExport *export)
{
  const KarstProject *project = export->project;
  enum
  {
    ID_TITLE = 0,
    ID_AUTHOR = 2,
  };
  const char *const texts[] = { project->title, project->author };
  const size_t count = *project->author != '\0' ? 2 : 1;
  libspectrum_tape_block *block =
      libspectrum_tape_block_alloc (LIBSPECTRUM_TAPE_BLOCK_ARCHIVE_INFO);
  int *ids = libspectrum_new (int, count);
  char **strings = libspectrum_new (char *, count);

  for (size_t i = 0; i < count; i++)
    {
      ids[i] = i == 0 ? ID_TITLE : ID_AUTHOR;
      strings[i] = make_archive_text (export, texts[i]);
    }
  libspectrum_tape_block_set_count (block, count);
  libspectrum_tape_block_set_ids (block, ids);
  libspectrum_tape_block_set_texts (block, strings);
  libspectrum_tape_append_block (tape, block);
}

static char *
name_file (const KarstExport *export, const KarstExportBlock *block, const char *title)
{
  if (block->part == KARST_PART_BLOCK)
    return g_strdup_printf ("level %d", block->number + 1);
  if (block->number == TITLE_FILE)
    return g_strdup (karst_screen_ids[KARST_SCREEN_TITLE]);
  if (block->number == ENDING_FILE)
    return g_strdup (karst_screen_ids[KARST_SCREEN_ENDING]);
  if (block->part == KARST_PART_GAME)
    return block->number != 0 ? g_strdup_printf ("bank %d", block->number) : g_strdup (title);
  if (block->part == KARST_PART_MAP)
    return g_strdup (export->project->levels[export->options.level].name);
  return g_strdup (karst_part_id (block->part));
}

static void
note_name (KarstExport *export, const char *name)
{
  g_autofree char *change = karst_text_describe_tape_name (name);

  if (change != NULL)
    g_ptr_array_add (export->notes, g_strconcat (change, ".", NULL));
}

libspectrum_tape *
karst_export_make_tape (KarstExport *export, GError **error)
{
  const KarstProject *project = export->project;
  const char *own = karst_project_get_tape_name (project);
  const char *title = *own != '\0' ? own : karst_part_id (KARST_PART_GAME);

  if (karst_export_is_patch (export))
    {
      g_autoptr (GBytes) patched = karst_export_patch (export, error);

      if (patched != NULL && karst_spectrum_is_tape (karst_spectrum_identify (patched)))
        return karst_spectrum_read_tape (patched, error);
      if (patched != NULL)
        g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                     _ ("the base is a snapshot, so the game can only be .szx, .z80 or .sna"));
      return NULL;
    }
  if (!karst_export_add_blocks (export, error))
    return NULL;

  libspectrum_tape *tape = karst_spectrum_new_tape ();

  if (export->format == &karst_format_tzx)
    add_archive_info (tape, export);
  if (export->entry != 0)
    {
      g_autoptr (GBytes) loader = make_loader (export);

      add_file (tape, TYPE_PROGRAM, title, loader, FIRST_LINE, g_bytes_get_size (loader));
    }
  for (guint i = 0; i < export->blocks->len; i++)
    {
      KarstExportBlock *block = export->blocks->pdata[i];
      g_autofree char *name = name_file (export, block, title);

      if (block->part == KARST_PART_GAME || block->part == KARST_PART_MAP)
        note_name (export, name);
      block->seconds = add_file (tape, TYPE_CODE, name, block->bytes, block->address, block->tag);
    }
  return tape;
}
