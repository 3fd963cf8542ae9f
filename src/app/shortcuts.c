/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/shortcuts.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/tools/keys.h"
#include "app/widgets.h"
#include "model/art.h"

typedef struct
{
  const char *title;  /* untranslated; NULL ends the table */
  const char *keys;   /* GTK accelerators, with a space between alternatives; NULL for a heading */
  const char *action; /* a detailed name; NULL if the row only tells of keys */
} Shortcut;

/* The tools' own keys follow it. */
static const char tools_heading[] = N_ ("Tools");

static const Shortcut shortcuts[] = {
  { .title = N_ ("Project") },
  { N_ ("New project"), "<Control>n", "app.new" },
  { N_ ("Open"), "<Control>o", "app.open" },
  { N_ ("Save"), "<Control>s", "file.save" },
  { N_ ("Save as"), "<Control><Shift>s", "file.save-as" },
  { N_ ("Import"), "<Control>i", "file.import" },
  { N_ ("Export"), "<Control><Shift>e", "file.export" },
  { N_ ("Repeat the last export"), "<Control>e", "file.export-again" },
  { N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "app.keys" },
  { N_ ("Manual"), "F1", "app.manual" },
  { N_ ("Close window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { .title = N_ ("Levels") },
  { N_ ("Previous level"), "<Control>Page_Up", "level.go(-1)" },
  { N_ ("Next level"), "<Control>Page_Down", "level.go(1)" },
  { N_ ("Add a level"), "<Control>l", "level.add" },
  { N_ ("Name and properties"), "F2", "win.properties" },
  { N_ ("Problems"), "F3", "win.problems" },
  { N_ ("Prove a route"), "F4", "win.prove" },
  { .title = N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Cut"), "<Control>x", "edit.cut" },
  { N_ ("Copy"), "<Control>c", "edit.copy" },
  { N_ ("Paste"), "<Control>v", "edit.paste" },
  { N_ ("Delete"), "Delete BackSpace", "edit.delete" },
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Select nothing, or cancel a stroke"), "Escape <Control><Shift>a", "win.escape" },
  { N_ ("Replace the tile under the pointer everywhere"), "<Control>h", "edit.replace" },
  { N_ ("Insert columns"), "Insert", "edit.columns::insert" },
  { N_ ("Delete columns"), "<Shift>Delete", "edit.columns::delete" },
  { N_ ("Turn the ring left"), "<Alt>Left", "edit.columns::left" },
  { N_ ("Turn the ring right"), "<Alt>Right", "edit.columns::right" },
  { .title = tools_heading },
  { N_ ("Flip left to right"), "x", "edit.flip::x" },
  { N_ ("Flip top to bottom"), "y", "edit.flip::y" },
  { N_ ("Smaller brush"), "bracketleft", "edit.resize-brush(-1)" },
  { N_ ("Larger brush"), "bracketright", "edit.resize-brush(1)" },
  { N_ ("Take the selection as the stamp"), "c", "edit.capture" },
  { N_ ("Take the stamp in slot 1, and so on to 9"), "1", NULL },
  { N_ ("Keep the stamp in slot 1, and so on to 9"), "<Control>1", NULL },
  { .title = N_ ("Canvas") },
  { N_ ("Move the pointer"), "Left Right Up Down", NULL },
  { N_ ("Move a screen"), "Page_Up Page_Down", NULL },
  { N_ ("Go to the start"), "Home", NULL },
  { N_ ("Use the tool; hold it to drag"), "Return", NULL },
  { N_ ("Pan with the mouse"), "space", NULL },
  { N_ ("Zoom in"), "<Control>plus <Control>equal", "view.zoom::in" },
  { N_ ("Zoom out"), "<Control>minus", "view.zoom::out" },
  { N_ ("Fit the rows"), "<Control>0", "view.zoom::rows" },
  { N_ ("Fit the whole level"), "<Control>slash", "view.zoom::ring" },
  { N_ ("Grid"), "<Control>g", "layers.grid" },
  { N_ ("Tint by behaviour"), "<Control>t", "layers.tint" },
  { N_ ("Shade what can be reached"), "<Control>r", "layers.reach" },
  { .title = N_ ("Art") },
  { N_ ("Take a block of tiles, or shift the pixels"), "<Shift>Right", NULL },
  { N_ ("Move a tile in the bank"), "<Control>Right", NULL },
  { N_ ("Set or clear a pixel"), "space", NULL },
  { .title = N_ ("Play-Test") },
  { N_ ("Play the level"), "F5", "play.level" },
  { N_ ("Play from the pointer"), "F6", "play.pointer" },
  { N_ ("Restart"), "<Shift>F5", "play.restart" },
  { N_ ("Pause or resume"), "F7", "play.pause" },
  { N_ ("Step back"), "F8", "play.step-back" },
  { N_ ("Step forward"), "F9", "play.step" },
  { N_ ("Mute"), "<Control>m", "play.muted" },
  { N_ ("Back to editing"), "Escape", NULL },
  { N_ ("Up, down, left, right"), "q a o p", NULL },
  { N_ ("Fire or jump"), "space Return", NULL },
  { N_ ("Thrust, turn"), "l z", NULL },
  { N_ ("Give up a life"), "g", NULL },
  {},
};

/* The table, with the tools' keys in their place. It ends as the table does. */
static GArray *
list_shortcuts (void)
{
  GArray *rows = g_array_new (TRUE, FALSE, sizeof (Shortcut));
  g_autoptr (GArray) tool_keys = karst_tool_list_keys ();

  for (const Shortcut *row = shortcuts; row->title != NULL; row++)
    {
      g_array_append_vals (rows, row, 1);
      for (guint i = 0; row->title == tools_heading && i < tool_keys->len; i++)
        {
          const KarstToolKey *key = &g_array_index (tool_keys, KarstToolKey, i);
          const Shortcut tool_row = { .title = key->title,
                                      .keys = key->key,
                                      .action = key->action };

          g_array_append_val (rows, tool_row);
        }
    }
  return rows;
}

static void
add_keys (GtkShortcutController *controller, const Shortcut *row)
{
  g_auto (GStrv) keys = g_strsplit (row->keys, " ", -1);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (row->action, &name, &target, NULL))
    g_return_if_reached ();

  /* Menus show the key that was added last. */
  for (int i = (int) g_strv_length (keys) - 1; i >= 0; i--)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]),
                                                gtk_named_action_new (name));

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (controller, shortcut);
    }
}

void
karst_shortcuts_install (GtkWindow *window)
{
  g_autoptr (GArray) rows = list_shortcuts ();
  gpointer last = karst_add_controller (window, gtk_shortcut_controller_new ());
  gpointer first = karst_add_controller (window, gtk_shortcut_controller_new ());

  /* A paned widget would take F6 and F8 for itself. */
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  for (const Shortcut *row = (Shortcut *) rows->data; row->title != NULL; row++)
    if (row->action != NULL)
      add_keys (row->keys[0] == 'F' ? first : last, row);
  for (int i = 0; i < 2 * KARST_STAMP_SLOTS; i++)
    {
      g_autofree char *keys = g_strdup_printf (i % 2 ? "<Control>%d" : "%d", i / 2 + 1);
      g_autofree char *action =
          g_strdup_printf ("edit.%s-stamp(%d)", i % 2 ? "keep" : "take", i / 2 + 1);

      add_keys (last, &(Shortcut){ NULL, keys, action });
    }
}

static char *
describe (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint key = 0;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  return gtk_accelerator_get_label (key, modifiers);
}

char *
karst_shortcuts_describe (const char *action)
{
  const Shortcut *row = shortcuts;

  while (g_strcmp0 (row->action, action) != 0)
    row++;
  return describe (row->keys);
}

static GtkWidget *
make_row (const Shortcut *shortcut)
{
  AdwActionRow *row = karst_text_row_new (_ (shortcut->title), NULL);
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *text = describe (*key);
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (label, "key");
      adw_action_row_add_suffix (row, label);
    }
  return GTK_WIDGET (row);
}

void
karst_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (KARST_UI ("shortcuts"));
  g_autoptr (GArray) rows = list_shortcuts ();
  AdwPreferencesGroup *group = NULL;

  for (const Shortcut *row = (Shortcut *) rows->data; row->title != NULL; row++)
    if (row->keys != NULL)
      adw_preferences_group_add (group, make_row (row));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (row->title), NULL);
        adw_preferences_page_add (ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
                                  group);
      }
  karst_present_form (gtk_builder_get_object (builder, "window"), parent);
}
