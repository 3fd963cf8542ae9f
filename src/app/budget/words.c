/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/budget/words.h"

#include <glib/gi18n.h>
#include <math.h>

#define KILOBYTE 1024.0
#define MINUTE   60

char *
karst_size_print (int bytes)
{
  return g_strdup_printf (_ ("%.1f KB"), bytes / KILOBYTE);
}

char *
karst_duration_print (double seconds)
{
  const int whole = (int) lround (seconds);

  return g_strdup_printf ("%d:%02d", whole / MINUTE, whole % MINUTE);
}

char *
karst_room_print_use (const KarstRoom *room)
{
  return g_strdup_printf (_ ("%.1f of %.1f KB"), room->used / KILOBYTE, room->capacity / KILOBYTE);
}

char *
karst_room_describe (const KarstRoom *room)
{
  g_autofree char *start = karst_duration_print (room->seconds);
  g_autofree char *level = karst_duration_print (room->level_seconds);

  switch (room->fit)
    {
    case KARST_FIT_ONE_LOAD:
      return g_strdup_printf (_ ("Fits in one load, of %s."), start);
    case KARST_FIT_BY_LEVEL:
      return g_strdup_printf (
          ngettext ("Loads in %s. Then %d level loads when it is reached, in about %s.",
                    "Loads in %s. Then %d levels load as they are reached, in about %s each.",
                    room->n_loads),
          start, room->n_loads, level);
    case KARST_FIT_NONE:
      return g_strdup (_ ("Does not fit, even with levels left on the tape."));
    }
  g_assert_not_reached ();
}

char *
karst_room_list_largest (const KarstRoom *room)
{
  g_autofree char *largest = karst_shares_list_largest (&room->shares);

  return g_strdup_printf (_ ("Largest parts, in bytes: %s."), largest);
}

char *
karst_room_summarise (const KarstRoom *room)
{
  g_autofree char *use = karst_room_print_use (room);
  g_autofree char *start = karst_duration_print (room->seconds);

  switch (room->fit)
    {
    case KARST_FIT_ONE_LOAD:
      return g_strdup_printf ("%s, %s", use, start);
    case KARST_FIT_BY_LEVEL:
      return g_strdup_printf (
          ngettext ("%s, %s and %d more load", "%s, %s and %d more loads", room->n_loads), use,
          start, room->n_loads);
    case KARST_FIT_NONE:
      return g_strdup (_ ("does not fit"));
    }
  g_assert_not_reached ();
}
