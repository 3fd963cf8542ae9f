/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/address.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"

/* Adds a symbol or a number to @sum. A symbol brings its bank with it. */
static gboolean
add_term (GHashTable *symbols, const char *term, KarstLocation *sum, GError **error)
{
  const uint16_t so_far = karst_location_address (*sum);
  gpointer symbol;
  int value;

  if (g_hash_table_lookup_extended (symbols, term, NULL, &symbol))
    value = GPOINTER_TO_INT (symbol);
  else if (g_ascii_isalpha (*term) || *term == '_')
    return karst_fail (error, KARST_ERROR_INVALID, _ ("there is no symbol “%s”"), term);
  else if (!karst_number_parse (term, 0, UINT16_MAX - so_far, &value, error))
    return FALSE;
  if (value == KARST_AMBIGUOUS)
    return karst_fail (
        error, KARST_ERROR_INVALID,
        _ ("the symbol file has several addresses for “%s”; use a name that has one"), term);
  *sum = karst_location_beside (MAX (*sum, value), so_far + karst_location_address (value));
  return TRUE;
}

static gboolean
parse_sum (GHashTable *symbols, const char *text, KarstLocation *location, GError **error)
{
  g_auto (GStrv) terms = g_strsplit (text, "+", 2);

  if (terms[0] == NULL)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("an address cannot be empty"));
  *location = 0;
  for (int i = 0; terms[i] != NULL; i++)
    if (!add_term (symbols, g_strstrip (terms[i]), location, error))
      return FALSE;
  return TRUE;
}

static gboolean
move_to_bank (KarstLocation *location, const char *bank_text, GError **error)
{
  const uint16_t address = karst_location_address (*location);
  int bank;

  if (!karst_number_parse (bank_text, 0, KARST_RAM_BANKS - 1, &bank, NULL))
    return karst_fail (error, KARST_ERROR_INVALID, _ ("there is no bank “%s”; they are 0 to 7"),
                       bank_text);
  *location = karst_location (bank, address);
  return karst_location_bank (*location) == bank
         || karst_fail (error, KARST_ERROR_INVALID,
                        _ ("$%04X is not in bank %d, which is paged in from $C000 to $FFFF"),
                        address, bank);
}

gboolean
karst_address_parse (GHashTable *symbols, const char *text, KarstLocation *location, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  /* A symbol's name may hold a colon too. */
  if (g_strv_length (parts) < 2 || !g_ascii_isdigit (*g_strstrip (parts[0])))
    return parse_sum (symbols, text, location, error);
  return parse_sum (symbols, parts[1], location, error) && move_to_bank (location, parts[0], error);
}

static KarstLocation
end_of_ram (KarstModel model)
{
  return karst_port_exists (karst_hardware (model)->paging) ? KARST_EDITOR_ROM : KARST_MEMORY_SIZE;
}

KarstLocation
karst_address_from_json (const KarstAddressSpace *space, const KarstJson *object, const char *name)
{
  const KarstJson json = karst_json_member (object, name);
  g_autoptr (GError) error = NULL;
  KarstLocation location;

  if (!karst_json_exists (&json) || json_node_get_value_type (json.node) != G_TYPE_STRING)
    return karst_json_int (&json, 0, UINT16_MAX);
  if (!karst_address_parse (space->symbols, karst_json_string (&json), &location, &error))
    karst_json_fail (&json, "%s", error->message);
  else if (location >= end_of_ram (space->model))
    karst_json_fail (&json, _ ("a 48K has no bank %d; give the profile “machine”: 128"),
                     karst_location_bank (location));
  else
    return location;
  return 0;
}

KarstLocation
karst_span_from_json (const KarstAddressSpace *space, const KarstJson *object, const char *name,
                      int size)
{
  const KarstLocation location = karst_address_from_json (space, object, name);
  const KarstLocation end = end_of_ram (space->model);

  if (location >= KARST_RAM_START && location + size <= end)
    return location;

  g_autofree char *first = karst_location_print (location);
  g_autofree char *last = karst_location_print (end - 1);

  karst_json_fail (object, _ ("its %d bytes from %s are not all between $4000 and %s"), size, first,
                   last);
  return 0;
}
