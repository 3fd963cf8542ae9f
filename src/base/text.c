/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/text.h"

#include <glib/gi18n.h>
#include <string.h>

#define POUND_CODE     0x60
#define COPYRIGHT_CODE 0x7F

char *
karst_text_to_ascii (const char *text)
{
  char *ascii = g_str_to_ascii (text, "C");

  for (char *c = ascii; *c != '\0'; c++)
    *c = g_ascii_isprint (*c) ? *c : ' ';
  return ascii;
}

void
karst_text_to_capitals (char *out, size_t size, const char *text)
{
  g_autofree char *ascii = karst_text_to_ascii (text);

  memset (out, 0, size);
  for (size_t i = 0; i + 1 < size && ascii[i] != '\0'; i++)
    out[i] = g_ascii_toupper (ascii[i]) <= '_' ? g_ascii_toupper (ascii[i]) : ' ';
}

gunichar
karst_text_from_spectrum (int code)
{
  if (code == POUND_CODE)
    return L'£';
  return code == COPYRIGHT_CODE ? L'©' : (gunichar) code;
}

static void
append_for_spectrum (GString *codes, gunichar character)
{
  char text[8] = "";

  g_unichar_to_utf8 (character, text);

  g_autofree char *likeness = karst_text_to_ascii (text);

  if (character == L'£' || character == L'©')
    g_string_append_c (codes, character == L'£' ? POUND_CODE : COPYRIGHT_CODE);
  else if (character == '?' || *likeness != '?')
    g_string_append (codes, g_strdelimit (likeness, "`", '\''));
}

/* Not padded. */
static char *
make_tape_name (const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
  g_autoptr (GString) codes = g_string_new (NULL);

  for (const char *c = composed; *c != '\0'; c = g_utf8_next_char (c))
    append_for_spectrum (codes, g_utf8_get_char (c));
  return g_strchomp (g_strndup (codes->str, KARST_TAPE_NAME_SIZE));
}

void
karst_text_to_tape_name (char name[KARST_TAPE_NAME_SIZE], const char *text)
{
  g_autofree char *codes = make_tape_name (text);

  memset (name, ' ', KARST_TAPE_NAME_SIZE);
  for (int i = 0; codes[i] != '\0'; i++)
    name[i] = codes[i];
}

char *
karst_text_describe_tape_name (const char *text)
{
  g_autofree char *codes = make_tape_name (text), *wanted = g_strchomp (g_strdup (text));
  g_autoptr (GString) shown = g_string_new (NULL);

  for (const char *code = codes; *code != '\0'; code++)
    g_string_append_unichar (shown, karst_text_from_spectrum (*code));
  if (g_str_equal (shown->str, wanted))
    return NULL;
  return g_strdup_printf (
      _ ("A name on a tape is at most %d of the Spectrum’s own characters, so “%s” becomes “%s”"),
      KARST_TAPE_NAME_SIZE, text, shown->str);
}

char *
karst_text_capitalise (const char *message)
{
  const size_t word = strcspn (message, " ");
  GString *text = g_string_new (NULL);

  if (word > 0 && strcspn (message, "./:") >= word)
    {
      g_string_append_unichar (text, g_unichar_toupper (g_utf8_get_char (message)));
      message = g_utf8_next_char (message);
    }
  return g_string_free (g_string_append (text, message), FALSE);
}

int
karst_text_line_at (const char *text, const char *place)
{
  int line = 1;

  for (; text < place; text++)
    line += *text == '\n';
  return line;
}
