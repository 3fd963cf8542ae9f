/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/teletext-page.h"

#include <math.h>
#include <string.h>

#include "app/resources.h"
#include "app/widgets.h"
#include "render/level.h"

#define FRAME_TIME (G_USEC_PER_SEC / 50)

struct _KarstTeletextPage
{
  KarstPlayerView parent_instance;
  KarstShaft *shaft; /* NULL when it is out of date */
  KarstPage page;
  guint tick_callback; /* while on show */
  gint64 frame;        /* on the monotonic clock, or 0 before the first */
  int scrolled;

  GtkDrawingArea *screen;
  GtkCheckButton *scrolls, *follows, *holds, *wide;
};

G_DEFINE_FINAL_TYPE (KarstTeletextPage, karst_teletext_page, KARST_TYPE_PLAYER_VIEW)

/* @tick is the one to follow, or NULL to drift down the shaft and from side to side. */
static KarstPage
decode_page (const KarstTeletextPage *self, const KarstTick *tick)
{
  const int lines = 4 * self->shaft->n_rows, spare = 2 * self->shaft->stride - KARST_PAGE_WIDTH;
  int x = ABS (self->scrolled / 2 % (2 * spare + 1) - spare), line = self->scrolled;

  if (tick != NULL)
    {
      x = KARST_LEVEL_HEIGHT - tick->y - KARST_PAGE_WIDTH / 2;
      line = tick->x * lines / KARST_LEVEL_WIDTH + lines - KARST_PAGE_HEIGHT / 2;
    }
  return karst_page_decode (self->shaft, CLAMP (x, 0, spare), line % lines);
}

static void
update (KarstTeletextPage *self)
{
  KarstPlayer *player = karst_player_view_get_player (self);
  KarstEditor *editor = karst_player_get_editor (player);
  const KarstLevel *level = karst_editor_get_level (editor);
  const KarstTick *followed =
      gtk_check_button_get_active (self->follows) ? karst_player_get_tick_on_map (player) : NULL;

  if (self->shaft == NULL)
    self->shaft = karst_shaft_new (level, karst_editor_get_tile_set (editor),
                                   gtk_check_button_get_active (self->wide));

  KarstPage page = decode_page (self, followed);

  if (gtk_check_button_get_active (self->holds))
    karst_page_hold_rows (&page, level->name, followed != NULL ? followed->fuel : level->tank);
  if (memcmp (&page, &self->page, sizeof page) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self->screen));
  self->page = page;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  KarstTeletextPage *self = KARST_TELETEXT_PAGE (widget);
  const gint64 frame = gdk_frame_clock_get_frame_time (clock) / FRAME_TIME;

  if (self->frame != 0 && gtk_check_button_get_active (self->scrolls))
    self->scrolled += (int) (frame - self->frame);
  self->frame = frame;
  update (self);
  return G_SOURCE_CONTINUE;
}

static void
karst_teletext_page_map (GtkWidget *widget)
{
  KarstTeletextPage *self = KARST_TELETEXT_PAGE (widget);

  GTK_WIDGET_CLASS (karst_teletext_page_parent_class)->map (widget);
  self->frame = 0;
  self->tick_callback = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
}

static void
karst_teletext_page_unmap (GtkWidget *widget)
{
  gtk_widget_remove_tick_callback (widget, KARST_TELETEXT_PAGE (widget)->tick_callback);
  GTK_WIDGET_CLASS (karst_teletext_page_parent_class)->unmap (widget);
}

static void
forget_shaft (KarstTeletextPage *self)
{
  g_clear_pointer (&self->shaft, g_free);
}

/* In halves of its own size on the display, at which a sixel's lines are still whole pixels. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  g_autoptr (KarstPixels) pixels = karst_page_render (&KARST_TELETEXT_PAGE (data)->page);
  const double step = 0.5 / karst_get_scale (area);
  const double fitting = MIN ((double) width / pixels->width, (double) height / pixels->height);
  const double zoom = fitting < step ? fitting : floor (fitting / step) * step;

  karst_draw_pixels (cr, pixels, floor ((width - pixels->width * zoom) / 2),
                     floor ((height - pixels->height * zoom) / 2), zoom, zoom);
}

const KarstPage *
karst_teletext_page_get_page (KarstTeletextPage *self)
{
  return &self->page;
}

static void
karst_teletext_page_finalize (GObject *object)
{
  forget_shaft (KARST_TELETEXT_PAGE (object));
  G_OBJECT_CLASS (karst_teletext_page_parent_class)->finalize (object);
}

static void
karst_teletext_page_attach (KarstPlayerView *view, KarstPlayer *player)
{
  karst_follow (karst_player_get_editor (player), "shown-changed", forget_shaft, view);
}

static void
karst_teletext_page_class_init (KarstTeletextPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_teletext_page_finalize;
  widget_class->map = karst_teletext_page_map;
  widget_class->unmap = karst_teletext_page_unmap;
  KARST_PLAYER_VIEW_CLASS (klass)->attach = karst_teletext_page_attach;

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("teletext-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstTeletextPage, screen);
  gtk_widget_class_bind_template_child (widget_class, KarstTeletextPage, scrolls);
  gtk_widget_class_bind_template_child (widget_class, KarstTeletextPage, follows);
  gtk_widget_class_bind_template_child (widget_class, KarstTeletextPage, holds);
  gtk_widget_class_bind_template_child (widget_class, KarstTeletextPage, wide);
  gtk_widget_class_bind_template_callback (widget_class, forget_shaft);
}

static void
karst_teletext_page_init (KarstTeletextPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->screen, draw, self, NULL);
}

GtkWidget *
karst_teletext_page_new (KarstPlayer *player)
{
  return g_object_new (KARST_TYPE_TELETEXT_PAGE, "player", player, NULL);
}
