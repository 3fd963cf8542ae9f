/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/flight-page.h"

#include <glib/gi18n.h>

#include "analysis/cost.h"
#include "app/play/plot.h"
#include "app/play/ring.h"
#include "app/resources.h"
#include "app/widgets.h"

#define ICON_SIZE 16
#define UNKNOWN   (-1)
#define NO_VALUE  "—"

/* The load is the heaviest of a second's ticks, since each one's flickers too fast to read. */
#define LOAD_TICKS 25

/* What changes with the readings is in inscriptions, whose text never resizes the window's parts.
 */
struct _KarstFlightPage
{
  KarstPlayerView parent_instance;

  GtkInscription *column, *heading;
  GtkLevelBar *fuel_bar, *shield_bar, *load_bar;
  GtkInscription *fuel, *range, *shield, *lives, *load, *pace;
  GtkInscription *tick, *tstates, *scroll, *exposed, *source, *altitude, *accumulator;
  GtkButton *details;
};

G_DEFINE_FINAL_TYPE (KarstFlightPage, karst_flight_page, KARST_TYPE_PLAYER_VIEW)

static int
read_watch (const KarstSession *session, const char *id)
{
  return karst_profile_read (karst_session_get_profile (session), id,
                             karst_session_get_state (session), UNKNOWN);
}

G_GNUC_PRINTF (3, 4)
static void
show_if (bool is_known, GtkInscription *inscription, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  gtk_inscription_set_text (inscription, is_known ? text : NO_VALUE);
}

static void
show_number (GtkInscription *inscription, int value)
{
  show_if (value != UNKNOWN, inscription, "%d", value);
}

static void
show_gauge (GtkLevelBar *bar, GtkInscription *number, int amount)
{
  gtk_level_bar_set_value (bar, CLAMP ((double) amount / KARST_MAX_TANK, 0, 1));
  show_number (number, amount);
}

static void
show_fuel (KarstFlightPage *self, int fuel, int range)
{
  show_gauge (self->fuel_bar, self->fuel, fuel);
  show_if (range != UNKNOWN, self->range,
           ngettext ("Enough for %d column", "Enough for %d columns", range), range);
}

static void
show_level (KarstFlightPage *self, KarstPlayer *player)
{
  const KarstProfile *profile = karst_player_get_profile (player);
  const int tank = karst_editor_get_level (karst_player_get_editor (player))->tank;
  const KarstProject *project = karst_editor_get_project (karst_player_get_editor (player));
  const bool has_range = profile != NULL && profile->fuel_step != 0;

  show_number (self->column, KARST_COLUMNS);
  gtk_inscription_set_text (self->heading, _ ("columns"));
  if (karst_project_may_have (project, KARST_FEATURE_RULES))
    show_fuel (self, tank, tank * project->rules.columns_per_fuel);
  else
    show_fuel (self, tank, has_range ? tank * (UINT8_MAX + 1) / profile->fuel_step : UNKNOWN);
}

static void
show_flight (KarstFlightPage *self, const KarstSession *session, const KarstTick *tick)
{
  const int facing = read_watch (session, "facing"), lives = read_watch (session, "lives");
  const char *arrow = facing != 0 ? "→" : "←";

  show_if (read_watch (session, "scroll") != UNKNOWN, self->column, "%d",
           tick->x / KARST_TILE_SIZE);
  gtk_inscription_set_text (self->heading, facing != UNKNOWN ? arrow : NULL);
  show_fuel (self, read_watch (session, "fuel"), karst_session_get_range (session));
  show_gauge (self->shield_bar, self->shield, read_watch (session, "shield"));
  show_if (lives != UNKNOWN, self->lives, ngettext ("%d life left", "%d lives left", lives), lives);
}

/* As a share of the time that a tick has. */
static double
find_load (const KarstSession *session, const KarstHardware *hardware)
{
  const uint32_t most = karst_session_find_peak (session, LOAD_TICKS);

  return (double) most / KARST_TICK_TSTATES * KARST_FRAME_TSTATES / hardware->frame_tstates;
}

static void
show_load (KarstFlightPage *self, const KarstSession *session, const KarstHardware *hardware)
{
  const bool has_ticks = karst_session_get_profile (session)->tick != 0;
  const double load = has_ticks ? find_load (session, hardware) : 0;
  const int percent = (int) (100 * load);

  gtk_level_bar_set_value (self->load_bar, MIN (percent, 100) / 100.0);
  karst_set_css_class (self->load_bar, "error", load > 1);
  show_if (has_ticks, self->load, "%d%%", percent);
  show_if (has_ticks, self->pace, load > 1 ? _ ("A real %s slows here") : _ ("A real %s keeps up"),
           hardware->title);
}

static void
show_details (KarstFlightPage *self, const KarstSession *session, const KarstTick *tick)
{
  const KarstLayout *layout = &karst_session_get_profile (session)->layout;
  const int scroll = read_watch (session, "scroll");
  const int leading_edge = read_watch (session, "facing") != 0 ? KARST_SCREEN_COLUMNS - 1 : 0;
  const int source =
      scroll != UNKNOWN ? karst_layout_cell_address (layout, tick->level, scroll, 0) : UNKNOWN;
  g_autofree char *address = source != UNKNOWN ? karst_location_print (source) : NULL;

  show_number (self->tick, karst_session_get_position (session));
  show_number (self->tstates, (int) tick->tstates);
  show_number (self->scroll, scroll);
  show_if (scroll != UNKNOWN, self->exposed, "%d", (scroll + leading_edge) % KARST_COLUMNS);
  gtk_inscription_set_text (self->source, address != NULL ? address : NO_VALUE);
  show_number (self->altitude, read_watch (session, "altitude"));
  show_number (self->accumulator, read_watch (session, "fuel_accumulator"));
}

static void
karst_flight_page_refresh (KarstPlayerView *view, KarstPlayer *player)
{
  KarstFlightPage *self = KARST_FLIGHT_PAGE (view);
  const KarstSession *session = karst_player_get_session (player);

  if (session == NULL)
    {
      show_level (self, player);
      return;
    }
  show_flight (self, session, karst_player_get_tick (player));
  show_load (self, session, karst_player_get_hardware (player));
  show_details (self, session, karst_player_get_tick (player));
}

static void
on_level_changed (KarstFlightPage *self)
{
  if (!karst_player_is_active (karst_player_view_get_player (self)))
    karst_player_view_refresh (self);
}

/* It shows only in play. Drawing it from its SVG then would hold up the game's first frame. */
static void
preload_details_icon (KarstFlightPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GIcon) name = g_themed_icon_new (gtk_button_get_icon_name (self->details));
  GtkIconPaintable *icon = gtk_icon_theme_lookup_by_gicon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), name, ICON_SIZE,
      gtk_widget_get_scale_factor (widget), gtk_widget_get_direction (widget),
      GTK_ICON_LOOKUP_PRELOAD);

  g_object_set_data_full (G_OBJECT (self), "karst-details-icon", icon, g_object_unref);
}

static void
karst_flight_page_attach (KarstPlayerView *view, KarstPlayer *player)
{
  karst_follow (karst_player_get_editor (player), "shown-changed", on_level_changed, view);
  karst_follow (view, "map", preload_details_icon, view);
}

static gboolean
is_idle (KarstFlightPage *self, gboolean active)
{
  return !active;
}

static char *
get_lower_page (KarstFlightPage *self, gboolean shows_details)
{
  return g_strdup (shows_details ? "details" : "plot");
}

static void
karst_flight_page_class_init (KarstFlightPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  KARST_PLAYER_VIEW_CLASS (klass)->attach = karst_flight_page_attach;
  KARST_PLAYER_VIEW_CLASS (klass)->refresh = karst_flight_page_refresh;

  g_type_ensure (KARST_TYPE_PLOT);
  g_type_ensure (KARST_TYPE_RING);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("flight-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, column);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, heading);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, fuel_bar);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, shield_bar);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, load_bar);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, fuel);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, range);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, shield);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, lives);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, load);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, pace);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, tick);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, tstates);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, scroll);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, exposed);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, source);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, altitude);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, accumulator);
  gtk_widget_class_bind_template_child (widget_class, KarstFlightPage, details);
  gtk_widget_class_bind_template_callback (widget_class, is_idle);
  gtk_widget_class_bind_template_callback (widget_class, get_lower_page);
}

static void
karst_flight_page_init (KarstFlightPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_flight_page_new (KarstPlayer *player)
{
  return g_object_new (KARST_TYPE_FLIGHT_PAGE, "player", player, NULL);
}
