/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/memory-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

#define LINE_BYTES 8
#define N_LINES    32

struct _KarstMemoryPage
{
  GtkBox parent_instance;
  KarstPlayer *player;

  GtkEditable *address;
  GtkAdjustment *top;
  GtkInscription *bytes;
};

G_DEFINE_FINAL_TYPE (KarstMemoryPage, karst_memory_page, GTK_TYPE_BOX)

static void
update (KarstMemoryPage *self)
{
  const KarstSession *session = karst_player_get_session (self->player);
  const int top = (int) gtk_adjustment_get_value (self->top);
  g_autoptr (GString) text =
      g_string_new (session == NULL ? _ ("Play to see the machine’s memory") : NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  for (int i = 0; session != NULL && i < N_LINES * LINE_BYTES && top + i < KARST_MEMORY_SIZE; i++)
    {
      if (i % LINE_BYTES == 0)
        g_string_append_printf (text, "%s$%04X ", i > 0 ? "\n" : "", top + i);
      g_string_append_printf (text, " %02X", karst_session_get_state (session)->memory[top + i]);
    }
  gtk_inscription_set_text (self->bytes, text->str);
}

static void
on_address_entered (KarstMemoryPage *self)
{
  const KarstProfile *profile = karst_player_get_profile (self->player);
  g_autoptr (GError) error = NULL;
  KarstWatch watch;

  if (profile == NULL)
    return;
  if (karst_profile_parse_watch (profile, gtk_editable_get_text (self->address), &watch, &error))
    gtk_adjustment_set_value (self->top, watch.address);
  else
    karst_editor_toast (karst_player_get_editor (self->player), "%s", error->message);
}

static gboolean
on_scroll (KarstMemoryPage *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->top, gtk_adjustment_get_value (self->top) + dy * 2 * LINE_BYTES);
  return TRUE;
}

static void
karst_memory_page_class_init (KarstMemoryPageClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("memory-page"));
  karst_bind_children (klass, KarstMemoryPage, address, top, bytes);
}

static void
karst_memory_page_init (KarstMemoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gpointer scroll = karst_add_controller (
      self->bytes, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL
                                                    | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE));

  karst_follow (scroll, "scroll", on_scroll, self);
  karst_follow (self->address, "activate", on_address_entered, self);
  karst_follow (self->top, "value-changed", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
karst_memory_page_new (KarstPlayer *player)
{
  KarstMemoryPage *self = g_object_new (KARST_TYPE_MEMORY_PAGE, NULL);

  self->player = player;
  karst_follow (player, "readings", update, self);
  return GTK_WIDGET (self);
}
