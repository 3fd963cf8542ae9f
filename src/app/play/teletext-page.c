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
  GtkBox parent_instance;
  KarstPlayer *player;
  KarstEditor *editor;
  KarstShaft *shaft; /* NULL when it is out of date */
  KarstPage page;
  gint64 frame; /* on the monotonic clock */
  int scrolled;

  GtkDrawingArea *screen;
  GtkCheckButton *scrolls, *follows, *holds, *wide;
};

G_DEFINE_FINAL_TYPE (KarstTeletextPage, karst_teletext_page, GTK_TYPE_BOX)

static void
update (KarstTeletextPage *self)
{
  const KarstLevel *level = karst_editor_get_level (self->editor);
  const KarstTick *tick = karst_player_get_tick (self->player);
  const bool wide = gtk_check_button_get_active (self->wide);
  const bool follows = tick != NULL && gtk_check_button_get_active (self->follows)
                       && tick->level == karst_editor_get_level_index (self->editor);

  if (self->shaft == NULL)
    self->shaft = karst_shaft_new (level, karst_editor_get_tile_set (self->editor), wide);

  const int lines = 4 * self->shaft->n_rows, spare = 2 * self->shaft->stride - KARST_PAGE_WIDTH;
  const int line = follows ? tick->x * lines / KARST_LEVEL_WIDTH + lines - KARST_PAGE_HEIGHT / 2
                           : self->scrolled;
  const int x = follows ? KARST_LEVEL_HEIGHT - tick->y - KARST_PAGE_WIDTH / 2
                        : ABS (self->scrolled / 2 % (2 * spare + 1) - spare);
  KarstPage page = karst_page_decode (self->shaft, CLAMP (x, 0, spare), line % lines);

  if (gtk_check_button_get_active (self->holds))
    karst_page_hold_rows (&page, level->name, follows ? tick->fuel : level->tank);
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
  if (gtk_widget_get_mapped (widget))
    update (self);
  else
    self->frame = 0;
  return self->frame != 0;
}

static void
on_map (KarstTeletextPage *self)
{
  if (self->frame == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
forget_shaft (KarstTeletextPage *self)
{
  g_clear_pointer (&self->shaft, g_free);
}

/* In halves of its own size, at which a sixel's lines are still whole pixels. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  g_autoptr (KarstPixels) pixels = karst_page_render (&KARST_TELETEXT_PAGE (data)->page);
  const double fitting = MIN ((double) width / pixels->width, (double) height / pixels->height);
  const double scale = fitting < 0.5 ? fitting : floor (2 * fitting) / 2;

  karst_draw_pixels (cr, pixels, floor ((width - pixels->width * scale) / 2),
                     floor ((height - pixels->height * scale) / 2), scale, scale);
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
karst_teletext_page_class_init (KarstTeletextPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_teletext_page_finalize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               KARST_UI ("teletext-page"));
  karst_bind_children (klass, KarstTeletextPage, screen, scrolls, follows, holds, wide);
}

static void
karst_teletext_page_init (KarstTeletextPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->screen, draw, self, NULL);
  karst_follow (self->wide, "toggled", forget_shaft, self);
  g_signal_connect_after (self, "map", G_CALLBACK (on_map), NULL);
}

GtkWidget *
karst_teletext_page_new (KarstPlayer *player)
{
  KarstTeletextPage *self = g_object_new (KARST_TYPE_TELETEXT_PAGE, NULL);

  self->player = player;
  self->editor = karst_player_get_editor (player);
  karst_follow (self->editor, "shown-changed", forget_shaft, self);
  return GTK_WIDGET (self);
}
