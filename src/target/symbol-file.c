/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/symbol-file.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"

/* A linker puts a bank's number above the address, as in $03C000. */
#define BANK_SHIFT 16

#define NAME       "(?<name>[a-z_.@?][^\\s:=;|]*+)"
#define DIGITS     "(?<digits>[0-9a-f]++)"
#define EQUALS     ":?\\h*(?:\\hEQU\\h|=)\\h*"
#define REMARK     "\\h*(?:;\\h*(?<constant>const,)?.*)?"
#define LINE(text) "^\\h*+" text "$"

static const char *const forms[] = {
  LINE (NAME EQUALS DIGITS "H" REMARK),                        /* pasmo */
  LINE (NAME EQUALS "(?:0x|\\$)" DIGITS REMARK),               /* sjasmplus and z88dk */
  LINE ("DEF\\h+" NAME "\\h+0x" DIGITS "\\h*"),                /* SDCC's .noi */
  LINE ("(?<digits>[0-9a-f]{8})\\h+" NAME "\\h*[^\\s|]*\\h*"), /* SDCC's .map */
};

static void
add_symbol (GArray *symbols, const GMatchInfo *match)
{
  g_autofree char *name = g_match_info_fetch_named (match, "name");
  g_autofree char *digits = g_match_info_fetch_named (match, "digits");
  g_autofree char *constant = g_match_info_fetch_named (match, "constant");
  const guint64 value = g_ascii_strtoull (digits, NULL, 16);
  const guint64 bank = value >> BANK_SHIFT;
  const uint16_t address = value & UINT16_MAX;

  if (bank >= KARST_RAM_BANKS || (bank > 0 && address < KARST_PAGED_START))
    return;

  const KarstSymbol symbol = { g_intern_string (name), karst_location ((int) bank, address),
                               constant != NULL && *constant != '\0' };

  g_array_append_val (symbols, symbol);
}

static void
add_symbols (GArray *symbols, const char *text, const char *form)
{
  /* Raw, or each search would check the whole text's UTF-8 again. */
  const GRegexCompileFlags flags = G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW;
  g_autoptr (GRegex) regex = g_regex_new (form, flags, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    add_symbol (symbols, match);
}

static gboolean
read_symbols (GArray *symbols, const char *text, GError **error)
{
  /* A number that is cut short is still a number. */
  if (*text != '\0' && !g_str_has_suffix (text, "\n"))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the last line has no end, so the file may be only half written"));
  for (size_t i = 0; i < G_N_ELEMENTS (forms); i++)
    add_symbols (symbols, text, forms[i]);
  return symbols->len > 0
         || karst_fail (error, KARST_ERROR_INVALID,
                        _ ("this has no symbols as pasmo, sjasmplus, z88dk or SDCC write them"));
}

GArray *
karst_symbol_file_parse (GBytes *file, GError **error)
{
  g_autoptr (GArray) symbols = g_array_new (FALSE, FALSE, sizeof (KarstSymbol));
  g_autofree char *text = karst_text_decode (file, error);

  if (text == NULL || !read_symbols (symbols, g_strdelimit (text, "\r\f", '\n'), error))
    return NULL;
  return g_steal_pointer (&symbols);
}
