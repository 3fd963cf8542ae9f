/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/passage.h"

#include <glib/gi18n.h>

#include "base/text.h"

KarstPassage
karst_passage_get (const KarstProject *project, int index, int number)
{
  const KarstLevel *level = &project->levels[index];

  switch (number)
    {
    case KARST_PASSAGE_TITLE:
      return (KarstPassage){ _ ("Title"), project->title, NULL, KARST_TITLE_ROOM,
                             KARST_SCENE_TITLE };
    case KARST_PASSAGE_AUTHOR:
      return (KarstPassage){ _ ("Author"), project->author, NULL, KARST_AUTHOR_ROOM,
                             KARST_SCENE_TITLE };
    case KARST_PASSAGE_LEVEL_NAME:
      return (KarstPassage){ _ ("Level’s Name"), level->name, NULL, KARST_LEVEL_NAME_ROOM,
                             KARST_SCENE_PLAY };
    case KARST_PASSAGE_STORY:
      return (KarstPassage){ _ ("Opening Story"), level->story, NULL, KARST_STORY_ROOM,
                             KARST_SCENE_STORY };
    default:
      break;
    }
  if (number >= KARST_PASSAGE_FIRST_SIGN)
    return (KarstPassage){ _ ("Sign"), level->signs[number - KARST_PASSAGE_FIRST_SIGN].text, NULL,
                           KARST_SIGN_ROOM, KARST_SCENE_PLAY };

  const KarstTextKind *kind = karst_text_kind (number);

  return (KarstPassage){ _ (kind->title), karst_texts_get (&project->texts, number),
                         karst_texts_get_usual (&project->texts, number), kind->room, kind->scene };
}

void
karst_passage_set (KarstProject *project, int index, int number, const char *words)
{
  KarstLevel *level = &project->levels[index];
  const char **const places[] = { &project->title, &project->author, &level->name, &level->story };

  G_STATIC_ASSERT (G_N_ELEMENTS (places) == KARST_PASSAGE_FIRST_SIGN - KARST_N_TEXTS);
  g_return_if_fail (number < KARST_PASSAGE_FIRST_SIGN);

  if (number < KARST_N_TEXTS)
    karst_texts_set (&project->texts, number, words);
  else
    *places[number - KARST_N_TEXTS] = g_intern_string (words);
}

gunichar *
karst_passage_find_missing (const KarstFont *font, const char *words)
{
  g_auto (GStrv) lines = karst_wrap (words, G_MAXINT);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *missing = g_array_new (TRUE, FALSE, sizeof (gunichar));

  for (char **line = lines; *line != NULL; line++)
    for (const char *c = *line; *c != '\0'; c = g_utf8_next_char (c))
      {
        const gunichar character = g_utf8_get_char (c);

        if (!karst_font_shows (font, character)
            && g_hash_table_add (seen, GUINT_TO_POINTER (character)))
          g_array_append_val (missing, character);
      }
  return (gunichar *) g_array_free (missing, FALSE);
}

char *
karst_passage_describe_missing (gunichar character)
{
  g_autofree char *name = karst_character_describe (character);

  return g_strdup_printf (g_unichar_isgraph (character)
                              ? _ ("The font has no %s, so it shows as “%c”. Draw it")
                              : _ ("%s cannot be drawn, so it shows as “%c”. Take it out"),
                          name, KARST_STAND_IN);
}

char *
karst_passage_describe_excess (const KarstPassage *passage)
{
  const KarstTextRoom room = passage->room;
  g_autofree char *excess = karst_wrap_get_excess (passage->words, room);

  if (excess == NULL)
    return NULL;
  if (room.rows == 1)
    return g_strdup_printf (_ ("There is room for one line of %d characters, so “%s” is left out"),
                            room.columns, excess);
  return g_strdup_printf (_ ("There is room for %d lines of %d characters, so “%s” is left out"),
                          room.rows, room.columns, excess);
}

const char *
karst_project_get_tape_name (const KarstProject *project)
{
  const char *own = karst_texts_get (&project->texts, KARST_TEXT_TAPE_NAME);

  return *own != '\0' ? own : project->title;
}

char *
karst_project_describe_tape_name (const KarstProject *project)
{
  return karst_text_describe_tape_name (karst_project_get_tape_name (project));
}
