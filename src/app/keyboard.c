/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/keyboard.h"

#include <linux/input-event-codes.h>
#include <string.h>

#include "app/widgets.h"

/* X11 and Wayland both number keys as Linux does, plus this. */
#define KEYCODE_OFFSET 8

char
karst_keyboard_get_legend (guint code)
{
  static const struct
  {
    guint first;
    const char *legends;
  } rows[] = {
    { KEY_1, "1234567890-=" },
    { KEY_Q, "qwertyuiop[]" },
    { KEY_A, "asdfghjkl;'" },
    { KEY_Z, "zxcvbnm,./" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const guint place = code - KEYCODE_OFFSET - rows[i].first;

      if (place < strlen (rows[i].legends))
        return rows[i].legends[place];
    }
  return 0;
}

static bool
is_of_another_alphabet (guint key)
{
  const GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (key));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

static bool
matches_by_place (GtkShortcutTrigger *trigger, GdkEvent *event)
{
  const GdkModifierType modifiers =
      gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();
  const char legend = karst_keyboard_get_legend (gdk_key_event_get_keycode (event));

  return is_of_another_alphabet (gdk_key_event_get_keyval (event))
         && gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger))
                == gdk_unicode_to_keyval ((guchar) legend)
         && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

static bool
matches_at_all (GtkShortcutTrigger *trigger, GdkEvent *event)
{
  return gtk_shortcut_trigger_trigger (trigger, event, FALSE) != GDK_KEY_MATCH_NONE
         || matches_by_place (trigger, event);
}

static GtkWidget *
get_widget (gpointer controller)
{
  return gtk_event_controller_get_widget (controller);
}

/* A new reference to the shortcut for the event that @keys is handling, or NULL. */
static GtkShortcut *
find_shortcut (GListModel *shortcuts, GtkEventController *keys,
               bool (*matches) (GtkShortcutTrigger *trigger, GdkEvent *event))
{
  if (!gtk_widget_get_mapped (get_widget (shortcuts)))
    return NULL;

  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (matches (gtk_shortcut_get_trigger (shortcut),
                   gtk_event_controller_get_current_event (keys)))
        return g_steal_pointer (&shortcut);
    }
  return NULL;
}

static gboolean
activate_by_place (GListModel *shortcuts, guint key, guint code, GdkModifierType modifiers,
                   GtkEventController *keys)
{
  g_autoptr (GtkShortcut) shortcut = find_shortcut (shortcuts, keys, matches_by_place);

  return shortcut != NULL
         && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                          GTK_SHORTCUT_ACTION_EXCLUSIVE, get_widget (shortcuts),
                                          gtk_shortcut_get_arguments (shortcut));
}

static bool
is_typing (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL
         && (GTK_IS_EDITABLE (focus) || GTK_IS_POPOVER (gtk_widget_get_native (focus)));
}

static gboolean
drop_while_typing (GListModel *shortcuts, guint key, guint code, GdkModifierType modifiers,
                   GtkEventController *keys)
{
  if (!is_typing (GTK_WINDOW (get_widget (keys))))
    return activate_by_place (shortcuts, key, code, modifiers, keys);

  g_autoptr (GtkShortcut) shortcut = find_shortcut (shortcuts, keys, matches_at_all);

  return shortcut != NULL;
}

/* A window's newest controller is the first to hear a key, so this one comes before its shortcuts.
 */
static gpointer
add_listener (GtkShortcutController *shortcuts)
{
  return karst_add_controller (gtk_widget_get_root (get_widget (shortcuts)),
                               gtk_event_controller_key_new ());
}

static void
listen_for_layouts (GtkShortcutController *shortcuts)
{
  karst_follow (add_listener (shortcuts), "key-pressed", activate_by_place, shortcuts);
}

static void
listen_for_typing (GtkShortcutController *shortcuts)
{
  karst_follow (add_listener (shortcuts), "key-pressed", drop_while_typing, shortcuts);
}

void
karst_keyboard_serve_any_layout (GtkShortcutController *shortcuts)
{
  karst_follow (get_widget (shortcuts), "realize", listen_for_layouts, shortcuts);
}

void
karst_keyboard_yield_to_typing (GtkShortcutController *shortcuts)
{
  karst_follow (get_widget (shortcuts), "realize", listen_for_typing, shortcuts);
}
