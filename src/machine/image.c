/* SPDX-License-Identifier: GPL-2.0-or-later */

#define _GNU_SOURCE /* memmem */

#include "machine/image.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "machine/rom.h"

#define HEADER_SIZE 19
#define TYPE_CODE   3
#define FRAMING     2 /* a block's flag and parity */

/* In a TZX hardware block: a kind of hardware, three of its members, and how the tape runs on one.
 */
#define TZX_COMPUTER      0
#define TZX_48K           1
#define TZX_128K          3
#define TZX_PLUS_2        4
#define TZX_USES_FEATURES 1
#define TZX_DOES_NOT_RUN  3

/* System variables. Typing through them suits the Sinclair ROM and OpenSE alike. */
#define BANKM   23388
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

      KarstCodeBlock code = { 0, size - FRAMING, found + 1 - file, number };

      if (header != NULL && header[1] == TYPE_CODE && !is_header
          && size == (header[12] | header[13] << 8) + 2u)
        {
          code.address = header[14] | header[15] << 8;
          g_array_append_val (image->blocks, code);
        }
      else if (size - FRAMING <= KARST_RAM_SIZE)
        g_array_append_val (image->other_blocks, code);
      header = is_header ? bytes : NULL;
    }
  return TRUE;
}

/* As much of the block as comes before the top of memory. */
static int
loaded_size (const KarstCodeBlock *block)
{
  return MIN (block->size, KARST_MEMORY_SIZE - karst_location_address (block->address));
}

static void
load_blocks (KarstImage *image)
{
  const uint8_t *file = g_bytes_get_data (image->file, NULL);

  memset (image->state.memory, 0, sizeof image->state.memory);
  for (guint i = 0; i < image->blocks->len; i++)
    {
      const KarstCodeBlock *block = &g_array_index (image->blocks, KarstCodeBlock, i);

      memcpy (&image->state.memory[block->address], file + block->offset, loaded_size (block));
    }
}

static bool
names_128k (libspectrum_tape_block *block)
{
  for (size_t i = 0; i < libspectrum_tape_block_count (block); i++)
    {
      const int id = libspectrum_tape_block_ids (block, i);
      const int how = libspectrum_tape_block_values (block, i);

      if (libspectrum_tape_block_types (block, i) == TZX_COMPUTER
          && (((id == TZX_128K || id == TZX_PLUS_2) && how == TZX_USES_FEATURES)
              || (id == TZX_48K && how == TZX_DOES_NOT_RUN)))
        return true;
    }
  return false;
}

/* A loading screen may be loaded over, so it does not count towards what a 48K can hold. */
static KarstModel
model_for_tape (libspectrum_tape *tape)
{
  libspectrum_tape_iterator iterator;
  size_t total = 0;

  for (libspectrum_tape_block *block = libspectrum_tape_iterator_init (&iterator, tape);
       block != NULL; block = libspectrum_tape_iterator_next (&iterator))
    {
      const libspectrum_tape_type type = libspectrum_tape_block_type (block);
      const size_t size =
          karst_tape_block_has_bytes (block) ? libspectrum_tape_block_data_length (block) : 0;

      if (type == LIBSPECTRUM_TAPE_BLOCK_STOP48
          || (type == LIBSPECTRUM_TAPE_BLOCK_HARDWARE && names_128k (block)))
        return KARST_MODEL_128K;
      if (size > HEADER_SIZE && size != KARST_SCREEN_SIZE + FRAMING)
        total += size - FRAMING;
    }
  return total > KARST_RAM_SIZE ? KARST_MODEL_128K : KARST_MODEL_48K;
}

KarstImage *
karst_image_new (GBytes *file, GError **error)
{
  g_autoptr (KarstImage) image = g_new0 (KarstImage, 1);

  image->file = g_bytes_ref (file);
  image->type = karst_spectrum_identify (file);
  image->blocks = g_array_new (FALSE, FALSE, sizeof (KarstCodeBlock));
  image->other_blocks = g_array_new (FALSE, FALSE, sizeof (KarstCodeBlock));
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
  image->state.model = model_for_tape (tape);
  load_blocks (image);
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

KarstImage *
karst_image_copy (const KarstImage *image)
{
  KarstImage *copy = g_memdup2 (image, sizeof *image);

  copy->file = g_bytes_ref (image->file);
  copy->tape = image->tape != NULL ? karst_tape_ref (image->tape) : NULL;
  copy->blocks = g_array_copy (image->blocks);
  copy->other_blocks = g_array_copy (image->other_blocks);
  return copy;
}

void
karst_image_free (KarstImage *image)
{
  g_bytes_unref (image->file);
  g_array_unref (image->blocks);
  g_array_unref (image->other_blocks);
  g_clear_pointer (&image->tape, karst_tape_unref);
  g_free (image);
}

static bool
take_block (GArray *blocks, int number, KarstCodeBlock *block)
{
  for (guint i = 0; i < blocks->len; i++)
    if (g_array_index (blocks, KarstCodeBlock, i).number == number)
      {
        *block = g_array_index (blocks, KarstCodeBlock, i);
        g_array_remove_index (blocks, i);
        return true;
      }
  return false;
}

static int
compare_blocks (gconstpointer a, gconstpointer b)
{
  return ((const KarstCodeBlock *) a)->number - ((const KarstCodeBlock *) b)->number;
}

gboolean
karst_image_place_block (KarstImage *image, int number, KarstLocation location, GError **error)
{
  KarstCodeBlock block;

  if (!take_block (image->blocks, number, &block)
      && !take_block (image->other_blocks, number, &block))
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the tape has no block %d to load"), number);

  block.address = location;
  g_array_append_val (image->blocks, block);
  g_array_sort (image->blocks, compare_blocks);
  load_blocks (image);
  return TRUE;
}

static const KarstCodeBlock *
last_block_at (const KarstImage *image, KarstLocation location)
{
  for (guint i = image->blocks->len; i-- > 0;)
    {
      const KarstCodeBlock *block = &g_array_index (image->blocks, KarstCodeBlock, i);

      if (location >= block->address && location < block->address + loaded_size (block))
        return block;
    }
  return NULL;
}

static GBytes *
patch_snapshot (const KarstImage *image, const uint8_t *memory, GError **error)
{
  g_autofree KarstMachineState *state = g_memdup2 (&image->state, sizeof image->state);

  memcpy (state->memory, memory, sizeof state->memory);
  return karst_spectrum_write_snapshot (state, image->type, error);
}

static GBytes *
patch_tape (const KarstImage *image, const uint8_t *memory, GError **error)
{
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (g_bytes_ref (image->file));

  for (KarstLocation location = 0; location < KARST_N_LOCATIONS; location++)
    {
      const uint8_t change = memory[location] ^ image->state.memory[location];
      const KarstCodeBlock *block = change != 0 ? last_block_at (image, location) : NULL;

      if (change == 0)
        continue;
      if (block == NULL)
        {
          g_autofree char *place = karst_location_print (location);

          g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                       _ ("no block of the tape loads %s, so it cannot be changed"), place);
          return NULL;
        }
      file->data[block->offset + location - block->address] ^= change;
      file->data[block->offset + block->size] ^= change;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&file));
}

GBytes *
karst_image_patch (const KarstImage *image, const uint8_t memory[KARST_N_LOCATIONS], GError **error)
{
  if (memcmp (memory, image->state.memory, KARST_N_LOCATIONS) == 0)
    return g_bytes_ref (image->file);
  return image->tape != NULL ? patch_tape (image, memory, error)
                             : patch_snapshot (image, memory, error);
}

/* All but the ROMs and the model, which stay those of @state. */
static gboolean
restore (KarstMachineState *state, const KarstMachineState *snapshot, GError **error)
{
  const KarstModel model = state->model;
  g_autofree uint8_t *roms = g_memdup2 (state->memory, sizeof state->memory);

  if (karst_hardware (snapshot->model)->banks & ~karst_hardware (model)->banks)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the snapshot is of a 128K, and cannot run on a 48K"));

  *state = *snapshot;
  memcpy (&state->memory[KARST_BASIC_ROM], &roms[KARST_BASIC_ROM], KARST_ROM_SIZE);
  memcpy (&state->memory[KARST_EDITOR_ROM], &roms[KARST_EDITOR_ROM], KARST_ROM_SIZE);
  state->model = model;
  if (model != snapshot->model)
    state->paging = KARST_PAGING_BASIC | KARST_PAGING_LOCK;
  return TRUE;
}

KarstMachine *
karst_image_start (const KarstImage *image, KarstMachineChoice choice, const char *rom_path,
                   GError **error)
{
  g_autoptr (KarstMachine) machine =
      karst_machine_new (karst_machine_choose (choice, image->state.model));
  KarstMachineState *state = karst_machine_get_state (machine);

  if (!karst_rom_install (state, rom_path, error))
    return NULL;
  if (image->tape != NULL)
    karst_machine_insert_tape (machine, image->tape);
  else if (!restore (state, &image->state, error))
    return NULL;
  return g_steal_pointer (&machine);
}

bool
karst_image_attend (const KarstImage *image, KarstMachineState *state)
{
  static const uint8_t command[] = { TOKEN_LOAD, '"', '"', '\r' };

  if (image->tape == NULL)
    return false;

  /* Loaders page by changing this copy of the port, which only the 128K's own editor sets up. */
  if (state->frame == FIRST_KEY_FRAME && state->paging == KARST_PAGING_BASIC)
    state->memory[BANKM] = state->paging;
  for (size_t i = 0; i < sizeof command; i++)
    if (state->frame == FIRST_KEY_FRAME + i * KEY_FRAMES)
      {
        state->memory[LAST_K] = command[i];
        state->memory[FLAGS] |= NEW_KEY;
      }
  return karst_tape_next_block (image->tape, state->deck.pulse) != NULL;
}
