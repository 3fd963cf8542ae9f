/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"
#include "support/fixture.h"

static const KarstCell place = { 40, 8 };

static KarstObject
add_and_inspect (KarstEditor *editor, KarstObjectKind kind)
{
  const KarstObject object = karst_object_add (karst_editor_begin (editor, "Add"),
                                               karst_editor_get_art (editor), kind, place, NULL);
  const KarstBox box = karst_object_bounds (hands_level (), object);

  karst_editor_commit (editor);
  driver_key ("o");
  hands_click (box.column, box.row);
  driver_find ("KarstObjectPage");
  return object;
}

/* Gives the value that it should now have. */
static int
change_field (KarstEditor *editor, KarstObject object, const KarstField *field)
{
  const int value = karst_object_get_field (hands_level (), object, field);
  const int wanted = value > field->min ? value - 1 : value + 1;
  g_autofree char *digits = g_strdup_printf ("%d", wanted);
  g_autofree char *picture =
      karst_object_type_title (karst_editor_get_art (editor), object.kind, wanted);

  if (karst_field_is_switch (field))
    driver_click (field->id);
  else if (field->role == KARST_ROLE_TYPE)
    driver_click (picture);
  else if (field->role == KARST_ROLE_CHOICE)
    hands_choose (field->id, field->choices[wanted].title);
  else
    hands_enter (field->id, digits);
  return wanted;
}

static void
test_every_field (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    {
      const KarstObjectDescriptor *descriptor = karst_object_describe (kind);
      const KarstObject object = add_and_inspect (editor, kind);

      driver_screenshot (descriptor->id);
      for (const KarstField *field = descriptor->fields; field->id != NULL; field++)
        if (field->role == KARST_ROLE_TEXT)
          {
            hands_enter (field->id, "Mind the bats");
            g_assert_cmpstr (
                karst_field_get_text (field, karst_object_record (hands_level (), object)), ==,
                "Mind the bats");
          }
        else if (field->role != KARST_ROLE_EXTRA
                 && karst_field_applies (field, karst_object_record (hands_level (), object)))
          {
            const int wanted = change_field (editor, object, field);

            g_assert_cmpint (karst_object_get_field (hands_level (), object, field), ==, wanted);
          }
      driver_click ("Delete Object");
      g_assert_true (karst_object_exists (hands_level (), object) == descriptor->is_permanent);
      g_assert_true (
          driver_shows (descriptor->is_permanent ? "every level has one" : "No Object Selected"));
    }
}

static const char *
get_text (const char *field)
{
  return gtk_editable_get_text (GTK_EDITABLE (adw_bin_get_child (ADW_BIN (driver_find (field)))));
}

static void
test_follows (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  add_and_inspect (editor, KARST_OBJECT_WORKER);
  hands_drag (40, 8, 44, 9, GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (get_text ("column"), ==, "44");

  /* Showing a value is no edit, so it leaves the redo alone. */
  driver_key ("<Control>z");
  g_assert_cmpstr (get_text ("column"), ==, "40");
  g_assert_nonnull (karst_document_get_redo_label (karst_editor_get_document (editor)));

  g_object_set (karst_editor_get_layers (editor), "objects-locked", TRUE, NULL);
  g_assert_false (gtk_widget_is_sensitive (driver_find ("column")));
}

static void
test_stops_short (Scratch *scratch)
{
  add_and_inspect (driver_open (NULL), KARST_OBJECT_COURT);
  hands_enter ("row", "11");
  g_assert_cmpstr (get_text ("row"), ==, "6");
  g_assert_true (driver_shows ("Row stops at 6"));
}

static void
test_half_typed (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  add_and_inspect (editor, KARST_OBJECT_WORKER);
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (driver_find ("column"))));
  driver_type ("7");
  driver_key ("<Control>l");
  g_assert_cmpint (karst_editor_get_level_index (editor), ==, 1);
  g_assert_false (driver_shows ("stops at"));
}

static void
test_level (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstEditor *editor = driver_open (project);
  const KarstLevel *first = hands_level ();

  driver_key ("F2");
  driver_screenshot ("level-settings");
  driver_key ("<Control>Page_Down");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find ("name"))), ==,
                   project->levels[1].name);
  driver_key ("<Control>Page_Up");
  g_assert_null (karst_document_get_undo_label (karst_editor_get_document (editor)));

  hands_enter ("fire_rate", "13");
  hands_choose ("boss", "Early");
  hands_enter ("tank", "33");
  driver_click ("Ink: Yellow");
  driver_click ("Paper: Blue");
  driver_click ("Bright");
  driver_click ("overlay");
  g_assert_cmpint (first->fire_rate, ==, 13);
  g_assert_cmpint (first->boss, ==, KARST_BOSS_EARLY);
  g_assert_cmpint (first->tank, ==, 33);
  g_assert_cmphex (first->colour, ==, 0x0E | (~project->levels[0].colour & 0x40));
  g_assert_true (first->overlay_on != project->levels[0].overlay_on);

  for (int i = 0; i < 7; i++)
    driver_key ("<Control>z");
  g_assert_false (karst_document_is_modified (karst_editor_get_document (editor)));
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (driver_find ("fire_rate"))),
                   ==, project->levels[0].fire_rate);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/properties/every-field-of-every-kind-is-edited", test_every_field);
  driver_add ("/properties/fields-follow-drags-and-undo", test_follows);
  driver_add ("/properties/a-field-that-stops-short-says-so", test_stops_short);
  driver_add ("/properties/a-half-typed-field-goes-with-its-object", test_half_typed);
  driver_add ("/properties/level-settings-are-edited-and-undone", test_level);
  return driver_run ();
}
