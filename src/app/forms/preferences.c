/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/forms/preferences.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"

struct _KarstPreferences
{
  AdwWindow parent_instance;
  GSettings *settings;

  AdwActionRow *rom;
  GtkWidget *forget_rom;
};

G_DEFINE_FINAL_TYPE (KarstPreferences, karst_preferences, ADW_TYPE_WINDOW)

static void
update (KarstPreferences *self)
{
  g_autofree char *rom = g_settings_get_string (self->settings, "rom");

  adw_action_row_set_subtitle (self->rom,
                               *rom != '\0' ? rom : _ ("OpenSE BASIC, if it is installed"));
  gtk_widget_set_visible (self->forget_rom, *rom != '\0');
}

static void
on_rom_chosen (gpointer owner, const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);
  g_autofree char *text = g_filename_display_name (path);

  g_settings_set_string (settings, "rom", text);
}

void
karst_preferences_choose_rom (gpointer owner)
{
  karst_choose_file (owner, &(KarstFileRequest){ .mode = KARST_CHOOSE_OPEN, _ ("48K ROM") },
                     on_rom_chosen);
}

static void
on_forget_rom (KarstPreferences *self)
{
  g_settings_reset (self->settings, "rom");
}

static void
karst_preferences_finalize (GObject *object)
{
  g_object_unref (KARST_PREFERENCES (object)->settings);
  G_OBJECT_CLASS (karst_preferences_parent_class)->finalize (object);
}

static void
karst_preferences_class_init (KarstPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_preferences_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("preferences"));
  gtk_widget_class_bind_template_child (widget_class, KarstPreferences, rom);
  gtk_widget_class_bind_template_child (widget_class, KarstPreferences, forget_rom);
  gtk_widget_class_bind_template_callback (widget_class, karst_preferences_choose_rom);
  gtk_widget_class_bind_template_callback (widget_class, on_forget_rom);
}

static void
karst_preferences_init (KarstPreferences *self)
{
  static const char *const keys[] = { "style", "grid", "muted" };
  GActionMap *actions = karst_add_actions (self, "settings", NULL, 0, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (KARST_APP_ID);
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);

      g_action_map_add_action (actions, action);
    }
  karst_follow (self->settings, "changed::rom", update, self);
  update (self);
}

void
karst_preferences_show (GtkWindow *parent)
{
  karst_present_form (g_object_new (KARST_TYPE_PREFERENCES, NULL), parent);
}
