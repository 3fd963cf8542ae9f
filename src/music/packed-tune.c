/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/packed-tune.h"

#include <string.h>

#include "model/shelf.h"
#include "music/performance.h"
#include "music/psg.h"
#include "music/pt3.h"

#define N_MEMOS (2 * KARST_MAX_TUNES)

/* Equal data on shelves has one address, which stays its own for as long as a shelf holds it. */
typedef struct
{
  KarstShelf *shelf;
  const char *notes;
  const uint8_t *file;
  KarstPackedTune *packed;
} Memo;

static struct
{
  GMutex lock;
  Memo memos[N_MEMOS];
  int oldest;
} memory;

static KarstScore *
read_file (const KarstTune *tune, GError **error)
{
  return karst_psg_recognise (tune->file, tune->file_size)
             ? karst_psg_read (tune->file, tune->file_size, error)
             : karst_pt3_read (tune->file, tune->file_size, error);
}

static void
pack (KarstPackedTune *packed, const KarstTune *tune)
{
  g_autoptr (KarstNotation) notation =
      karst_notation_parse (karst_tune_get_notes (tune), NULL, &packed->error);

  if (notation == NULL)
    return;

  g_autoptr (KarstScore) score =
      tune->file != NULL ? read_file (tune, &packed->error) : karst_perform_on_ay (notation);

  if (score == NULL
      || !karst_phrases_init (&packed->phrases, score, KARST_MAX_PACKED_TUNE, &packed->error))
    return;
  packed->melody = karst_perform_on_beeper (notation);
  packed->n_frames = (int) score->frames->len;
}

static KarstPackedTune *
recall (const KarstTune *tune)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);

  for (const Memo *memo = memory.memos; memo < memory.memos + N_MEMOS; memo++)
    if (memo->packed != NULL && memo->notes == tune->notes && memo->file == tune->file)
      return g_atomic_rc_box_acquire (memo->packed);
  return NULL;
}

static void
remember (const KarstTune *tune, KarstPackedTune *packed)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&memory.lock);
  Memo *memo = &memory.memos[memory.oldest];

  memory.oldest = (memory.oldest + 1) % N_MEMOS;
  g_clear_pointer (&memo->shelf, karst_shelf_unref);
  g_clear_pointer (&memo->packed, karst_packed_tune_unref);
  memo->notes = karst_shelf_put (&memo->shelf, tune->notes,
                                 tune->notes != NULL ? strlen (tune->notes) + 1 : 0);
  memo->file = karst_shelf_put (&memo->shelf, tune->file, tune->file_size);
  memo->packed = g_atomic_rc_box_acquire (packed);
}

KarstPackedTune *
karst_tune_pack (const KarstTune *tune)
{
  KarstPackedTune *packed = recall (tune);

  if (packed == NULL)
    {
      packed = g_atomic_rc_box_new0 (KarstPackedTune);
      pack (packed, tune);
      remember (tune, packed);
    }
  return packed;
}

static void
clear_packed (gpointer data)
{
  KarstPackedTune *packed = data;

  g_clear_error (&packed->error);
  karst_phrases_clear (&packed->phrases);
  g_clear_pointer (&packed->melody, g_bytes_unref);
}

void
karst_packed_tune_unref (KarstPackedTune *packed)
{
  g_atomic_rc_box_release_full (packed, clear_packed);
}
