/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "base/file.h"
#include "target/profile.h"

#define PROFILE_FORMAT  1
#define DEFAULT_TIMEOUT 1500
#define MAX_TIMEOUT     30000
#define MAX_START_STEPS 64

static KarstLocation
parse_address (const KarstProfile *profile, const KarstJson *object, const char *name)
{
  return karst_address_from_json (&(KarstAddressSpace){ profile->symbols, profile->model }, object,
                                  name);
}

static KarstModel
parse_machine (const KarstJson *root)
{
  const KarstJson json = karst_json_member (root, "machine");

  if (!karst_json_exists (&json))
    return KARST_MODEL_48K;

  g_autofree char *id = g_strdup_printf ("%d", karst_json_int (&json, 0, G_MAXINT));
  g_autoptr (GError) error = NULL;
  KarstMachineChoice choice;

  if (!karst_machine_choice_parse (id, &choice, &error))
    karst_json_fail (&json, "%s", error->message);
  return karst_machine_choose (choice, KARST_MODEL_48K);
}

static void
parse_blocks (KarstProfile *profile, const KarstJson *root)
{
  const KarstJson list = karst_json_member (root, "blocks");
  const KarstAddressSpace space = { profile->symbols, profile->model };

  profile->n_blocks = karst_json_length (&list, 0, KARST_MAX_PLACED_BLOCKS);
  for (int i = 0; i < profile->n_blocks; i++)
    {
      const KarstJson json = karst_json_item (&list, i);

      karst_json_allow_only (&json, KARST_JSON_NAMES ("number", "address"));
      profile->blocks[i].number = karst_json_get_int (&json, "number", 1, UINT16_MAX);
      profile->blocks[i].address = karst_span_from_json (&space, &json, "address", 1);
    }
}

/* Interned; NULL if the profile names none. */
static const char *
locate_symbol_file (const KarstJson *root, const char *profile_path)
{
  const char *name = karst_json_get_string_or (root, "symbol_file", "");

  if (*name == '\0' || profile_path == NULL)
    return NULL;

  g_autofree char *folder = g_path_get_dirname (profile_path);
  g_autofree char *path =
      g_path_is_absolute (name) ? g_strdup (name) : g_build_filename (folder, name, NULL);

  return g_intern_string (path);
}

static void
add_symbol (KarstProfile *profile, KarstSymbol symbol, bool overrides)
{
  gpointer known;
  const bool clashes = !overrides
                       && g_hash_table_lookup_extended (profile->symbols, symbol.name, NULL, &known)
                       && GPOINTER_TO_INT (known) != symbol.location;

  g_hash_table_insert (profile->symbols, (gpointer) symbol.name,
                       GINT_TO_POINTER (clashes ? KARST_AMBIGUOUS : symbol.location));
  if (!symbol.is_constant)
    g_array_append_val (profile->labels, symbol);
}

static void
parse_symbol_file (KarstProfile *profile, const KarstJson *root, const char *profile_path)
{
  const KarstJson json = karst_json_member (root, "symbol_file");
  const char *path = locate_symbol_file (root, profile_path);
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;

  g_autoptr (GBytes) file = karst_file_read (path, &error);
  g_autoptr (GArray) symbols = file != NULL ? karst_symbol_file_parse (file, &error) : NULL;

  if (symbols == NULL)
    {
      if (file != NULL)
        karst_file_prefix_error (&error, path);
      karst_json_fail (&json, "%s", error->message);
      return;
    }
  profile->fingerprint ^= g_bytes_hash (file);
  for (guint i = 0; i < symbols->len; i++)
    add_symbol (profile, g_array_index (symbols, KarstSymbol, i), false);
}

static void
parse_symbols (KarstProfile *profile, const KarstJson *root)
{
  const KarstJson symbols = karst_json_member (root, "symbols");

  if (!karst_json_exists (&symbols))
    return;
  if (!JSON_NODE_HOLDS_OBJECT (symbols.node))
    {
      karst_json_fail (&symbols, _ ("this must be an object of names and addresses"));
      return;
    }

  g_autoptr (GList) names = json_object_get_members (json_node_get_object (symbols.node));

  for (const GList *name = names; name != NULL; name = name->next)
    {
      const KarstSymbol symbol = { .name = g_intern_string (name->data),
                                   .location = parse_address (profile, &symbols, name->data) };

      add_symbol (profile, symbol, true);
    }
}

static void
parse_signatures (KarstProfile *profile, const KarstJson *root)
{
  const KarstJson list = karst_json_member (root, "signatures");

  profile->n_signatures = karst_json_length (&list, 0, KARST_MAX_SIGNATURES);
  for (int i = 0; i < profile->n_signatures; i++)
    {
      const KarstJson json = karst_json_item (&list, i);
      const KarstJson bytes = karst_json_member (&json, "bytes");
      KarstSignature *signature = &profile->signatures[i];
      size_t digits = 0;

      for (const char *c = karst_json_string (&bytes); *c != '\0'; c++)
        digits += !g_ascii_isspace (*c);
      signature->address = parse_address (profile, &json, "address");
      signature->size = CLAMP (digits / 2, 1, KARST_SIGNATURE_SIZE);
      karst_json_bytes (&bytes, signature->bytes, signature->size);
      if (karst_location_address (signature->address) + signature->size > KARST_MEMORY_SIZE)
        karst_json_fail (&json, _ ("this passes $FFFF"));
    }
}

static void
parse_keys (KarstProfile *profile, const KarstJson *root)
{
  const KarstJson keys = karst_json_member (root, "keys");

  karst_json_allow_only (&keys, karst_key_ids);
  for (int bit = 0; bit < KARST_N_KEYS; bit++)
    {
      const KarstJson key = karst_json_member (&keys, karst_key_ids[bit]);
      g_autoptr (GError) error = NULL;

      if (karst_json_exists (&key)
          && !karst_switches_parse (karst_json_string (&key), &profile->keys[bit], &error))
        karst_json_fail (&key, "%s", error->message);
    }
}

static void
parse_start (KarstProfile *profile, const KarstJson *root)
{
  const KarstJson start = karst_json_member (root, "start");
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  profile->timeout = DEFAULT_TIMEOUT;
  if (!karst_json_exists (&start))
    return;

  const KarstJson keys = karst_json_member (&start, "keys");
  const KarstJson level = karst_json_member (&start, "level");

  karst_json_allow_only (&start, KARST_JSON_NAMES ("keys", "timeout", "level"));
  profile->timeout = karst_json_get_int_or (&start, "timeout", 1, MAX_TIMEOUT, DEFAULT_TIMEOUT);
  for (int i = 0; i < karst_json_length (&keys, 0, MAX_START_STEPS); i++)
    {
      const KarstJson step = karst_json_item (&keys, i);

      g_string_append_printf (steps, "%s\n", karst_json_string (&step));
    }
  if ((profile->start_keys = karst_profile_parse_keys (profile, steps->str, &error)) == NULL)
    karst_json_fail (&keys, "%s", error->message);
  if (karst_json_exists (&level))
    {
      karst_json_allow_only (&level, KARST_JSON_NAMES ("stop", "address", "add"));
      profile->level_stop = parse_address (profile, &level, "stop");
      profile->level_address = parse_address (profile, &level, "address");
      profile->level_add = karst_json_get_int_or (&level, "add", -UINT8_MAX, UINT8_MAX, 0);
    }
}

static KarstWatch
parse_watch (const KarstProfile *profile, const KarstJson *json)
{
  const KarstJson type = karst_json_member (json, "type");
  const KarstJson values = karst_json_member (json, "values");
  KarstWatch watch = { .id = g_intern_string (karst_json_get_string (json, "id")) };

  karst_json_allow_only (
      json, KARST_JSON_NAMES ("id", "label", "address", "size", "mask", "add", "type", "values"));
  watch.label = g_intern_string (karst_json_get_string_or (json, "label", watch.id));
  watch.address = parse_address (profile, json, "address");
  watch.size = karst_json_get_int_or (json, "size", 1, 2, 1);

  const int all = (1 << 8 * watch.size) - 1;

  watch.mask = karst_json_get_int_or (json, "mask", 1, all, all);
  watch.add = karst_json_get_int_or (json, "add", -UINT16_MAX, UINT16_MAX, 0);
  if (karst_json_exists (&type))
    watch.type = karst_json_choice (&type, KARST_JSON_NAMES ("unsigned", "signed", "flag"));
  for (int i = 0; i < karst_json_length (&values, 0, KARST_MAX_VALUE_NAMES); i++)
    {
      const KarstJson name = karst_json_item (&values, i);

      watch.names[i] = g_intern_string (karst_json_string (&name));
    }
  return watch;
}

static void
parse_profile (KarstProfile *profile, const KarstJson *root, const char *path)
{
  const KarstJson watches = karst_json_member (root, "watches");
  const KarstJson traps = karst_json_member (root, "traps");
  const KarstJson data = karst_json_member (root, "data");

  karst_json_get_int (root, "format", PROFILE_FORMAT, PROFILE_FORMAT);
  karst_json_allow_only (root, KARST_JSON_NAMES ("format", "name", "notice", "levels", "machine",
                                                 "symbol_file", "symbols", "blocks", "signatures",
                                                 "tick", "keys", "start", "fuel_step", "watches",
                                                 "data", "traps"));
  profile->name = g_intern_string (karst_json_get_string (root, "name"));
  profile->notice = g_intern_string (karst_json_get_string_or (root, "notice", ""));
  profile->model = parse_machine (root);
  parse_symbol_file (profile, root, path);
  parse_symbols (profile, root);
  parse_blocks (profile, root);
  parse_signatures (profile, root);
  profile->tick = parse_address (profile, root, "tick");
  parse_keys (profile, root);
  parse_start (profile, root);
  profile->fuel_step = karst_json_get_int_or (root, "fuel_step", 1, 256, 0);
  profile->n_watches = karst_json_length (&watches, 0, KARST_MAX_WATCHES);
  for (int i = 0; i < profile->n_watches; i++)
    {
      const KarstJson watch = karst_json_item (&watches, i);

      profile->watches[i] = parse_watch (profile, &watch);
    }
  karst_layout_parse (&profile->layout, karst_json_get_int (root, "levels", 1, KARST_MAX_LEVELS),
                      &data, &(KarstAddressSpace){ profile->symbols, profile->model });
  for (int i = 0; i < karst_json_length (&traps, 0, 16); i++)
    {
      const KarstJson trap = karst_json_item (&traps, i);

      profile->traps |=
          1 << karst_json_choice (&trap, KARST_JSON_NAMES ("blank-tile", "laser-byte",
                                                           "buried-enemy", "unmarked-station",
                                                           "start-and-exit", "frame-count"));
    }
}

KarstProfile *
karst_profile_parse (GBytes *json, const char *path, GError **error)
{
  g_autoptr (JsonNode) node = karst_json_parse (json, error);
  g_autoptr (KarstProfile) profile = karst_profile_new ("");
  GError *fault = NULL;

  if (node == NULL)
    return NULL;

  const KarstJson root = karst_json_root (node, &fault);

  profile->fingerprint = g_bytes_hash (json);
  parse_profile (profile, &root, path);
  if (fault == NULL)
    return g_steal_pointer (&profile);
  g_propagate_error (error, fault);
  return NULL;
}

const char *
karst_profile_find_symbol_file (const char *path)
{
  g_autoptr (GBytes) json = karst_file_read (path, NULL);
  g_autoptr (JsonNode) node = json != NULL ? karst_json_parse (json, NULL) : NULL;
  g_autoptr (GError) fault = NULL;

  if (node == NULL)
    return NULL;

  const KarstJson root = karst_json_root (node, &fault);

  return locate_symbol_file (&root, path);
}
