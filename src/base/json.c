/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/number.h"
#include "base/text.h"

#define MAX_VALUES 1000000

static const char *
skip_past (const char *text, const char *closer)
{
  const char *found = strstr (text, closer);

  return found != NULL ? found + strlen (closer) : text + strlen (text);
}

static const char *
skip_string (const char *text)
{
  while (*text != '"' && *text != '\0')
    text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
  return skip_past (text, "\"");
}

/* Steps over one character, or over a whole string or comment of json-glib's dialect. */
static const char *
step (const char *text)
{
  if (text[0] == '"')
    return skip_string (text + 1);
  if (text[0] == '\'')
    return skip_past (text + 1, "'");
  if (text[0] == '/' && text[1] == '*')
    return skip_past (text + 2, "*/");
  if (text[0] == '/' && text[1] == '/')
    return skip_past (text + 2, "\n");
  return text + 1;
}

/* What json-glib lets through: it recurses and allocates without a limit, and of several values
 * keeps only the last. */
static gboolean
check_limits (const char *text, GError **error)
{
  int depth = 0, n_values = 0;
  bool has_begun = false;

  for (const char *c = text; *c != '\0'; c = step (c))
    {
      const bool opens = *c == '[' || *c == '{';
      const bool is_outermost = depth == 0 && !g_ascii_isspace (*c) && *c != '/';

      if (is_outermost && (has_begun || !opens))
        return karst_fail (error, KARST_ERROR_INVALID,
                           has_begun
                               ? _ ("line %d: there is more after the end of the JSON")
                               : _ ("line %d: this is not a JSON object, which starts with {"),
                           karst_text_line_at (text, c));
      has_begun |= opens;
      depth += opens - (*c == ']' || *c == '}');
      n_values += *c == ',';
      if (n_values > MAX_VALUES)
        return karst_fail (error, KARST_ERROR_LIMIT,
                           _ ("line %d: the values are over the limit of %d"),
                           karst_text_line_at (text, c), MAX_VALUES);
      if (depth > KARST_MAX_NESTING)
        return karst_fail (error, KARST_ERROR_LIMIT, _ ("line %d: nesting is over the limit of %d"),
                           karst_text_line_at (text, c), KARST_MAX_NESTING);
    }
  return TRUE;
}

/* The parser keeps the last member of a name, which would silently lose the others. */
typedef struct
{
  GHashTable *sizes; /* each open object's number of members */
  GError *fault;
} Repeats;

static void
on_member (JsonParser *parser, JsonObject *object, const char *name, Repeats *repeats)
{
  const guint size = json_object_get_size (object);

  if (size == GPOINTER_TO_UINT (g_hash_table_lookup (repeats->sizes, object))
      && repeats->fault == NULL)
    g_set_error (&repeats->fault, KARST_ERROR, KARST_ERROR_INVALID,
                 _ ("line %u: “%s” is given twice"), json_parser_get_current_line (parser), name);
  g_hash_table_insert (repeats->sizes, object, GUINT_TO_POINTER (size));
}

static void
on_object_end (JsonParser *parser, JsonObject *object, Repeats *repeats)
{
  g_hash_table_remove (repeats->sizes, object);
}

JsonNode *
karst_json_parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = karst_text_decode (bytes, error);
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  g_autoptr (GError) fault = NULL;

  if (text == NULL || !check_limits (text, error))
    return NULL;

  g_autoptr (GHashTable) sizes = g_hash_table_new (NULL, NULL);
  Repeats repeats = { sizes, NULL };

  g_signal_connect (parser, "object-member", G_CALLBACK (on_member), &repeats);
  g_signal_connect (parser, "object-end", G_CALLBACK (on_object_end), &repeats);
  json_parser_load_from_data (parser, text, -1, &fault);
  if (repeats.fault != NULL)
    {
      g_propagate_error (error, repeats.fault);
      return NULL;
    }
  if (fault != NULL)
    {
      /* The parser's messages start "<data>:LINE:COLUMN: ". */
      g_auto (GStrv) parts = g_strsplit (fault->message, ":", 4);

      if (g_strv_length (parts) == 4)
        g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                     _ ("line %s, column %s: the JSON is damaged or cut short (%s)"), parts[1],
                     parts[2], g_strstrip (parts[3]));
      else
        g_set_error_literal (error, KARST_ERROR, KARST_ERROR_INVALID, fault->message);
      return NULL;
    }

  if (json_parser_get_root (parser) == NULL)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("line 1: the file is empty"));
      return NULL;
    }
  return json_node_ref (json_parser_get_root (parser));
}

GBytes *
karst_json_print (JsonNode *root)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  GString *text = g_string_new (NULL);

  json_generator_set_pretty (generator, TRUE);
  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, text);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

static void
append_place (GString *text, const KarstJson *json)
{
  if (json->parent == NULL)
    return;

  append_place (text, json->parent);
  if (json->name != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", json->name);
  else
    g_string_append_printf (text, " %d", json->index + 1);
}

static void
fail_with (const KarstJson *json, KarstError code, const char *cause)
{
  g_autoptr (GString) place = g_string_new (NULL);

  if (*json->error != NULL)
    return;

  append_place (place, json);
  g_set_error (json->error, KARST_ERROR, (int) code, "%s%s%s", place->str,
               place->len > 0 ? ": " : "", cause);
}

void
karst_json_fail (const KarstJson *json, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  fail_with (json, KARST_ERROR_INVALID, cause);
}

static bool
holds (const KarstJson *json, GType type)
{
  return karst_json_exists (json) && json_node_get_value_type (json->node) == type;
}

static bool
expect (const KarstJson *json, GType type, const char *complaint)
{
  if (holds (json, type))
    return true;
  fail_with (json, KARST_ERROR_INVALID, json->node == NULL ? _ ("this is missing") : complaint);
  return false;
}

static JsonObject *
get_object (const KarstJson *json)
{
  return expect (json, JSON_TYPE_OBJECT, _ ("this must be an object, in { }"))
             ? json_node_get_object (json->node)
             : NULL;
}

static JsonArray *
get_array (const KarstJson *json)
{
  return expect (json, JSON_TYPE_ARRAY, _ ("this must be a list, in [ ]"))
             ? json_node_get_array (json->node)
             : NULL;
}

KarstJson
karst_json_root (JsonNode *node, GError **error)
{
  return (KarstJson){ .node = node, .error = error };
}

KarstJson
karst_json_member (const KarstJson *object, const char *name)
{
  JsonObject *members = get_object (object);

  return (KarstJson){
    .node = members != NULL ? json_object_get_member (members, name) : NULL,
    .parent = object,
    .name = name,
    .error = object->error,
  };
}

KarstJson
karst_json_item (const KarstJson *array, int index)
{
  JsonArray *items = get_array (array);
  const bool present = items != NULL && (guint) index < json_array_get_length (items);

  return (KarstJson){
    .node = present ? json_array_get_element (items, (guint) index) : NULL,
    .parent = array,
    .index = index,
    .error = array->error,
  };
}

bool
karst_json_exists (const KarstJson *json)
{
  return json->node != NULL && !JSON_NODE_HOLDS_NULL (json->node);
}

void
karst_json_allow_only (const KarstJson *object, const char *const *names)
{
  JsonObject *members = get_object (object);
  g_autoptr (GList) present = members != NULL ? json_object_get_members (members) : NULL;

  for (const GList *l = present; l != NULL && *object->error == NULL; l = l->next)
    if (!g_strv_contains (names, l->data))
      {
        g_autofree char *known = g_strjoinv (", ", (GStrv) names);

        karst_json_fail (object, _ ("“%s” is not known here; the names are %s"),
                         (const char *) l->data, known);
      }
}

int
karst_json_length (const KarstJson *array, int min, int max)
{
  JsonArray *items = min > 0 || karst_json_exists (array) ? get_array (array) : NULL;
  const int length = items != NULL ? (int) json_array_get_length (items) : 0;

  if (min == max && length != min)
    karst_json_fail (array, _ ("the number of entries is %d, and must be %d"), length, min);
  else if (length < min)
    karst_json_fail (array, _ ("the number of entries is %d, and must be at least %d"), length,
                     min);
  else if (length > max)
    {
      g_autofree char *cause =
          g_strdup_printf (_ ("the number of entries is %d, over the limit of %d"), length, max);

      fail_with (array, KARST_ERROR_LIMIT, cause);
    }

  return *array->error == NULL ? length : 0;
}

static bool
holds_whole_double (const KarstJson *json)
{
  const double value =
      holds (json, G_TYPE_DOUBLE) ? json_node_get_double (json->node) : G_MAXDOUBLE;

  return ABS (value) <= G_MAXINT && (int) value == value;
}

int
karst_json_int (const KarstJson *json, int min, int max)
{
  g_autoptr (GError) fault = NULL;
  int number = min;

  if (holds (json, G_TYPE_STRING))
    {
      if (!karst_number_parse (json_node_get_string (json->node), min, max, &number, &fault))
        fail_with (json, KARST_ERROR_INVALID, fault->message);
    }
  else if (holds_whole_double (json)
           || expect (json, G_TYPE_INT64, _ ("this must be a whole number")))
    {
      const long long value = json_node_get_int (json->node);

      if (value < min || value > max)
        karst_json_fail (json, _ ("%lld is not from %d to %d"), value, min, max);
      else
        number = (int) value;
    }
  return number;
}

bool
karst_json_bool (const KarstJson *json)
{
  return expect (json, G_TYPE_BOOLEAN, _ ("this must be true or false"))
         && json_node_get_boolean (json->node);
}

const char *
karst_json_string (const KarstJson *json)
{
  if (!expect (json, G_TYPE_STRING, _ ("this must be text, in quotes")))
    return "";

  /* An escape such as \377 can spell bytes that are not text. */
  if (!g_utf8_validate (json_node_get_string (json->node), -1, NULL))
    {
      karst_json_fail (json, _ ("this is not UTF-8 text"));
      return "";
    }
  return json_node_get_string (json->node);
}

int
karst_json_choice (const KarstJson *json, const char *const *choices)
{
  g_autofree char *text = g_strstrip (g_strdup (karst_json_string (json)));

  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      return i;

  g_autofree char *known = g_strjoinv (", ", (GStrv) choices);

  karst_json_fail (json, _ ("“%s” is not one of %s"), text, known);
  return 0;
}

void
karst_json_bytes (const KarstJson *json, uint8_t *bytes, size_t count)
{
  size_t found = 0;

  memset (bytes, 0, count);
  for (const char *c = karst_json_string (json); *c != '\0'; c++)
    {
      if (*c == ' ')
        continue;
      if (!g_ascii_isxdigit (c[0]) || !g_ascii_isxdigit (c[1]))
        {
          karst_json_fail (json, _ ("byte %zu is not two hexadecimal digits"), found + 1);
          return;
        }
      if (found < count)
        bytes[found] = (uint8_t) (g_ascii_xdigit_value (c[0]) << 4 | g_ascii_xdigit_value (c[1]));
      found++;
      c++;
    }

  if (found != count)
    karst_json_fail (json, _ ("the number of bytes is %zu, and must be %zu"), found, count);
}

int
karst_json_get_int (const KarstJson *object, const char *name, int min, int max)
{
  const KarstJson member = karst_json_member (object, name);

  return karst_json_int (&member, min, max);
}

int
karst_json_get_int_or (const KarstJson *object, const char *name, int min, int max, int absent)
{
  const KarstJson member = karst_json_member (object, name);

  return karst_json_exists (&member) ? karst_json_int (&member, min, max) : absent;
}

bool
karst_json_get_bool (const KarstJson *object, const char *name)
{
  const KarstJson member = karst_json_member (object, name);

  return karst_json_bool (&member);
}

const char *
karst_json_get_string (const KarstJson *object, const char *name)
{
  const KarstJson member = karst_json_member (object, name);

  return karst_json_string (&member);
}

const char *
karst_json_get_string_or (const KarstJson *object, const char *name, const char *absent)
{
  const KarstJson member = karst_json_member (object, name);

  return karst_json_exists (&member) ? karst_json_string (&member) : absent;
}

int
karst_json_get_choice (const KarstJson *object, const char *name, const char *const *choices)
{
  const KarstJson member = karst_json_member (object, name);

  return karst_json_choice (&member, choices);
}
