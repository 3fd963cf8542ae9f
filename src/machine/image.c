/* SPDX-License-Identifier: GPL-2.0-or-later */

#define _GNU_SOURCE /* memmem */

#include "machine/image.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"

#define HEADER_SIZE 19
#define TYPE_CODE   3

/* System variables. Typing through them suits the Sinclair ROM and OpenSE alike. */
#define LAST_K  23560
#define FLAGS   23611
#define NEW_KEY 0x20

#define TOKEN_LOAD      239
#define FIRST_KEY_FRAME 100
#define KEY_FRAMES      10

const char *const karst_image_suffixes[] = { "tap", "tzx", "pzx", "z80", "sna", "szx", NULL };

static gboolean
read_blocks (KarstImage *image, libspectrum_tape *tape, GError **error)
{
  size_t file_size, at = 0;
  const uint8_t *file = g_bytes_get_data (image->file, &file_size);
  const uint8_t *header = NULL;
  libspectrum_tape_iterator iterator;
  int number = 0;

  for (libspectrum_tape_block *block = libspectrum_tape_iterator_init (&iterator, tape);
       block != NULL; block = libspectrum_tape_iterator_next (&iterator))
    {
      if (!karst_tape_block_has_bytes (block) || libspectrum_tape_block_data_length (block) < 2)
        continue;

      const uint8_t *bytes = libspectrum_tape_block_data (block);
      const size_t size = libspectrum_tape_block_data_length (block);
      const uint8_t *found = memmem (file + at, file_size - at, bytes, size);
      const bool is_header = size == HEADER_SIZE && bytes[0] == 0;

      number++;
      if ((is_header || header != NULL) && karst_tape_parity (bytes, size) != 0
          && libspectrum_tape_block_type (block) == LIBSPECTRUM_TAPE_BLOCK_ROM)
        return karst_fail (error, KARST_ERROR_INVALID,
                           _ ("the tape is damaged: block %d fails its checksum"), number);
      if (found == NULL)
        continue;
      at = found + size - file;

      if (header != NULL && header[1] == TYPE_CODE && !is_header
          && size == (header[12] | header[13] << 8) + 2u)
        {
          const KarstCodeBlock code = { header[14] | header[15] << 8, size - 2, found + 1 - file };

          g_array_append_val (image->blocks, code);
          memcpy (&image->state.memory[code.address], bytes + 1,
                  MIN (code.size, KARST_MEMORY_SIZE - code.address));
        }
      header = is_header ? bytes : NULL;
    }
  return TRUE;
}

KarstImage *
karst_image_new (GBytes *file, GError **error)
{
  g_autoptr (KarstImage) image = g_new0 (KarstImage, 1);

  image->file = g_bytes_ref (file);
  image->type = karst_spectrum_identify (file);
  image->blocks = g_array_new (FALSE, FALSE, sizeof (KarstCodeBlock));
  if (image->type == LIBSPECTRUM_ID_UNKNOWN)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                   _ ("this is not a whole .tap, .tzx, .pzx, .z80, .sna or .szx file"));
      return NULL;
    }
  if (!karst_spectrum_is_tape (image->type))
    return karst_spectrum_read_snapshot (file, &image->state, error) ? g_steal_pointer (&image)
                                                                     : NULL;

  g_autoptr (libspectrum_tape) tape = karst_spectrum_read_tape (file, error);

  if (tape == NULL || !read_blocks (image, tape, error)
      || (image->tape = karst_tape_new (tape, error)) == NULL)
    return NULL;
  return g_steal_pointer (&image);
}

KarstImage *
karst_image_load (const char *path, GError **error)
{
  g_autoptr (GBytes) file = karst_file_read (path, error);
  KarstImage *image = file != NULL ? karst_image_new (file, error) : NULL;

  if (file != NULL && image == NULL)
    karst_file_prefix_error (error, path);
  return image;
}

void
karst_image_free (KarstImage *image)
{
  g_bytes_unref (image->file);
  g_array_unref (image->blocks);
  g_clear_pointer (&image->tape, karst_tape_unref);
  g_free (image);
}

static const KarstCodeBlock *
last_block_at (const KarstImage *image, int address)
{
  for (guint i = image->blocks->len; i-- > 0;)
    {
      const KarstCodeBlock *block = &g_array_index (image->blocks, KarstCodeBlock, i);

      if (address >= block->address && address < block->address + block->size)
        return block;
    }
  return NULL;
}

GBytes *
karst_image_patch (const KarstImage *image, const uint8_t memory[KARST_MEMORY_SIZE], GError **error)
{
  if (memcmp (memory, image->state.memory, KARST_MEMORY_SIZE) == 0)
    return g_bytes_ref (image->file);
  if (image->tape == NULL)
    {
      g_autofree KarstMachineState *state = g_memdup2 (&image->state, sizeof image->state);

      memcpy (state->memory, memory, KARST_MEMORY_SIZE);
      return karst_spectrum_write_snapshot (state, image->type, error);
    }

  g_autoptr (GByteArray) file = g_bytes_unref_to_array (g_bytes_ref (image->file));

  for (int address = 0; address < KARST_MEMORY_SIZE; address++)
    {
      const uint8_t change = memory[address] ^ image->state.memory[address];
      const KarstCodeBlock *block = change != 0 ? last_block_at (image, address) : NULL;

      if (change == 0)
        continue;
      if (block == NULL)
        {
          g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                       _ ("no block of the tape loads $%04X, so it cannot be changed"), address);
          return NULL;
        }
      file->data[block->offset + address - block->address] ^= change;
      file->data[block->offset + block->size] ^= change;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&file));
}

static GBytes *
read_rom (const char *path, GError **error)
{
  g_autofree char *installed = NULL;

  for (const char *const *folder = g_get_system_data_dirs (); path == NULL && *folder != NULL;
       folder++)
    {
      g_free (installed);
      installed = g_build_filename (*folder, "spectrum-roms", "opense.rom", NULL);
      if (g_file_test (installed, G_FILE_TEST_EXISTS))
        path = installed;
    }
  if (path == NULL)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_NO_ROM,
                   _ ("there is no ROM to run it with; install OpenSE BASIC, or choose a 48K ROM "
                      "file"));
      return NULL;
    }

  g_autoptr (GBytes) rom = karst_file_read (path, error);

  if (rom == NULL || g_bytes_get_size (rom) == KARST_ROM_SIZE)
    return g_steal_pointer (&rom);
  g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
               _ ("a 48K ROM has %d bytes, and this file has %zu"), KARST_ROM_SIZE,
               g_bytes_get_size (rom));
  karst_file_prefix_error (error, path);
  return NULL;
}

KarstMachine *
karst_image_start (const KarstImage *image, const char *rom_path, GError **error)
{
  g_autoptr (GBytes) rom = read_rom (rom_path, error);

  if (rom == NULL)
    return NULL;

  KarstMachine *machine = karst_machine_new (g_bytes_get_data (rom, NULL));
  KarstMachineState *state = karst_machine_get_state (machine);

  if (image->tape != NULL)
    karst_machine_insert_tape (machine, image->tape);
  else
    {
      *state = image->state;
      memcpy (state->memory, g_bytes_get_data (rom, NULL), KARST_ROM_SIZE);
    }
  return machine;
}

bool
karst_image_attend (const KarstImage *image, KarstMachineState *state)
{
  static const uint8_t command[] = { TOKEN_LOAD, '"', '"', '\r' };

  if (image->tape == NULL)
    return false;
  for (size_t i = 0; i < sizeof command; i++)
    if (state->frame == FIRST_KEY_FRAME + i * KEY_FRAMES)
      {
        state->memory[LAST_K] = command[i];
        state->memory[FLAGS] |= NEW_KEY;
      }
  return karst_tape_next_block (image->tape, state->deck.pulse) != NULL;
}
