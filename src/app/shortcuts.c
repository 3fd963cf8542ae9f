/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/shortcuts.h"

#include <glib/gi18n.h>

#include "app/art/pixel-tools.h"
#include "app/dialogs.h"
#include "app/keyboard.h"
#include "app/resources.h"
#include "app/tools/keys.h"
#include "app/widgets.h"
#include "model/art.h"

typedef struct
{
  const char *title;  /* untranslated; NULL ends a table */
  const char *keys;   /* GTK accelerators, with a space between alternatives */
  const char *action; /* a detailed name; NULL if the row only tells of keys */
} Shortcut;

static const Shortcut project_keys[] = {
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
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  {},
};

static const Shortcut view_keys[] = {
  { N_ ("Level view"), "<Alt>1", "win.show-view::level" },
  { N_ ("Art view"), "<Alt>2", "win.show-view::art" },
  { N_ ("Game view"), "<Alt>3", "win.show-view::game" },
  {},
};

static const Shortcut level_keys[] = {
  { N_ ("Previous level"), "<Control>Page_Up", "level.go(-1)" },
  { N_ ("Next level"), "<Control>Page_Down", "level.go(1)" },
  { N_ ("Add a level"), "<Control>l", "level.add" },
  { N_ ("Name and settings"), "F2", "win.properties" },
  { N_ ("Problems"), "F3", "win.problems" },
  { N_ ("Prove a route"), "F4", "win.prove" },
  { N_ ("Simulate players"), "<Shift>F4", "win.players" },
  {},
};

static const Shortcut editing_keys[] = {
  { N_ ("Cut"), "<Control>x", "edit.cut" },
  { N_ ("Copy"), "<Control>c", "edit.copy" },
  { N_ ("Paste"), "<Control>v", "edit.paste" },
  { N_ ("Delete"), "Delete BackSpace", "edit.delete" },
  { N_ ("Select all"), "<Control>a", "edit.select-all" },
  { N_ ("Select nothing"), "<Control><Shift>a", "edit.select-none" },
  { N_ ("Cancel a stroke, select nothing, or leave play"), "Escape", "win.escape" },
  { N_ ("Replace the tile under the pointer everywhere"), "<Control>h", "edit.replace" },
  { N_ ("Insert columns"), "Insert", "edit.columns::insert" },
  { N_ ("Delete columns"), "<Shift>Delete", "edit.columns::delete" },
  { N_ ("Turn the ring left"), "<Alt>Left", "edit.columns::left" },
  { N_ ("Turn the ring right"), "<Alt>Right", "edit.columns::right" },
  {},
};

/* The keys that the tools themselves ask for come before these. */
static const Shortcut tool_keys[] = {
  { N_ ("Flip left to right"), "x", "edit.flip::x" },
  { N_ ("Flip top to bottom"), "y", "edit.flip::y" },
  { N_ ("Smaller brush"), "bracketleft", "edit.resize-brush(-1)" },
  { N_ ("Larger brush"), "bracketright", "edit.resize-brush(1)" },
  { N_ ("Take the selection as the stamp"), "c", "edit.capture" },
  { N_ ("Take the stamp in slot 1, and so on to 9"), "1", NULL },
  { N_ ("Keep the stamp in slot 1, and so on to 9"), "<Control>1", NULL },
  {},
};

static const Shortcut canvas_keys[] = {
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
  {},
};

/* Likewise, the pixel tools' keys come before these. */
static const Shortcut art_keys[] = {
  { N_ ("Filled shapes"), "d", "art.filled" },
  { N_ ("Use the tool; hold it to drag"), "space Return", NULL },
  { N_ ("Flip left to right"), "x", "art.transform::flip-x" },
  { N_ ("Flip top to bottom"), "y", "art.transform::flip-y" },
  { N_ ("Rotate"), "t", "art.transform::rotate" },
  { N_ ("Invert"), "i", "art.transform::invert" },
  { N_ ("Swap ink and paper"), "w", "art.swap-inks" },
  { N_ ("Clear"), "Delete BackSpace", "art.transform::clear" },
  { N_ ("Cut"), "<Control>x", "art.cut" },
  { N_ ("Copy"), "<Control>c", "art.copy" },
  { N_ ("Paste"), "<Control>v", "art.paste" },
  { N_ ("Select all"), "<Control>a", "art.select-all" },
  { N_ ("Select nothing, or cancel a stroke"), "Escape <Control><Shift>a", "art.select-none" },
  { N_ ("Previous frame"), "comma", "art.step-frame(-1)" },
  { N_ ("Next frame"), "period", "art.step-frame(1)" },
  { N_ ("Add a frame"), "n", "art.add-frame" },
  { N_ ("Onion skin"), "o", "art.onion-skin" },
  { N_ ("Zoom in"), "<Control>plus <Control>equal", "art.zoom(1)" },
  { N_ ("Zoom out"), "<Control>minus", "art.zoom(-1)" },
  { N_ ("Duplicate the picture"), "<Control>d", "art.duplicate" },
  { N_ ("Tint by behaviour"), "<Control>t", "layers.tint" },
  { N_ ("Take a block of tiles, or shift the pixels"), "<Shift>Right", NULL },
  { N_ ("Move a tile in the bank"), "<Control>Right", NULL },
  {},
};

static const Shortcut level_list_keys[] = {
  { N_ ("Edit the level"), "Return", NULL },
  { N_ ("Move it earlier"), "<Alt>Up", "level.earlier" },
  { N_ ("Move it later"), "<Alt>Down", "level.later" },
  { N_ ("Duplicate it"), "<Control>d", "level.duplicate" },
  { N_ ("Remove it"), "Delete", "level.remove" },
  {},
};

static const Shortcut play_keys[] = {
  { N_ ("Play the level"), "F5", "play.level" },
  { N_ ("Play from the pointer"), "F6", "play.pointer" },
  { N_ ("Play from the title screen"), "<Control>F5", "play.title" },
  { N_ ("Full screen"), "F11", "play.fullscreen" },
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

typedef struct
{
  const char *title; /* untranslated */
  const Shortcut *rows;
  KarstKeyScope scope;
} Group;

static const Group groups[] = {
  { N_ ("Project"), project_keys, KARST_KEYS_WINDOW },
  { N_ ("Views"), view_keys, KARST_KEYS_WINDOW },
  { N_ ("Levels"), level_keys, KARST_KEYS_WINDOW },
  { N_ ("Editing"), editing_keys, KARST_KEYS_LEVEL_VIEW },
  { N_ ("Tools"), tool_keys, KARST_KEYS_LEVEL_VIEW },
  { N_ ("Canvas"), canvas_keys, KARST_KEYS_LEVEL_VIEW },
  { N_ ("Art"), art_keys, KARST_KEYS_ART_VIEW },
  { N_ ("The Game View’s Levels"), level_list_keys, KARST_KEYS_LEVELS_PAGE },
  { N_ ("Play-Test"), play_keys, KARST_KEYS_WINDOW },
};

static void
list_pixel_tools (GArray *rows)
{
  for (const KarstPixelTool *tool = karst_pixel_tools; tool->id != NULL; tool++)
    {
      g_autofree char *action = g_strconcat ("art.tool::", tool->id, NULL);
      const Shortcut row = { .title = tool->title,
                             .keys = tool->key,
                             .action = g_intern_string (action) };

      g_array_append_val (rows, row);
    }
}

/* An array of Shortcut. */
static GArray *
list_rows (const Group *group)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Shortcut));
  g_autoptr (GArray) own = group->rows == tool_keys ? karst_tool_list_keys () : NULL;

  for (guint i = 0; own != NULL && i < own->len; i++)
    {
      const KarstToolKey *key = &g_array_index (own, KarstToolKey, i);
      const Shortcut row = { key->title, key->key, key->action };

      g_array_append_val (rows, row);
    }
  if (group->rows == art_keys)
    list_pixel_tools (rows);
  for (const Shortcut *row = group->rows; row->title != NULL; row++)
    g_array_append_vals (rows, row, 1);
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

static void
add_stamp_keys (GtkShortcutController *controller)
{
  for (int slot = 1; slot <= KARST_STAMP_SLOTS; slot++)
    {
      g_autofree char *take_key = g_strdup_printf ("%d", slot);
      g_autofree char *take = g_strdup_printf ("edit.take-stamp(%d)", slot);
      g_autofree char *keep_key = g_strdup_printf ("<Control>%d", slot);
      g_autofree char *keep = g_strdup_printf ("edit.keep-stamp(%d)", slot);

      add_keys (controller, &(Shortcut){ NULL, take_key, take });
      add_keys (controller, &(Shortcut){ NULL, keep_key, keep });
    }
}

/* A managed controller hears keys from anywhere in the window, while its widget is on show. */
static GtkShortcutController *
add_controller (GtkWidget *widget, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  if (!GTK_IS_WINDOW (widget))
    gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                       GTK_SHORTCUT_SCOPE_MANAGED);
  return karst_add_controller (widget, controller);
}

/* A paned widget would take F6 and F8 for itself. */
static bool
comes_first (const Shortcut *row)
{
  return row->keys[0] == 'F';
}

/* Saving, undo and Escape must work in the midst of typing; a view's own keys must not. */
static bool
is_edit (const Shortcut *row, KarstKeyScope scope)
{
  return scope != KARST_KEYS_WINDOW && !g_str_has_prefix (row->action, "win.");
}

void
karst_shortcuts_install (GtkWidget *widget, KarstKeyScope scope)
{
  GtkShortcutController *first = add_controller (widget, GTK_PHASE_CAPTURE);
  GtkShortcutController *last = add_controller (widget, GTK_PHASE_BUBBLE);
  GtkShortcutController *edits = add_controller (widget, GTK_PHASE_BUBBLE);

  karst_keyboard_serve_any_layout (last);
  karst_keyboard_yield_to_typing (edits);
  for (size_t g = 0; g < G_N_ELEMENTS (groups); g++)
    {
      g_autoptr (GArray) rows = groups[g].scope == scope ? list_rows (&groups[g]) : NULL;

      for (guint i = 0; rows != NULL && i < rows->len; i++)
        {
          const Shortcut *row = &g_array_index (rows, Shortcut, i);

          if (row->action != NULL)
            add_keys (comes_first (row) ? first : is_edit (row, scope) ? edits : last, row);
        }
    }
  if (scope == KARST_KEYS_LEVEL_VIEW)
    add_stamp_keys (edits);
}

static char *
describe (const char *accelerator)
{
  GdkModifierType modifiers = 0;
  guint key = 0;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  return gtk_accelerator_get_label (key, modifiers);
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

static AdwPreferencesGroup *
make_group (const Group *group)
{
  AdwPreferencesGroup *widget =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (group->title), NULL);
  g_autoptr (GArray) rows = list_rows (group);

  for (guint i = 0; i < rows->len; i++)
    adw_preferences_group_add (widget, make_row (&g_array_index (rows, Shortcut, i)));
  return widget;
}

void
karst_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (KARST_UI ("shortcuts"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));

  for (size_t i = 0; i < G_N_ELEMENTS (groups); i++)
    adw_preferences_page_add (page, make_group (&groups[i]));
  karst_present_form (gtk_builder_get_object (builder, "window"), parent);
}
