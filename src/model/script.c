/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/script.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "model/level.h"

/* Between words, all of these mean the same, so a script from a spreadsheet reads too. */
#define SEPARATORS " \t+,;\""

KarstScript *
karst_script_new (void)
{
  KarstScript *script = g_new0 (KarstScript, 1);

  script->keys = g_byte_array_new ();
  return script;
}

void
karst_script_free (KarstScript *script)
{
  g_byte_array_unref (script->keys);
  g_free (script);
}

static char *
next_word (char **rest)
{
  return strtok_r (NULL, SEPARATORS, rest);
}

static gboolean
parse_start (KarstScript *script, char **rest, GError **error)
{
  const char *scroll_word = next_word (rest);
  const char *altitude_word = next_word (rest);
  int scroll = 0;
  int altitude = 0;

  if (script->has_start || script->keys->len > 0)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("“start” must come once, before any step"));
  if (altitude_word == NULL || next_word (rest) != NULL)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("write this as “start SCROLL,ALTITUDE”"));
  if (!karst_number_parse (scroll_word, 0, KARST_COLUMNS - 1, &scroll, error)
      || !karst_number_parse (altitude_word, 0, KARST_MAX_ALTITUDE, &altitude, error))
    return FALSE;

  script->has_start = true;
  script->scroll = (uint8_t) scroll;
  script->altitude = (uint8_t) altitude;
  return TRUE;
}

static gboolean
add_key (uint8_t *keys, const char *word, GError **error)
{
  if (g_ascii_strcasecmp (word, "none") == 0)
    return TRUE;

  for (int bit = 0; bit < KARST_N_KEYS; bit++)
    if (g_ascii_strcasecmp (word, karst_key_ids[bit]) == 0)
      {
        *keys |= 1 << bit;
        return TRUE;
      }

  g_autofree char *known = g_strjoinv (", ", (GStrv) karst_key_ids);

  return karst_fail (error, KARST_ERROR_INVALID, _ ("“%s” is not a key; use %s or none"), word,
                     known);
}

static gboolean
parse_step (KarstScript *script, const char *count, char **rest, GError **error)
{
  const guint length = script->keys->len;
  const char *word = next_word (rest);
  uint8_t keys = 0;
  int ticks = 0;

  if (!g_ascii_isdigit (count[0]) || word == NULL)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("write a step as “TICKS KEY+KEY”, or start a comment with #"));
  if (!karst_number_parse (count, 0, KARST_MAX_SCRIPT_TICKS, &ticks, error))
    return FALSE;
  if (length + (guint) ticks > KARST_MAX_SCRIPT_TICKS)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("the script is over the limit of %d ticks"),
                       KARST_MAX_SCRIPT_TICKS);

  for (; word != NULL; word = next_word (rest))
    if (!add_key (&keys, word, error))
      return FALSE;

  if (ticks > 0)
    memset (g_byte_array_set_size (script->keys, length + (guint) ticks)->data + length, keys,
            (size_t) ticks);
  return TRUE;
}

static gboolean
parse_line (KarstScript *script, char *line, GError **error)
{
  char *rest = NULL;

  line[strcspn (line, "#")] = '\0';

  const char *first = strtok_r (line, SEPARATORS, &rest);

  if (first == NULL)
    return TRUE;
  if (g_ascii_strcasecmp (first, "start") == 0)
    return parse_start (script, &rest, error);
  return parse_step (script, first, &rest, error);
}

KarstScript *
karst_script_parse (const char *text, GError **error)
{
  g_autoptr (KarstScript) script = karst_script_new ();

  for (int number = 1; *text != '\0'; number++)
    {
      const size_t length = strcspn (text, "\r\n");
      g_autofree char *line = g_strndup (text, length);

      if (!parse_line (script, line, error))
        {
          g_prefix_error (error, _ ("line %d: "), number);
          return NULL;
        }
      text += length;
      text += *text == '\r';
      text += *text == '\n';
    }
  return g_steal_pointer (&script);
}

static void
print_step (GString *text, guint ticks, uint8_t keys)
{
  char separator = ' ';

  g_string_append_printf (text, "%u", ticks);
  for (int bit = 0; bit < KARST_N_KEYS; bit++)
    if (keys & (1 << bit))
      {
        g_string_append_printf (text, "%c%s", separator, karst_key_ids[bit]);
        separator = '+';
      }
  g_string_append (text, keys == 0 ? " none\n" : "\n");
}

char *
karst_script_print (const KarstScript *script)
{
  const GByteArray *keys = script->keys;
  GString *text = g_string_new (NULL);
  guint from = 0;

  if (script->has_start)
    g_string_append_printf (text, "start %d,%d\n", script->scroll, script->altitude);

  for (guint i = 1; i <= keys->len; i++)
    if (i == keys->len || keys->data[i] != keys->data[from])
      {
        print_step (text, i - from, keys->data[from]);
        from = i;
      }
  return g_string_free (text, FALSE);
}
