/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/scenes/choice-row.h"
#include "app/scenes/pages.h"
#include "app/scenes/passage-row.h"
#include "app/scenes/scene-page.h"
#include "app/widgets.h"
#include "model/passage.h"

static void
list_languages (const KarstProject *project, int which, GStrvBuilder *titles)
{
  G_STATIC_ASSERT (KARST_N_LANGUAGES == 2);
  g_strv_builder_add_many (titles, "English", "Español", NULL);
}

static guint
get_language (const KarstProject *project, int which)
{
  return project->texts.language;
}

static void
set_language (KarstProject *project, int which, guint position)
{
  project->texts.language = position;
}

static const KarstSetting language = { N_ ("Change Language"), list_languages, get_language,
                                       set_language };

static void
add_passages (KarstScenePage *page, KarstEditor *editor, int first, int last)
{
  for (int number = first; number <= last; number++)
    karst_scene_page_add_row (
        page, karst_passage_row_new (editor, number),
        karst_passage_get (karst_editor_get_project (editor), 0, number).scene);
}

static gboolean
name_level (GBinding *binding, const GValue *index, GValue *title, gpointer editor)
{
  g_value_take_string (title,
                       g_strdup_printf (_ ("Level %d"), karst_editor_get_level_index (editor) + 1));
  return TRUE;
}

GtkWidget *
karst_words_page_new (KarstEditor *editor)
{
  static const struct
  {
    const char *title;
    int first, last;
  } groups[] = {
    { N_ ("Ending"), KARST_TEXT_GO_ON, KARST_TEXT_ENDING },
    { N_ ("Title Screen"), KARST_TEXT_PLAY, KARST_TEXT_DEMO },
    { N_ ("In Play"), KARST_TEXT_SCORE, KARST_TEXT_NEW_HIGH_SCORE },
    { N_ ("Controls"), KARST_TEXT_CONTROLS, KARST_TEXT_PRESS_KEY },
    { N_ ("Asking for the Tape"), KARST_TEXT_LEVEL, KARST_TEXT_STOP_TAPE },
  };
  KarstScenePage *page = karst_scene_page_new (editor, KARST_SCENE_TITLE);

  karst_scene_page_add_group (page, NULL, NULL);
  karst_scene_page_add_row (page, karst_choice_row_new (editor, _ ("Language"), &language, 0),
                            KARST_SCENE_TITLE);
  add_passages (page, editor, KARST_PASSAGE_TITLE, KARST_PASSAGE_AUTHOR);
  add_passages (page, editor, KARST_TEXT_TAPE_NAME, KARST_TEXT_TAPE_NAME);

  g_object_bind_property_full (editor, "level", karst_scene_page_add_group (page, NULL, NULL),
                               "title", G_BINDING_SYNC_CREATE, name_level, NULL, editor, NULL);
  add_passages (page, editor, KARST_PASSAGE_LEVEL_NAME, KARST_PASSAGE_STORY);

  for (size_t i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      karst_scene_page_add_group (page, _ (groups[i].title), NULL);
      add_passages (page, editor, groups[i].first, groups[i].last);
    }
  return GTK_WIDGET (page);
}
