/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An input script: the keys held on each tick. Replays are saved in this form.
 *
 *   start 40,16     # optional: scroll and altitude
 *   12 right+down
 *   1 fire */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "model/key.h"

/* More than a day of play. */
#define KARST_MAX_SCRIPT_TICKS 2500000

typedef struct
{
  bool has_start;
  uint8_t scroll;
  uint8_t altitude;
  GByteArray *keys; /* a byte of KarstKey bits for each tick */
} KarstScript;

KarstScript *karst_script_new (void);
void karst_script_free (KarstScript *script);

/* Errors name the line. */
KarstScript *karst_script_parse (const char *text, GError **error);
char *karst_script_print (const KarstScript *script);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstScript, karst_script_free)
