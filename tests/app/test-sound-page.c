/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Sound page, and a level's choice of tune. */

#include "app/driver.h"
#include "app/sound/jukebox.h"
#include "app/sound/sound-page.h"
#include "support/fixture.h"
#include "support/tunes.h"

static KarstEditor *
open_page (const KarstProject *project)
{
  KarstEditor *editor = driver_open (project);

  driver_click ("Game");
  driver_click ("Sound");
  driver_find ("KarstSoundPage");
  return editor;
}

/* The machine that is playing for the editor of that type, or NULL. */
static const KarstMachineState *
find_playing (const char *type)
{
  GObject *jukebox = gtk_widget_get_template_child (driver_find ("KarstSoundPage"),
                                                    KARST_TYPE_SOUND_PAGE, "jukebox");
  const KarstAudition *audition =
      karst_jukebox_get_audition (KARST_JUKEBOX (jukebox), driver_find (type));

  return audition != NULL ? karst_machine_get_state (karst_audition_get_machine (audition)) : NULL;
}

static char *
get_marked_text (void)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (driver_find ("GtkTextView")));
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_iter_forward_to_tag_toggle (&start, NULL);
  end = start;
  gtk_text_iter_forward_to_tag_toggle (&end, NULL);
  return gtk_text_iter_get_text (&start, &end);
}

static void
test_typing (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (open_page (NULL));

  driver_screenshot ("sound-empty");
  driver_click ("Type a Tune");

  g_autofree char *first = g_strdup (project->tunes[0].notes);

  g_assert_cmpstr (project->tunes[0].name, ==, "title");
  driver_key ("<Control>a");
  driver_type ("c d O12 e");
  g_assert_cmpstr (project->tunes[0].notes, ==, "c d O12 e");
  g_assert_true (driver_shows ("Line 1, column 5: “O” needs a number from 0 to 8"));

  g_autofree char *marked = get_marked_text ();

  g_assert_cmpstr (marked, ==, "O12");
  driver_screenshot ("sound-mistake");

  driver_key ("<Control>z");
  g_assert_cmpstr (project->tunes[0].notes, ==, first);
  g_assert_false (driver_shows ("Line 1"));
  driver_key ("<Control>z");
  g_assert_cmpint (project->n_tunes, ==, 0);
}

static void
test_listening (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  tunes_add_notes (project, "cave", "9a");
  open_page (project);
  driver_click ("Play Tune");
  driver_wait_until (find_playing ("KarstTuneEditor")->ay.registers[KARST_AY_TONE] == 252);
  driver_click ("48K (Beeper)");
  g_assert_cmpint (find_playing ("KarstTuneEditor")->model, ==, KARST_MODEL_48K);
  driver_click ("Stop Tune");
  g_assert_null (find_playing ("KarstTuneEditor"));

  driver_click ("Play Tune");
  driver_click ("Details");
  driver_click ("Sound");
  g_assert_null (find_playing ("KarstTuneEditor"));
}

static void
test_importing (Scratch *scratch)
{
  g_autoptr (KarstProject) example = fixture_game_new ();
  g_autoptr (KarstScore) score = tunes_make_storm (1, 100);
  g_autoptr (GBytes) file = tunes_print (score);
  const int index = example->n_tunes + 1;

  example->levels[0].tune = example->levels[2].tune =
      tunes_add_notes (example, "March", tunes_march);

  const KarstProject *project = karst_editor_get_project (open_page (example));

  driver_screenshot ("sound");
  driver_click ("Import a Tune…");
  driver_choose_file (scratch_write (scratch, "two.pt3", "ProTracker 3.5", -1));
  driver_wait_until (driver_shows ("two.pt3: the module is damaged"));
  driver_key ("Escape");

  driver_click ("Import a Tune…");
  driver_choose_file (scratch_write (scratch, "storm.psg", g_bytes_get_data (file, NULL),
                                     (gssize) g_bytes_get_size (file)));
  driver_wait_until (driver_shows ("Not played · 0:02"));
  g_assert_cmpuint (project->tunes[index].file_size, ==, g_bytes_get_size (file));
  driver_screenshot ("sound-file");

  gtk_widget_grab_focus (driver_find ("GtkEntry"));
  driver_type ("march");
  g_assert_cmpstr (project->tunes[index].name, ==, "marc");
  g_assert_true (gtk_widget_has_css_class (driver_find ("GtkEntry"), "error"));
  driver_click ("Remove Tune");
  g_assert_cmpint (project->n_tunes, ==, index);
  driver_key ("<Control>z");
  g_assert_nonnull (project->tunes[index].file);
}

static void
test_shaping (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (open_page (NULL));
  const int16_t *pitch = &project->effects[1].values[KARST_SOUND_PITCH];
  const int usual = *pitch;

  driver_click ("Level finished");
  gtk_widget_grab_focus (driver_find ("GtkScale"));
  driver_wait_until (find_playing ("KarstEffectEditor") == NULL);
  driver_key ("Right");
  driver_key ("Right");
  g_assert_cmpint (*pitch, ==, usual + 2);
  driver_wait_until (find_playing ("KarstEffectEditor") != NULL);
  driver_key ("<Control>z");
  g_assert_cmpint (*pitch, ==, usual);
  driver_key ("<Control><Shift>z");
  driver_click ("Reset Effect");
  g_assert_cmpint (*pitch, ==, usual);
}

static void
test_level_tune (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  tunes_add_notes (project, "A march with a very long name", "c");

  KarstEditor *editor = driver_open (project);

  driver_key ("F2");
  driver_click ("KarstTuneChooser");
  driver_key ("Down");
  driver_key ("Return");
  g_assert_cmpstr (karst_editor_get_level (editor)->tune, ==, project->tunes[0].name);
  driver_screenshot ("level-tune");
  karst_editor_undo (editor);
  g_assert_null (karst_editor_get_level (editor)->tune);
  g_assert_true (driver_shows ("No Tune"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/sound/a-mistake-is-shown-in-place", test_typing);
  driver_add ("/sound/a-tune-plays-on-either-machine", test_listening);
  driver_add ("/sound/tunes-are-imported-renamed-and-removed", test_importing);
  driver_add ("/sound/an-effect-is-heard-as-it-is-shaped", test_shaping);
  driver_add ("/sound/a-level-chooses-its-tune", test_level_tune);
  return driver_run ();
}
