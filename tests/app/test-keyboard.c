/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"

/* X's numbers for the keys that a US keyboard has these on. */
#define KEY_E            "26"
#define KEY_P            "33"
#define KEY_RIGHT_SQUARE "35"
#define KEY_CONTROL      "37"
#define KEY_Z            "52"

static const char *
get_tool (KarstEditor *editor)
{
  return karst_brush_get_tool (karst_editor_get_brush (editor));
}

static void
rename_to_my_cave (KarstEditor *editor)
{
  const char *tool = get_tool (editor);
  KarstLevel expected = *hands_level ();

  expected.name = g_intern_string ("My cave");
  driver_key ("F2");
  driver_type ("My cave");
  g_assert_cmpstr (hands_level ()->name, ==, "My cave");
  g_assert_cmpmem (hands_level (), sizeof expected, &expected, sizeof expected);
  g_assert_cmpstr (get_tool (editor), ==, tool);

  driver_key ("<Control>z");
  g_assert_cmpstr (hands_level ()->name, ==, "Level 1");
}

static void
test_rename (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  hands_take_tile (5);
  rename_to_my_cave (editor);

  /* From the name itself, from another control of its page, and from another page. */
  rename_to_my_cave (editor);
  driver_click ("Bright");
  rename_to_my_cave (editor);
  driver_key ("Escape");
  driver_key ("o");
  hands_click (30, 5);
  hands_click (30, 5);
  hands_enter ("row", "6");
  rename_to_my_cave (editor);

  /* With the page out of sight. */
  driver_key ("<Alt>3");
  rename_to_my_cave (editor);
  gtk_widget_activate_action (GTK_WIDGET (hands_window ()), "arrangement.palette", NULL);
  driver_settle ();
  g_assert_null (driver_peek ("KarstLevelPage"));
  rename_to_my_cave (editor);

  driver_key ("Return");
  g_assert_true (gtk_widget_is_focus (driver_find ("KarstCanvas")));
}

static void
test_typing (Scratch *scratch)
{
  static const char *const edits[] = { "<Control>h", "<Alt>Right", "<Control>1", "<Control>a" };
  KarstEditor *editor = driver_open (NULL);
  KarstDocument *document = karst_editor_get_document (editor);

  hands_point (30, 5);
  driver_key ("F2");
  for (size_t i = 0; i < G_N_ELEMENTS (edits); i++)
    driver_key (edits[i]);
  g_assert_null (karst_document_get_undo_label (document));
  g_assert_false (karst_selection_has_region (karst_editor_get_selection (editor)));

  driver_click ("boss");
  driver_type ("e");
  g_assert_cmpstr (get_tool (editor), ==, "stamp");
  driver_key ("Escape");
  driver_key ("Escape");
  driver_type ("e");
  g_assert_cmpstr (get_tool (editor), ==, "eraser");
}

static void
test_hidden_focus (Scratch *scratch)
{
  static const char *const keys[] = { "F3", "o" };

  driver_open (NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      driver_click ("Palette");
      hands_take_tile (5);
      driver_key (keys[i]);
      g_assert_true (gtk_widget_is_focus (driver_find ("KarstCanvas")));
    }
}

static void
run (Scratch *scratch, const char *command)
{
  scratch_shell (scratch, 0, command);
  driver_settle ();
}

static void
test_layouts (Scratch *scratch)
{
  static const char *const layouts[] = { "setxkbmap ru", "setxkbmap ru,us" };

  for (size_t i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      KarstEditor *editor = driver_open (NULL);

      hands_drag (30, 5, 39, 5, GDK_BUTTON_PRIMARY);
      run (scratch, layouts[i]);
      run (scratch, "xdotool key " KEY_P);
      g_assert_cmpstr (get_tool (editor), ==, "shape");

      run (scratch, "xdotool key " KEY_E " " KEY_RIGHT_SQUARE);
      hands_click (33, 5);
      g_assert_cmpint (hands_count (1), ==, 8);
      run (scratch, "xdotool keydown " KEY_CONTROL " key " KEY_Z " keyup " KEY_CONTROL);
      g_assert_cmpint (hands_count (1), ==, 10);

      driver_key ("F2");
      run (scratch, "xdotool key " KEY_P);
      g_assert_cmpstr (hands_level ()->name, ==, "з");
      g_assert_cmpstr (get_tool (editor), ==, "eraser");
    }
  run (scratch, "setxkbmap us");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/keyboard/f2-renames-and-changes-nothing-else", test_rename);
  driver_add ("/keyboard/typing-never-edits-the-map", test_typing);
  driver_add ("/keyboard/the-canvas-takes-a-hidden-focus", test_hidden_focus);
  driver_add ("/keyboard/keys-go-by-place-in-another-alphabet", test_layouts);
  return driver_run ();
}
