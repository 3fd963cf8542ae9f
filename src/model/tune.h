/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A piece of music, as the designer gave it. */

#pragma once

#include <stddef.h>
#include <stdint.h>

#define KARST_MAX_TUNES      34 /* one for each level, the title and the ending */
#define KARST_MAX_TUNE_NOTES 32768
#define KARST_MAX_TUNE_FILE  (1 << 20)

/* The tunes of these names play there. */
#define KARST_TITLE_TUNE  "title"
#define KARST_ENDING_TUNE "ending"

/* Notes may have mistakes in them. With a file, they are only for the beeper. */
typedef struct
{
  const char *name;    /* interned; not empty, and no other tune's in any letter case */
  const char *notes;   /* on the project's shelf, or NULL */
  const uint8_t *file; /* likewise: a .pt3 or a .psg */
  size_t file_size;
} KarstTune;

static inline const char *
karst_tune_get_notes (const KarstTune *tune)
{
  return tune->notes != NULL ? tune->notes : "";
}
