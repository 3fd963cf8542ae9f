/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/files.h"

#include "z80/engine-image.h"
#include "z80/memory.h"

static KarstGameFile
get_game_file (const KarstPack *pack)
{
  g_autofree KarstMachineState *state = g_new0 (KarstMachineState, 1);

  karst_pack_install (pack, state);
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
  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    if (pack->bank_used[bank] > 0)
      append (files, get_bank_file (pack, bank));
  for (int i = 0; i < pack->cargo.n_levels; i++)
    if (pack->whereabouts[i].level_home != HOME_RESIDENT)
      append (files, karst_pack_get_level_file (pack, i));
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
