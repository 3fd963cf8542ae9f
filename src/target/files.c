/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/files.h"

#include <glib/gi18n.h>

#include "z80/engine-image.h"
#include "z80/memory.h"

/* Only a game that asks for the tape anyway takes pictures from it. The title is there for a 48K
 * that opens with it: a 128K has it in a bank. */
static bool
is_on_tape (const KarstPack *pack, int picture)
{
  const uint8_t home = pack->cartridge.pictures[picture].home;

  return pack->cartridge.is_by_level && home != HOME_RESIDENT
         && (picture == PICTURE_ENDING || (home != HOME_TAPE && pack->launch.mode == LAUNCH_TITLE));
}

static KarstGameFile
get_game_file (const KarstPack *pack)
{
  g_autofree KarstMachineState *state = g_new0 (KarstMachineState, 1);

  karst_pack_install (pack, state);
  state->memory[ENGINE_CARTRIDGE + offsetof (Cartridge, title_is_next)] =
      is_on_tape (pack, PICTURE_TITLE);
  return (KarstGameFile){
    .kind = KARST_FILE_GAME,
    .address = pack->lowest,
    .tag = USUAL_TAG,
    .bytes = g_bytes_new (&state->memory[pack->lowest], pack->link.end - pack->lowest),
  };
}

/* As src/z80/tape.s checks it. */
static void
append_checksum (GByteArray *bytes, uint16_t tag)
{
  uint16_t crc = tag;

  for (guint i = 0; i < bytes->len; i++)
    {
      crc ^= bytes->data[i] << 8;
      for (int bit = 0; bit < 8; bit++)
        crc = crc << 1 ^ (crc & 0x8000 ? CRC_POLYNOMIAL : 0);
    }

  const uint8_t end[CHECKSUM_SIZE] = { crc >> 8, crc & 0xFF };

  g_byte_array_append (bytes, end, sizeof end);
}

/* Takes over @bytes. */
static KarstGameFile
seal (const KarstPack *pack, KarstFileKind kind, int number, GByteArray *bytes)
{
  KarstGameFile file = {
    .kind = kind,
    .number = number,
    .tag = pack->cartridge.stamp + (kind == KARST_FILE_LEVEL ? FIRST_LEVEL_FILE : 0) + number,
  };

  append_checksum (bytes, file.tag);
  file.address = MEMORY_END - bytes->len;
  file.bytes = g_byte_array_free_to_bytes (bytes);
  return file;
}

static KarstGameFile
get_bank_file (const KarstPack *pack, int bank)
{
  const int used = pack->bank_used[bank];
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, &pack->memory[karst_location (bank, MEMORY_END - used)],
                       used - CHECKSUM_SIZE);
  return seal (pack, KARST_FILE_BANK, bank, bytes);
}

KarstGameFile
karst_pack_get_level_file (const KarstPack *pack, int index)
{
  const GByteArray *tiles = pack->cargo.tile_sets[pack->cargo.set_of_level[index]];
  const GByteArray *level = pack->cargo.levels[index];
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, tiles->data, tiles->len);
  g_byte_array_append (bytes, level->data, level->len);
  return seal (pack, KARST_FILE_LEVEL, index, bytes);
}

static KarstGameFile
get_picture_file (const KarstPack *pack, int picture, KarstFileKind kind, int number)
{
  const GByteArray *bytes = pack->cargo.pictures[picture];

  return seal (pack, kind, number,
               g_byte_array_append (g_byte_array_new (), bytes->data, bytes->len));
}

bool
karst_pack_leaves_out (const KarstPack *pack, int picture)
{
  return pack->cartridge.pictures[picture].home != HOME_RESIDENT && !is_on_tape (pack, picture);
}

char *
karst_pack_describe_picture (const KarstPack *pack, int picture)
{
  const bool is_banked = pack->cartridge.pictures[picture].home != HOME_TAPE;
  const char *title = karst_screen_title (KARST_SCREEN_OF_PICTURE (picture));
  const int lack = (int) pack->cargo.pictures[picture]->len - (pack->lowest - pack->floor);

  if (is_on_tape (pack, picture) && picture == PICTURE_TITLE)
    return g_strdup_printf (_ ("%s: a 48K loads this from the tape, and shows it only until the "
                               "first game. It needs %d more bytes to stay."),
                            title, lack);
  if (is_on_tape (pack, picture))
    return g_strdup_printf (_ ("%s: a machine that loads levels from the tape loads this after the "
                               "last. It needs %d more bytes to stay in a 48K."),
                            title, lack);
  return g_strdup_printf (is_banked ? _ ("%s: left out on a 48K, which needs %d more bytes for it.")
                                    : _ ("%s: left out on every machine. It needs %d more bytes."),
                          title, lack);
}

void
karst_pack_describe_pictures (const KarstPack *pack, GPtrArray *sentences)
{
  for (int i = 0; i < N_SCREEN_PICTURES; i++)
    if (pack->cartridge.pictures[i].home != HOME_RESIDENT)
      g_ptr_array_add (sentences, karst_pack_describe_picture (pack, i));
}

static void
append (GArray *files, KarstGameFile file)
{
  g_array_append_val (files, file);
}

static void
clear_file (gpointer file)
{
  g_bytes_unref (((KarstGameFile *) file)->bytes);
}

GArray *
karst_pack_list_files (const KarstPack *pack)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (KarstGameFile));

  g_array_set_clear_func (files, clear_file);
  append (files, get_game_file (pack));
  if (is_on_tape (pack, PICTURE_TITLE))
    append (files, get_picture_file (pack, PICTURE_TITLE, KARST_FILE_TITLE, TITLE_FILE));
  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    if (pack->bank_used[bank] > 0)
      append (files, get_bank_file (pack, bank));
  for (int i = 0; i < pack->cargo.n_levels; i++)
    if (pack->whereabouts[i].level_home != HOME_RESIDENT)
      append (files, karst_pack_get_level_file (pack, i));
  if (is_on_tape (pack, PICTURE_ENDING))
    append (files, get_picture_file (pack, PICTURE_ENDING, KARST_FILE_ENDING, ENDING_FILE));
  return files;
}

int
karst_game_clear_address (void)
{
  return LOADABLE_AT - 1;
}

int
karst_game_entry (void)
{
  return ENGINE_START;
}
