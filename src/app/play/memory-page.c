/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/memory-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"

#define LINE_BYTES  8
#define N_LINES     64
#define WHEEL_LINES 2

/* The drop-down's first item. The banks follow. */
#define AS_PAGED 0

struct _KarstMemoryPage
{
  KarstPlayerView parent_instance;

  GtkAdjustment *top;
  GtkDropDown *banks;
  GtkInscription *bytes, *paging;
};

G_DEFINE_FINAL_TYPE (KarstMemoryPage, karst_memory_page, KARST_TYPE_PLAYER_VIEW)

static bool
has_paging (const KarstMachineState *state)
{
  return karst_port_exists (karst_hardware (state->model)->paging);
}

static KarstLocation
locate (const KarstMemoryPage *self, const KarstMachineState *state, uint16_t address)
{
  const guint item = gtk_drop_down_get_selected (self->banks);

  if (item == AS_PAGED || address < KARST_PAGED_START || !has_paging (state))
    return karst_machine_locate (state, address);
  return karst_location ((int) item - 1, address);
}

static void
print_line (GString *text, const KarstMemoryPage *self, const KarstMachineState *state, int start)
{
  const int end = MIN (start + LINE_BYTES, KARST_MEMORY_SIZE);
  g_autoptr (GString) characters = g_string_new (NULL);

  g_string_append_printf (text, "$%04X ", start);
  for (int address = start; address < end; address++)
    {
      const uint8_t byte = state->memory[locate (self, state, address)];

      g_string_append_printf (text, " %02X", byte);
      g_string_append_c (characters, g_ascii_isprint (byte) ? (char) byte : '.');
    }
  g_string_append_printf (text, "  %s\n", characters->str);
}

static void
show_bytes (const KarstMemoryPage *self, const KarstMachineState *state)
{
  const int top = (int) gtk_adjustment_get_value (self->top);
  const int end = MIN (top + N_LINES * LINE_BYTES, KARST_MEMORY_SIZE);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int line = top; line < end; line += LINE_BYTES)
    print_line (text, self, state, line);
  gtk_inscription_set_text (self->bytes, text->str);
}

static void
show_paging (const KarstMemoryPage *self, uint8_t paging)
{
  g_autofree char *text = g_strdup_printf (
      paging & KARST_PAGING_LOCK ? _ ("Bank %d is locked at $C000, and bank %d is on screen")
                                 : _ ("Bank %d is at $C000, and bank %d is on screen"),
      paging & KARST_PAGING_BANK,
      paging & KARST_PAGING_SHADOW ? KARST_SHADOW_BANK : KARST_SCREEN_BANK);

  gtk_inscription_set_text (self->paging, text);
}

static void
karst_memory_page_refresh (KarstPlayerView *view, KarstPlayer *player)
{
  const KarstMemoryPage *self = KARST_MEMORY_PAGE (view);
  const KarstSession *session = karst_player_get_session (player);
  const KarstMachineState *state = session != NULL ? karst_session_get_state (session) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->banks), state != NULL && has_paging (state));
  if (state == NULL)
    {
      gtk_inscription_set_text (self->bytes, _ ("Play to see the machine’s memory"));
      return;
    }
  show_bytes (self, state);
  show_paging (self, state->paging);
}

static void
go_to (KarstMemoryPage *self, KarstLocation location)
{
  KarstPlayer *player = karst_player_view_get_player (self);
  const KarstHardware *hardware = karst_player_get_hardware (player);
  const uint16_t address = karst_location_address (location);
  const int bank = karst_location_bank (location);

  if (hardware != NULL && !karst_player_has_location (player, location))
    {
      karst_editor_toast (karst_player_get_editor (player), _ ("A %s has no bank %d"),
                          hardware->title, bank);
      return;
    }
  if (address >= KARST_PAGED_START)
    gtk_drop_down_set_selected (self->banks, bank + 1);
  gtk_adjustment_set_value (self->top, address);
}

static void
on_address_entered (KarstMemoryPage *self, GtkEditable *entry)
{
  KarstPlayer *player = karst_player_view_get_player (self);
  const KarstProfile *profile = karst_player_get_profile (player);
  g_autoptr (GError) error = NULL;
  KarstWatch watch;

  if (profile == NULL)
    return;
  if (karst_profile_parse_watch (profile, gtk_editable_get_text (entry), &watch, &error))
    go_to (self, watch.address);
  else
    karst_editor_toast (karst_player_get_editor (player), "%s", error->message);
}

static gboolean
on_scroll (KarstMemoryPage *self, double dx, double dy)
{
  gtk_adjustment_set_value (self->top,
                            gtk_adjustment_get_value (self->top) + dy * WHEEL_LINES * LINE_BYTES);
  return TRUE;
}

static void
karst_memory_page_class_init (KarstMemoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  KARST_PLAYER_VIEW_CLASS (klass)->refresh = karst_memory_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("memory-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstMemoryPage, top);
  gtk_widget_class_bind_template_child (widget_class, KarstMemoryPage, banks);
  gtk_widget_class_bind_template_child (widget_class, KarstMemoryPage, bytes);
  gtk_widget_class_bind_template_child (widget_class, KarstMemoryPage, paging);
  gtk_widget_class_bind_template_callback (widget_class, on_address_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, karst_player_view_refresh);
}

static void
karst_memory_page_init (KarstMemoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int bank = 0; bank < KARST_RAM_BANKS; bank++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Bank %d"), bank);

      gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->banks)), name);
    }
}

GtkWidget *
karst_memory_page_new (KarstPlayer *player)
{
  return g_object_new (KARST_TYPE_MEMORY_PAGE, "player", player, NULL);
}
