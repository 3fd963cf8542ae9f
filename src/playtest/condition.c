/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/condition.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

static KarstOrder
parse_order (const char *sign)
{
  if (*sign == '!')
    return KARST_BELOW | KARST_ABOVE;
  return (strchr (sign, '<') ? KARST_BELOW : 0) | (strchr (sign, '=') ? KARST_EQUAL : 0)
         | (strchr (sign, '>') ? KARST_ABOVE : 0);
}

gboolean
karst_condition_parse (KarstCondition *condition, const KarstProfile *profile, const char *text,
                       GError **error)
{
  static const char *const events[] = { "hit", "death", "refill" };
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_auto (GStrv) words = g_regex_split_simple ("\\s*(<=|>=|!=|<>|==|[<>=]|\\schanges$)\\s*",
                                               trimmed, G_REGEX_CASELESS, 0);

  *condition = (KarstCondition){ 0 };
  for (size_t i = 0; i < G_N_ELEMENTS (events); i++)
    if (g_ascii_strcasecmp (trimmed, events[i]) == 0)
      condition->marks = 1 << i;
  if (condition->marks != 0 || *trimmed == '\0')
    return TRUE;
  if (g_strv_length (words) != 3)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("write a condition such as “fuel < 10”, “score changes”, “hit”, “death” "
                          "or “refill”"));

  condition->order = parse_order (words[1]);
  return karst_profile_parse_watch (profile, words[0], &condition->watch, error)
         && (condition->order == 0
             || karst_watch_parse (&condition->watch, words[2], &condition->value, error));
}

static bool
holds (const KarstCondition *condition, int value)
{
  return condition->order
         & (value < condition->value   ? KARST_BELOW
            : value > condition->value ? KARST_ABOVE
                                       : KARST_EQUAL);
}

bool
karst_condition_update (KarstCondition *condition, const KarstSession *session)
{
  if (condition->watch.size == 0)
    return karst_session_get_tick (session, karst_session_get_position (session))->marks
           & condition->marks;

  const int before = condition->previous;
  const int now = karst_watch_read (&condition->watch, karst_session_get_state (session));

  condition->previous = now;
  return condition->order == 0 ? now != before
                               : holds (condition, now) && !holds (condition, before);
}
