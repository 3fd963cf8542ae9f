/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A variable of an engine. The inspectors look for the ids level (from 1), scroll, facing (1 is
 * right), altitude, fuel, fuel_accumulator, shield, shield_accumulator and lives; a profile may
 * lack any of them, and have others. */

#pragma once

#include "machine/machine.h"

typedef enum
{
  KARST_WATCH_UNSIGNED,
  KARST_WATCH_SIGNED,
  KARST_WATCH_FLAG, /* 0 or 1, shown as false or true */
} KarstWatchType;

#define KARST_MAX_VALUE_NAMES 16

/* Plain data: its strings are interned. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  KarstLocation address;
  uint8_t size;  /* 1 or 2 bytes, low byte first */
  uint16_t mask; /* the bits that count, which are shifted down */
  int add;
  KarstWatchType type;
  const char *names[KARST_MAX_VALUE_NAMES]; /* of the values 0, 1, 2... */
} KarstWatch;

int karst_watch_read (const KarstWatch *watch, const KarstMachineState *state);
void karst_watch_write (const KarstWatch *watch, KarstMachineState *state, int value);

/* A number, the value's name, "true" or "false". */
char *karst_watch_print (const KarstWatch *watch, int value);
gboolean karst_watch_parse (const KarstWatch *watch, const char *text, int *value, GError **error);

/* NULL if the value has no name. */
const char *karst_watch_value_name (const KarstWatch *watch, int value);
