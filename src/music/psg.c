/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/psg.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

#define SIGNATURE   "PSG\x1A"
#define VERSION_AT  4
#define RATE_AT     5
#define HEADER_SIZE 16

#define FIRST_VERSION_WITH_RATE 10
#define FRAMES_PER_SKIP         4

/* Any other byte is a register, and its value follows. */
enum
{
  MARK_END = 0xFD,
  MARK_SKIP = 0xFE,
  MARK_FRAME = 0xFF,
};

bool
karst_psg_recognise (const uint8_t *data, size_t size)
{
  return size >= strlen (SIGNATURE) && memcmp (data, SIGNATURE, strlen (SIGNATURE)) == 0;
}

static gboolean
fail_cut_short (GError **error)
{
  return karst_fail (error, KARST_ERROR_INVALID, _ ("the recording is damaged: it is cut short"));
}

static gboolean
check_header (const uint8_t *data, size_t size, GError **error)
{
  if (size < HEADER_SIZE)
    return fail_cut_short (error);
  if (data[VERSION_AT] >= FIRST_VERSION_WITH_RATE && data[RATE_AT] != 0
      && data[RATE_AT] != KARST_SCORE_RATE)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the recording has %d frames a second, and a Spectrum plays %d"),
                       data[RATE_AT], KARST_SCORE_RATE);
  return TRUE;
}

static gboolean
check_register (int number, size_t at, GError **error)
{
  if (number >= 2 * KARST_AY_N_REGISTERS)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the recording is damaged: byte %zu names register %d"), at, number);
  if (number >= KARST_AY_N_REGISTERS)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the tune is for two AY chips (TurboSound), and a Spectrum has one"));
  return TRUE;
}

/* A mark opens a frame, and so closes the one before. What comes before the first belongs to it. */
typedef struct
{
  KarstScore *score;
  KarstScoreFrame frame;
  bool is_open;
} Log;

static gboolean
open_frames (Log *log, int count, GError **error)
{
  for (int i = 0; i < count; i++)
    {
      if (log->is_open)
        {
          karst_score_append (log->score, log->frame);
          log->frame.registers[KARST_AY_SHAPE] = KARST_SHAPE_KEPT;
        }
      log->is_open = true;
    }
  return karst_score_check_length (log->score->frames->len, error);
}

static gboolean
read_pair (Log *log, const uint8_t *data, size_t at, GError **error)
{
  const uint8_t first = data[at], second = data[at + 1];

  if (first == MARK_SKIP)
    return open_frames (log, second * FRAMES_PER_SKIP, error);
  if (first <= KARST_AY_SHAPE)
    log->frame.registers[first] = second;
  return check_register (first, at, error);
}

static gboolean
read_log (Log *log, const uint8_t *data, size_t size, GError **error)
{
  gboolean ok = TRUE;

  for (size_t at = HEADER_SIZE; ok && at < size && data[at] != MARK_END; at++)
    if (data[at] == MARK_FRAME)
      ok = open_frames (log, 1, error);
    else if (at + 1 == size)
      ok = fail_cut_short (error);
    else
      ok = read_pair (log, data, at++, error);
  return ok && open_frames (log, 1, error);
}

KarstScore *
karst_psg_read (const uint8_t *data, size_t size, GError **error)
{
  g_autoptr (KarstScore) score = karst_score_new ();
  Log log = { .score = score, .frame.registers[KARST_AY_SHAPE] = KARST_SHAPE_KEPT };

  if (!check_header (data, size, error) || !read_log (&log, data, size, error))
    return NULL;
  if (score->frames->len == 0)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("the recording is empty"));
      return NULL;
    }
  return g_steal_pointer (&score);
}
