/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/screen.h"

#include "app/play/blocks.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "playtest/probes.h"
#include "render/screen.h"

#define NATURAL_ZOOM 2

struct _KarstScreen
{
  KarstPlayerView parent_instance;
  KarstBlocks blocks;
};

G_DEFINE_FINAL_TYPE (KarstScreen, karst_screen, KARST_TYPE_PLAYER_VIEW)

KarstScreenPlace
karst_screen_place (int width, int height, double scale)
{
  const int across = (int) (width * scale), down = (int) (height * scale);
  const int zoom = MAX (MIN (across / KARST_SCREEN_WIDTH, down / KARST_SCREEN_HEIGHT), 1);
  const int left = (across - KARST_SCREEN_WIDTH * zoom) / 2;
  const int top = (down - KARST_SCREEN_HEIGHT * zoom) / 2;

  return (KarstScreenPlace){ left / scale, top / scale, zoom / scale };
}

static const KarstColour probe_colours[] = {
  [BOX_BODY] = KARST_GREEN, [BOX_FEELER] = KARST_YELLOW, [BOX_HAZARD] = KARST_RED,
  [BOX_REACH] = KARST_BLUE, [BOX_THING] = KARST_WHITE,
};
G_STATIC_ASSERT (G_N_ELEMENTS (probe_colours) == N_BOX_KINDS);

static void
snapshot_probes (GtkSnapshot *snapshot, const KarstSession *session, KarstScreenPlace place)
{
  const double zoom = place.zoom;
  g_autoptr (GArray) probes = karst_probes_find (session);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (place.left, place.top, KARST_SCREEN_WIDTH * zoom,
                                     KARST_ROWS * KARST_TILE_SIZE * zoom));

  cairo_translate (cr, place.left, place.top);
  cairo_set_line_width (cr, 1);
  for (guint i = probes->len; i-- > 0;)
    {
      const KarstProbe *probe = &g_array_index (probes, KarstProbe, i);

      karst_set_colour (cr, probe_colours[probe->kind], 1);
      cairo_rectangle (cr, probe->x * zoom + 0.5, probe->y * zoom + 0.5, probe->width * zoom - 1,
                       probe->height * zoom - 1);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
}

/* The border's colour goes on to the widget's edges. */
static void
snapshot_surround (GtkSnapshot *snapshot, const KarstPicture *picture,
                   const graphene_rect_t *bounds)
{
  const GdkRGBA rgba =
      karst_colour_to_rgba (karst_attribute_paper (picture->strips[0][0].attribute), 1);

  gtk_snapshot_append_color (snapshot, &rgba, bounds);
}

static void
karst_screen_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KarstPlayer *player = karst_player_view_get_player (widget);
  const KarstSession *session = karst_player_get_session (player);

  if (session == NULL)
    return;

  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const KarstScreenPlace place = karst_screen_place (width, height, karst_get_scale (widget));
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, width, height);
  const double left = place.left - KARST_BORDER_WIDTH * place.zoom;
  const double top = place.top - KARST_BORDER_HEIGHT * place.zoom;
  const graphene_rect_t whole = GRAPHENE_RECT_INIT (left, top, KARST_PICTURE_WIDTH * place.zoom,
                                                    KARST_PICTURE_HEIGHT * place.zoom);
  const KarstPicture *picture = karst_machine_get_picture (karst_session_get_machine (session));

  if (!graphene_rect_contains_rect (&whole, &bounds))
    snapshot_surround (snapshot, picture, &bounds);
  karst_blocks_snapshot (&KARST_SCREEN (widget)->blocks, snapshot, picture, &whole, &bounds);
  if (karst_player_shows_probes (player))
    snapshot_probes (snapshot, session, place);
}

static void
karst_screen_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? KARST_SCREEN_WIDTH : KARST_SCREEN_HEIGHT;
  *natural = NATURAL_ZOOM * *minimum;
}

static KarstControls *
get_controls (KarstScreen *self)
{
  return karst_player_get_controls (karst_player_view_get_player (self));
}

/* With the game in focus, a stray key must not change the level. */
static gboolean
on_key_pressed (KarstScreen *self, guint value, guint code, GdkModifierType modifiers)
{
  const KarstSession *session = karst_player_get_session (karst_player_view_get_player (self));
  const KarstHostKey key = { value, code };

  return (session != NULL && karst_controls_press (get_controls (self), session, key, modifiers))
         || karst_keymap_would_edit (key, modifiers);
}

static void
on_key_released (KarstScreen *self, guint value, guint code)
{
  karst_controls_release (get_controls (self), (KarstHostKey){ value, code });
}

static void
on_focus_left (KarstScreen *self)
{
  karst_controls_release_all (get_controls (self));
}

/* No release comes for a key that is let go in another window. */
static void
karst_screen_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (karst_screen_parent_class)->state_flags_changed (widget, before);
  if (gtk_widget_get_mapped (widget)
      && (gtk_widget_get_state_flags (widget) & ~before & GTK_STATE_FLAG_BACKDROP))
    on_focus_left (KARST_SCREEN (widget));
}

static void
karst_screen_attach (KarstPlayerView *view, KarstPlayer *player)
{
  karst_follow (player, "frame", gtk_widget_queue_draw, view);
  karst_follow (player, "notify::shows-probes", gtk_widget_queue_draw, view);
  karst_follow (player, "started", gtk_widget_grab_focus, view);
}

static void
karst_screen_finalize (GObject *object)
{
  karst_blocks_clear (&KARST_SCREEN (object)->blocks);
  G_OBJECT_CLASS (karst_screen_parent_class)->finalize (object);
}

static void
karst_screen_class_init (KarstScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_screen_finalize;
  widget_class->measure = karst_screen_measure;
  widget_class->snapshot = karst_screen_snapshot;
  widget_class->state_flags_changed = karst_screen_state_flags_changed;
  KARST_PLAYER_VIEW_CLASS (klass)->attach = karst_screen_attach;
  gtk_widget_class_set_css_name (widget_class, "screen");
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("screen"));
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
karst_screen_init (KarstScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
