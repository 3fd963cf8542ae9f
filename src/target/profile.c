/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/profile.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/number.h"
#include "model/script.h"
#include "target/builtin-profile.h"
#include "target/profile-resources.h"

#define SHIPPED "/io/github/karst_editor/Karst/profiles/"

KarstProfile *
karst_profile_new (const char *name)
{
  KarstProfile *profile = g_new0 (KarstProfile, 1);

  profile->name = g_intern_string (name);
  profile->notice = "";
  profile->symbols = g_hash_table_new (g_str_hash, g_str_equal);
  profile->labels = g_array_new (FALSE, FALSE, sizeof (KarstSymbol));
  return profile;
}

void
karst_profile_free (KarstProfile *profile)
{
  g_hash_table_unref (profile->symbols);
  g_array_unref (profile->labels);
  g_clear_pointer (&profile->start_keys, g_array_unref);
  g_free (profile);
}

KarstProfile *
karst_profile_load (const char *name_or_path, GError **error)
{
  g_autofree char *resource = g_strconcat (SHIPPED, name_or_path, NULL);
  g_autoptr (GBytes) json =
      g_resource_lookup_data (karst_profiles_get_resource (), resource, 0, NULL);

  if (json == NULL && (json = karst_file_read (name_or_path, error)) == NULL)
    return NULL;

  KarstProfile *profile = karst_profile_parse (json, name_or_path, error);

  if (profile == NULL)
    karst_file_prefix_error (error, name_or_path);
  return profile;
}

KarstProfile *
karst_profile_new_builtin (void)
{
  g_autoptr (GBytes) json = karst_builtin_profile ();

  return karst_profile_parse (json, NULL, NULL);
}

GStrv
karst_profile_list (void)
{
  return g_resource_enumerate_children (karst_profiles_get_resource (), SHIPPED, 0, NULL);
}

gboolean
karst_profile_match (const KarstProfile *profile, const uint8_t memory[KARST_N_LOCATIONS],
                     GError **error)
{
  for (int i = 0; i < profile->n_signatures; i++)
    {
      const KarstSignature *signature = &profile->signatures[i];

      if (memcmp (&memory[signature->address], signature->bytes, signature->size) != 0)
        {
          g_autofree char *place = karst_location_print (signature->address);

          return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                             _ ("this is not “%s”: the signature at %s does not match"),
                             profile->name, place);
        }
    }
  return TRUE;
}

KarstImage *
karst_profile_recognise (const KarstProfile *profile, const KarstImage *image, GError **error)
{
  g_autoptr (KarstImage) copy = karst_image_copy (image);

  if (image->tape != NULL)
    copy->state.model = profile->model;
  else if (image->state.model < profile->model)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                   _ ("“%s” needs a 128K, and the snapshot is of a 48K"), profile->name);
      return NULL;
    }
  for (int i = 0; image->tape != NULL && i < profile->n_blocks; i++)
    if (!karst_image_place_block (copy, profile->blocks[i].number, profile->blocks[i].address,
                                  error))
      return NULL;
  return karst_profile_match (profile, copy->state.memory, error) ? g_steal_pointer (&copy) : NULL;
}

KarstSwitches
karst_profile_switches (const KarstProfile *profile, uint8_t keys)
{
  KarstSwitches switches = 0;

  for (int bit = 0; bit < KARST_N_KEYS; bit++)
    if (keys & 1 << bit)
      switches |= profile->keys[bit];
  return switches;
}

uint8_t
karst_profile_keys (const KarstProfile *profile, KarstSwitches switches)
{
  uint8_t keys = 0;

  for (int bit = 0; bit < KARST_N_KEYS; bit++)
    if (profile->keys[bit] != 0 && (switches & profile->keys[bit]) == profile->keys[bit])
      keys |= 1 << bit;
  return keys;
}

static gboolean
parse_step (const KarstProfile *profile, char *line, GArray *frames, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple ("[\\s+,;]+", line, 0, 0);
  KarstSwitches held = 0;
  int count;

  if (!karst_number_parse (words[0], 0, KARST_MAX_SCRIPT_TICKS - (int) frames->len, &count, error))
    return FALSE;
  for (int i = 1; words[i] != NULL; i++)
    {
      KarstSwitches switches = 0;
      int bit = 0;

      while (bit < KARST_N_KEYS && g_ascii_strcasecmp (words[i], karst_key_ids[bit]) != 0)
        bit++;
      if (bit < KARST_N_KEYS)
        switches = profile->keys[bit];
      else if (*words[i] != '\0' && !karst_switches_parse (words[i], &switches, error))
        return FALSE;
      held |= switches;
    }
  while (count-- > 0)
    g_array_append_val (frames, held);
  return TRUE;
}

GArray *
karst_profile_parse_keys (const KarstProfile *profile, const char *text, GError **error)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (KarstSwitches));
  g_auto (GStrv) lines = g_regex_split_simple ("\\R", text, 0, 0);

  for (int i = 0; lines[i] != NULL; i++)
    {
      char *line = g_strstrip (g_strdelimit (lines[i], "#", '\0'));

      if (*line != '\0' && !parse_step (profile, line, frames, error))
        {
          g_prefix_error (error, _ ("line %d: "), i + 1);
          return NULL;
        }
    }
  return g_steal_pointer (&frames);
}

const KarstWatch *
karst_profile_find_watch (const KarstProfile *profile, const char *id)
{
  for (int i = 0; i < profile->n_watches; i++)
    if (g_ascii_strcasecmp (profile->watches[i].id, id) == 0)
      return &profile->watches[i];
  return NULL;
}

gboolean
karst_profile_parse_watch (const KarstProfile *profile, const char *text, KarstWatch *watch,
                           GError **error)
{
  const KarstWatch *known = karst_profile_find_watch (profile, text);
  const char *name = g_intern_string (text);

  *watch = known != NULL ? *known : (KarstWatch){ name, name, .size = 1, .mask = UINT8_MAX };
  return known != NULL || karst_address_parse (profile->symbols, text, &watch->address, error);
}

int
karst_profile_read (const KarstProfile *profile, const char *id, const KarstMachineState *state,
                    int absent)
{
  const KarstWatch *watch = karst_profile_find_watch (profile, id);

  return watch != NULL ? karst_watch_read (watch, state) : absent;
}

int
karst_profile_range (const KarstProfile *profile, const KarstMachineState *state)
{
  const int fuel = karst_profile_read (profile, "fuel", state, -1);
  const int accumulator = karst_profile_read (profile, "fuel_accumulator", state, UINT8_MAX);
  /* The built-in engine's step follows the rules, and its accumulator starts each unit full. */
  const int own_step = karst_profile_read (profile, "fuel_step", state, 0);

  if (fuel < 0 || (own_step <= 0 && profile->fuel_step == 0))
    return -1;
  if (fuel == 0)
    return 0;
  if (own_step > 0)
    return (fuel - 1) * (UINT8_MAX / own_step + 1) + accumulator / own_step + 1;
  return ((fuel - 1) * 256 + accumulator) / profile->fuel_step + 1;
}
