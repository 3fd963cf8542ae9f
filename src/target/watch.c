/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/watch.h"

#include "base/number.h"

static int
shift_of (const KarstWatch *watch)
{
  return g_bit_nth_lsf (watch->mask, -1);
}

static KarstLocation
locate_byte (const KarstWatch *watch, int index)
{
  return karst_location_beside (watch->address, karst_location_address (watch->address) + index);
}

static int
read_word (const KarstWatch *watch, const KarstMachineState *state)
{
  return state->memory[watch->address] | state->memory[locate_byte (watch, 1)] << 8;
}

int
karst_watch_read (const KarstWatch *watch, const KarstMachineState *state)
{
  const int most = watch->mask >> shift_of (watch);
  const int value = (read_word (watch, state) & watch->mask) >> shift_of (watch);

  if (watch->type == KARST_WATCH_FLAG)
    return value != 0;
  return (watch->type == KARST_WATCH_SIGNED && value > most / 2 ? value - most - 1 : value)
         + watch->add;
}

void
karst_watch_write (const KarstWatch *watch, KarstMachineState *state, int value)
{
  const unsigned word = (read_word (watch, state) & ~watch->mask)
                        | ((unsigned) (value - watch->add) << shift_of (watch) & watch->mask);

  for (int i = 0; i < watch->size; i++)
    if (karst_location_is_ram (locate_byte (watch, i)))
      state->memory[locate_byte (watch, i)] = word >> 8 * i;
}

const char *
karst_watch_value_name (const KarstWatch *watch, int value)
{
  return value >= 0 && value < KARST_MAX_VALUE_NAMES ? watch->names[value] : NULL;
}

char *
karst_watch_print (const KarstWatch *watch, int value)
{
  const char *name = karst_watch_value_name (watch, value);

  if (watch->type == KARST_WATCH_FLAG)
    return g_strdup (value ? "true" : "false");
  return name != NULL ? g_strdup (name) : g_strdup_printf ("%d", value);
}

gboolean
karst_watch_parse (const KarstWatch *watch, const char *text, int *value, GError **error)
{
  const int most = watch->mask >> shift_of (watch);
  const int least = watch->add - (watch->type == KARST_WATCH_SIGNED ? most / 2 + 1 : 0);

  for (*value = 0; *value < KARST_MAX_VALUE_NAMES; ++*value)
    {
      g_autofree char *name = karst_watch_print (watch, *value);

      if (!g_ascii_isdigit (*name) && g_ascii_strcasecmp (name, text) == 0)
        return TRUE;
    }
  return karst_number_parse (text, least, least + most, value, error);
}
