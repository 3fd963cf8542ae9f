/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/screen.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets.h"
#include "playtest/probes.h"
#include "render/screen.h"

#define LEAST_BORDER 8
#define N_KEYCODES   256

struct _KarstScreen
{
  GtkDrawingArea parent_instance;
  KarstPlayer *player;
  bool shows_probes;
  KarstSwitches
      held[N_KEYCODES]; /* by the key that holds them, whose meaning may change meanwhile */
};

G_DEFINE_FINAL_TYPE (KarstScreen, karst_screen, GTK_TYPE_DRAWING_AREA)

static void
draw_probes (cairo_t *cr, const KarstSession *session, int zoom)
{
  static const KarstColour colours[] = { KARST_GREEN, KARST_YELLOW, KARST_RED, KARST_BLUE };
  g_autoptr (GArray) probes = karst_probes_find (session);

  cairo_rectangle (cr, 0, 0, KARST_SCREEN_WIDTH * zoom, KARST_ROWS * KARST_TILE_SIZE * zoom);
  cairo_clip (cr);
  cairo_set_line_width (cr, 1);
  for (guint i = probes->len; i-- > 0;)
    {
      const KarstProbe *probe = &g_array_index (probes, KarstProbe, i);

      karst_set_colour (cr, colours[probe->kind], 1);
      cairo_rectangle (cr, probe->x * zoom + 0.5, probe->y * zoom + 0.5, probe->width * zoom - 1,
                       probe->height * zoom - 1);
      cairo_stroke (cr);
    }
}

/* The border gives way before the zoom does. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstScreen *self = KARST_SCREEN (area);
  const KarstSession *session = karst_player_get_session (self->player);
  const int fitting = MIN (width / (KARST_SCREEN_WIDTH + LEAST_BORDER),
                           height / (KARST_SCREEN_HEIGHT + LEAST_BORDER));
  const int zoom = MAX (fitting, 1);
  const int left = (width - KARST_PICTURE_WIDTH * zoom) / 2,
            top = (height - KARST_PICTURE_HEIGHT * zoom) / 2;

  if (session == NULL)
    return;

  g_autoptr (KarstPixels) pixels =
      karst_render_picture (karst_machine_get_picture (karst_session_get_machine (session)));

  karst_draw_pixels (cr, pixels, left, top, zoom, zoom);
  cairo_translate (cr, left + KARST_BORDER_WIDTH * zoom, top + KARST_BORDER_HEIGHT * zoom);
  if (self->shows_probes)
    draw_probes (cr, session, zoom);
}

static KarstSwitches
named (const char *name)
{
  KarstSwitches switches = 0;

  karst_switches_parse (name, &switches, NULL);
  return switches;
}

/* Arrows, Space and Enter are the profile's directions and fire. A bare program gets them as the
 * Spectrum's own keys, and the arrows as a stick too. */
static KarstSwitches
translate (const KarstSession *session, guint key)
{
  static const struct
  {
    guint key;
    KarstKey meaning;
    const char *own;
  } table[] = {
    { GDK_KEY_Right, KARST_KEY_RIGHT, "STICK-RIGHT+CAPS+8" },
    { GDK_KEY_Left, KARST_KEY_LEFT, "STICK-LEFT+CAPS+5" },
    { GDK_KEY_Down, KARST_KEY_DOWN, "STICK-DOWN+CAPS+6" },
    { GDK_KEY_Up, KARST_KEY_UP, "STICK-UP+CAPS+7" },
    { GDK_KEY_space, KARST_KEY_FIRE, "SPACE" },
    { GDK_KEY_Return, KARST_KEY_FIRE, "ENTER" },
    { GDK_KEY_KP_Enter, KARST_KEY_FIRE, "STICK-FIRE" },
    { GDK_KEY_Shift_L, 0, "CAPS" },
    { GDK_KEY_Control_R, 0, "SYMBOL" },
  };
  const bool is_program = karst_target_is_program (karst_session_get_target (session));
  const gunichar character = gdk_keyval_to_unicode (key);

  for (size_t i = 0; i < G_N_ELEMENTS (table); i++)
    if (table[i].key == key)
      {
        const KarstSwitches mapped =
            karst_profile_switches (karst_session_get_profile (session), table[i].meaning);

        return mapped != 0 ? mapped : named (table[i].own);
      }
  return karst_switches_for_character (is_program ? character : g_unichar_tolower (character));
}

/* Shift may be down only to type a sign, which the Spectrum has under SYMBOL alone. */
static void
send_switches (KarstScreen *self)
{
  const KarstSwitches caps = named ("CAPS"), symbol = named ("SYMBOL");
  KarstSwitches all = 0;
  bool types_sign = false;

  for (int code = 0; code < N_KEYCODES; code++)
    {
      all |= self->held[code];
      types_sign |= (self->held[code] & symbol) && self->held[code] != symbol;
    }
  karst_player_set_switches (self->player, types_sign ? all & ~caps : all);
}

/* With the game in focus, a stray key must not change the level. */
static bool
would_edit (guint key, GdkModifierType modifiers)
{
  return modifiers & GDK_ALT_MASK
             ? key == GDK_KEY_Left || key == GDK_KEY_Right
             : key == GDK_KEY_Insert || key == GDK_KEY_Delete || key == GDK_KEY_BackSpace
                   || key == GDK_KEY_x || key == GDK_KEY_y;
}

static gboolean
on_key_pressed (KarstScreen *self, guint key, guint code, GdkModifierType modifiers)
{
  const KarstSession *session = karst_player_get_session (self->player);
  const bool is_symbol_held = self->held[0] != 0;

  if (session == NULL || (modifiers & GDK_ALT_MASK)
      || ((modifiers & GDK_CONTROL_MASK) && !is_symbol_held))
    return would_edit (key, modifiers);

  const KarstSwitches switches = translate (session, key);

  self->held[key == GDK_KEY_Control_R ? 0 : code % N_KEYCODES] = switches;
  send_switches (self);
  return switches != 0 || would_edit (key, modifiers);
}

static void
on_key_released (KarstScreen *self, guint key, guint code)
{
  self->held[key == GDK_KEY_Control_R ? 0 : code % N_KEYCODES] = 0;
  send_switches (self);
}

static void
release_all (KarstScreen *self)
{
  memset (self->held, 0, sizeof self->held);
  karst_player_set_switches (self->player, 0);
}

/* No release comes for a key that is let go in another window. */
static void
on_state_changed (KarstScreen *self)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_BACKDROP)
    release_all (self);
}

void
karst_screen_set_player (KarstScreen *self, KarstPlayer *player)
{
  gpointer keys = karst_add_controller (self, gtk_event_controller_key_new ());
  gpointer focus = karst_add_controller (self, gtk_event_controller_focus_new ());
  gpointer click = karst_add_controller (self, gtk_gesture_click_new ());

  self->player = player;
  karst_follow (player, "frame", gtk_widget_queue_draw, self);
  karst_follow (player, "started", gtk_widget_grab_focus, self);
  karst_follow (click, "pressed", gtk_widget_grab_focus, self);
  karst_follow (keys, "key-pressed", on_key_pressed, self);
  karst_follow (keys, "key-released", on_key_released, self);
  karst_follow (focus, "leave", release_all, self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
}

void
karst_screen_show_probes (KarstScreen *self, bool shown)
{
  self->shows_probes = shown;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
karst_screen_class_init (KarstScreenClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "screen");
}

static void
karst_screen_init (KarstScreen *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  karst_set_name (self, _ ("Spectrum Screen"));
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self), KARST_SCREEN_WIDTH + LEAST_BORDER);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), KARST_SCREEN_HEIGHT + LEAST_BORDER);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
