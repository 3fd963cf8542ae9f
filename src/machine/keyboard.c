/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/keyboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

#define SWITCH(bit)  ((KarstSwitches) 1 << (bit))
#define CAPS_SHIFT   SWITCH (0)
#define SYMBOL_SHIFT SWITCH (36)

/* clang-format off */
static const char *const names[] = {
  "CAPS", "Z", "X", "C", "V",   "A", "S", "D", "F", "G",
  "Q", "W", "E", "R", "T",      "1", "2", "3", "4", "5",
  "0", "9", "8", "7", "6",      "P", "O", "I", "U", "Y",
  "ENTER", "L", "K", "J", "H",  "SPACE", "SYMBOL", "M", "N", "B",
  "STICK-RIGHT", "STICK-LEFT", "STICK-DOWN", "STICK-UP", "STICK-FIRE",
};

/* What each key types by itself and with a shift, in the order of the bits; ~ is for nothing. */
static const struct
{
  KarstSwitches shift;
  const char *characters;
} legends[] = {
  { 0,            "~zxcv" "asdfg" "qwert" "12345" "09876"  "poiuy"  "\rlkjh" " ~mnb" },
  { CAPS_SHIFT,   "~ZXCV" "ASDFG" "QWERT" "~~~~~" "\b~~~~" "POIUY"  "~LKJH"  "~~MNB" },
  { SYMBOL_SHIFT, "~:£?/" "~~~~~" "~~~<>" "!@#$%" "_)('&"  "\";~~~" "~=+-^"  "~~.,*" },
};
/* clang-format on */

const char *
karst_switch_name (int bit)
{
  return names[bit];
}

static gboolean
add_switch (const char *name, KarstSwitches *switches, GError **error)
{
  for (size_t bit = 0; bit < G_N_ELEMENTS (names); bit++)
    if (g_ascii_strcasecmp (name, names[bit]) == 0)
      {
        *switches |= SWITCH (bit);
        return TRUE;
      }

  return g_ascii_strcasecmp (name, "NONE") == 0
         || karst_fail (error, KARST_ERROR_INVALID,
                        _ ("“%s” is not a Spectrum key; use a letter, a digit, ENTER, SPACE, CAPS, "
                           "SYMBOL, STICK-LEFT, -RIGHT, -UP, -DOWN or -FIRE, or NONE"),
                        name);
}

gboolean
karst_switches_parse (const char *text, KarstSwitches *switches, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "+", -1);

  *switches = 0;
  for (char **part = parts; *part != NULL; part++)
    if (!add_switch (g_strstrip (*part), switches, error))
      return FALSE;
  return TRUE;
}

KarstSwitches
karst_switches_for_character (gunichar character)
{
  if (character == '~' || character == '\0')
    return 0;

  for (size_t i = 0; i < G_N_ELEMENTS (legends); i++)
    {
      const char *found = g_utf8_strchr (legends[i].characters, -1, character);

      if (found != NULL)
        return legends[i].shift | SWITCH (g_utf8_pointer_to_offset (legends[i].characters, found));
    }
  return 0;
}
