/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/tape.h"

#include <glib/gi18n.h>

#include "base/error.h"

/* The ROM's pulses for a 0 and a 1, in T-states, and how far from them still counts as the same. */
#define ROM_ZERO_PULSE  855
#define ROM_ONE_PULSE   1710
#define SPEED_TOLERANCE 60

/* A tape that loops can play more blocks than it holds. */
#define MAX_PLAYED_BLOCKS 4096
#define MAX_PULSE_TSTATES G_MAXINT32

/* A loader that has its last bit leaves the pause after it, and perhaps one pulse, unplayed. */
#define TRAILING_PULSES 2

#define SYMBOLS(name) libspectrum_tape_generalised_data_symbol_table_##name

const KarstTapeBlock *
karst_tape_next_block (const KarstTape *tape, uint32_t pulse)
{
  for (guint i = 0; i < tape->blocks->len; i++)
    if (g_array_index (tape->blocks, KarstTapeBlock, i).end > pulse + TRAILING_PULSES)
      return &g_array_index (tape->blocks, KarstTapeBlock, i);
  return NULL;
}

bool
karst_tape_block_has_bytes (libspectrum_tape_block *block)
{
  const libspectrum_tape_type type = libspectrum_tape_block_type (block);

  return type == LIBSPECTRUM_TAPE_BLOCK_ROM || type == LIBSPECTRUM_TAPE_BLOCK_TURBO
         || type == LIBSPECTRUM_TAPE_BLOCK_PURE_DATA || type == LIBSPECTRUM_TAPE_BLOCK_DATA_BLOCK;
}

uint8_t
karst_tape_parity (const uint8_t *bytes, size_t size)
{
  uint8_t parity = 0;

  for (size_t i = 0; i < size; i++)
    parity ^= bytes[i];
  return parity;
}

static bool
carries_data (libspectrum_tape_block *block)
{
  const libspectrum_tape_type type = libspectrum_tape_block_type (block);

  return karst_tape_block_has_bytes (block) || type == LIBSPECTRUM_TAPE_BLOCK_RAW_DATA
         || type == LIBSPECTRUM_TAPE_BLOCK_GENERALISED_DATA
         || type == LIBSPECTRUM_TAPE_BLOCK_RLE_PULSE;
}

static bool
are_rom_pulses (int64_t zero, int64_t one)
{
  return ABS (zero - ROM_ZERO_PULSE) <= SPEED_TOLERANCE
         && ABS (one - ROM_ONE_PULSE) <= 2 * SPEED_TOLERANCE;
}

static bool
is_at_rom_speed (libspectrum_tape_block *block)
{
  switch (libspectrum_tape_block_type (block))
    {
    case LIBSPECTRUM_TAPE_BLOCK_ROM:
      return true;
    case LIBSPECTRUM_TAPE_BLOCK_TURBO:
    case LIBSPECTRUM_TAPE_BLOCK_PURE_DATA:
      return are_rom_pulses (libspectrum_tape_block_bit0_length (block),
                             libspectrum_tape_block_bit1_length (block));
    case LIBSPECTRUM_TAPE_BLOCK_DATA_BLOCK:
      return libspectrum_tape_block_bit0_pulse_count (block) == 2
             && libspectrum_tape_block_bit1_pulse_count (block) == 2
             && are_rom_pulses (libspectrum_tape_block_bit0_pulses (block, 0),
                                libspectrum_tape_block_bit1_pulses (block, 0));
    default:
      return false;
    }
}

static void
add_block (KarstTape *tape, libspectrum_tape_block *source)
{
  KarstTapeBlock block = { .end = tape->pulses->len };

  if (is_at_rom_speed (source) && libspectrum_tape_block_data_length (source) > 0)
    block.bytes = g_bytes_new (libspectrum_tape_block_data (source),
                               libspectrum_tape_block_data_length (source));
  g_array_append_val (tape->blocks, block);
}

static void
clear_block (gpointer block)
{
  g_bytes_unref (((KarstTapeBlock *) block)->bytes);
}

/* libspectrum gives each pulse as what happens to the level, and then how long that lasts. */
static bool
next_level (bool level, int flags)
{
  if (flags & (LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW | LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH))
    return flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH;
  return flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE ? level : !level;
}

static bool
has_sound_symbols (libspectrum_tape_block *block)
{
  const libspectrum_tape_generalised_data_symbol_table *pilot = libspectrum_tape_block_pilot_table (
                                                           block),
                                                       *data = libspectrum_tape_block_data_table (
                                                           block);
  const size_t n_pilot = SYMBOLS (symbols_in_block) (pilot),
               n_data = SYMBOLS (symbols_in_block) (data);
  const size_t bits = libspectrum_tape_block_bits_per_data_symbol (block);
  const uint8_t *stream = libspectrum_tape_block_data (block);

  if ((n_pilot > 0 && SYMBOLS (max_pulses) (pilot) == 0) || n_data == 0 || bits == 0
      || SYMBOLS (max_pulses) (data) == 0)
    return false;
  for (size_t i = 0; i < n_pilot; i++)
    if (libspectrum_tape_block_pilot_symbols (block, i) >= SYMBOLS (symbols_in_table) (pilot))
      return false;
  for (size_t at = 0, symbol = 0; at < n_data * bits; at++)
    {
      symbol = (at % bits != 0 ? symbol << 1 : 0) | (stream[at / 8] >> (7 - at % 8) & 1);
      if (symbol >= SYMBOLS (symbols_in_table) (data))
        return false;
    }
  return true;
}

/* libspectrum trusts these counts and indices, and reads out of bounds if they are wrong. */
static bool
is_playable (libspectrum_tape_block *block)
{
  switch (libspectrum_tape_block_type (block))
    {
    case LIBSPECTRUM_TAPE_BLOCK_PULSES:
    case LIBSPECTRUM_TAPE_BLOCK_PULSE_SEQUENCE:
      return libspectrum_tape_block_count (block) > 0;
    case LIBSPECTRUM_TAPE_BLOCK_DATA_BLOCK:
      return libspectrum_tape_block_count (block) == 0
             || (libspectrum_tape_block_bit0_pulse_count (block) > 0
                 && libspectrum_tape_block_bit1_pulse_count (block) > 0);
    case LIBSPECTRUM_TAPE_BLOCK_GENERALISED_DATA:
      return has_sound_symbols (block);
    default:
      return true;
    }
}

static gboolean
check_blocks (libspectrum_tape *source, GError **error)
{
  libspectrum_tape_iterator iterator;
  guint number = 1;

  for (libspectrum_tape_block *block = libspectrum_tape_iterator_init (&iterator, source);
       block != NULL; block = libspectrum_tape_iterator_next (&iterator), number++)
    if (!is_playable (block))
      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("the tape is damaged: block %u cannot be played"), number);
  return TRUE;
}

static gboolean
record (KarstTape *tape, libspectrum_tape *source, GError **error)
{
  bool level = false;
  int flags = 0;

  while (!(flags & LIBSPECTRUM_TAPE_FLAGS_TAPE))
    {
      libspectrum_tape_block *block = libspectrum_tape_current_block (source);
      libspectrum_dword tstates;

      if (tape->pulses->len == KARST_MAX_TAPE_PULSES || tape->blocks->len == MAX_PLAYED_BLOCKS)
        return karst_fail (
            error, KARST_ERROR_LIMIT,
            _ ("the tape never ends, or is over the limit of %d pulses or %d blocks"),
            KARST_MAX_TAPE_PULSES, MAX_PLAYED_BLOCKS);
      if (libspectrum_tape_get_next_edge (&tstates, &flags, source) != LIBSPECTRUM_ERROR_NONE)
        return karst_fail (error, KARST_ERROR_INVALID,
                           _ ("the tape is damaged: it cannot be played past block %u"),
                           tape->blocks->len);

      level = next_level (level, flags);

      const KarstPulse pulse = { MIN (tstates, MAX_PULSE_TSTATES), level };

      g_array_append_val (tape->pulses, pulse);
      if ((flags & LIBSPECTRUM_TAPE_FLAGS_BLOCK) && carries_data (block))
        add_block (tape, block);
    }
  return TRUE;
}

KarstTape *
karst_tape_new (libspectrum_tape *source, GError **error)
{
  g_autoptr (KarstTape) tape = g_atomic_rc_box_new0 (KarstTape);

  tape->pulses = g_array_new (FALSE, FALSE, sizeof (KarstPulse));
  tape->blocks = g_array_new (FALSE, FALSE, sizeof (KarstTapeBlock));
  g_array_set_clear_func (tape->blocks, clear_block);
  return check_blocks (source, error) && record (tape, source, error) ? g_steal_pointer (&tape)
                                                                      : NULL;
}

KarstTape *
karst_tape_ref (KarstTape *tape)
{
  return g_atomic_rc_box_acquire (tape);
}

static void
clear_tape (gpointer data)
{
  KarstTape *tape = data;

  g_array_unref (tape->pulses);
  g_array_unref (tape->blocks);
}

void
karst_tape_unref (KarstTape *tape)
{
  g_atomic_rc_box_release_full (tape, clear_tape);
}
