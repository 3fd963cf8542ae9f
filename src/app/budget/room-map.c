/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/budget/room-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/budget/words.h"
#include "app/widgets.h"

#define PADDING      4
#define QUARTER_TURN 90

typedef enum
{
  BAND_CODE,
  BAND_BUFFERS,
  BAND_ART,
  BAND_SOUND,
  BAND_LEVELS,
  BAND_FREE,
  N_BANDS,
} Band;

/* The lightest of GNOME's palette, which take black text in either style. */
static const KarstColour band_colours[] = {
  [BAND_CODE] = 0x99C1F1,  [BAND_BUFFERS] = 0xDC8ADD, [BAND_ART] = 0xFFBE6F,
  [BAND_SOUND] = 0xF9F06B, [BAND_LEVELS] = 0x8FF0A4,  [BAND_FREE] = 0xDEDDDA,
};
G_STATIC_ASSERT (G_N_ELEMENTS (band_colours) == N_BANDS);

typedef struct
{
  Band band;
  char *title;
  int bytes;
  double left, top, right, bottom; /* from 0 to 1 */
} Block;

struct _KarstRoomMap
{
  GtkWidget parent_instance;
  GArray *blocks;
};

G_DEFINE_FINAL_TYPE (KarstRoomMap, karst_room_map, GTK_TYPE_WIDGET)

static Band
band_of (KarstShareKind kind)
{
  switch (kind)
    {
    case KARST_SHARE_CODE:
    case KARST_SHARE_MENU:
    case KARST_SHARE_WORDS:
      return BAND_CODE;
    case KARST_SHARE_BUFFERS:
      return BAND_BUFFERS;
    case KARST_SHARE_SPRITES:
    case KARST_SHARE_ENEMIES:
    case KARST_SHARE_DECOR:
    case KARST_SHARE_PICTURE:
    case KARST_SHARE_TILE_SET:
      return BAND_ART;
    case KARST_SHARE_EFFECTS:
    case KARST_SHARE_MELODIES:
    case KARST_SHARE_MUSIC:
      return BAND_SOUND;
    case KARST_SHARE_LEVEL:
    case KARST_SHARE_DEMO:
      return BAND_LEVELS;
    case KARST_N_SHARE_KINDS:
      break;
    }
  g_assert_not_reached ();
}

static Block *
get_block (const KarstRoomMap *self, guint index)
{
  return &g_array_index (self->blocks, Block, index);
}

static void
add_block (KarstRoomMap *self, Band band, const char *title, int bytes)
{
  const Block block = { .band = band, .title = g_strdup (title), .bytes = bytes };

  g_array_append_val (self->blocks, block);
}

static int
sum_band (const KarstRoomMap *self, Band band)
{
  int sum = 0;

  for (guint i = 0; i < self->blocks->len; i++)
    if (get_block (self, i)->band == band)
      sum += get_block (self, i)->bytes;
  return sum;
}

static void
cut_band (const KarstRoomMap *self, Band band, double top, double bottom)
{
  const int sum = sum_band (self, band);
  double left = 0;

  for (guint i = 0; i < self->blocks->len; i++)
    {
      Block *block = get_block (self, i);

      if (block->band != band)
        continue;
      block->top = top;
      block->bottom = bottom;
      block->left = left;
      block->right = left += (double) block->bytes / sum;
    }
}

void
karst_room_map_set_room (KarstRoomMap *self, const KarstRoom *room)
{
  const int spare = MAX (room->capacity - room->used, 0);
  g_autofree char *largest = karst_room_list_largest (room);
  double top = 0;

  g_array_set_size (self->blocks, 0);
  for (int i = 0; i < room->shares.count; i++)
    {
      const KarstShare *share = &room->shares.items[i];
      g_autofree char *title = karst_share_title (share);

      add_block (self, band_of (share->kind), title, share->bytes);
    }
  if (spare > 0)
    add_block (self, BAND_FREE, _ ("Free"), spare);

  for (Band band = 0; band < N_BANDS; band++)
    {
      const double height = (double) sum_band (self, band) / (room->used + spare);

      cut_band (self, band, top, top + height);
      top += height;
    }
  karst_set_name (self, largest);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static graphene_rect_t
locate (GtkWidget *widget, const Block *block)
{
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const double x = round (block->left * width), y = round (block->top * height);

  return GRAPHENE_RECT_INIT (x, y, round (block->right * width) - x,
                             round (block->bottom * height) - y);
}

/* Gives false, and draws nothing, if @text does not fit within @area. */
static bool
write_within (GtkWidget *widget, GtkSnapshot *snapshot, const graphene_rect_t *area,
              const char *text)
{
  static const GdkRGBA ink = { 0, 0, 0, 0.85f };
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  const int room = (int) area->size.width - PADDING;
  PangoRectangle extents;

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_width (layout, MAX (room, 1) * PANGO_SCALE);
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  if (extents.width > room || (float) extents.height > area->size.height)
    return false;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (area->origin.x + PADDING / 2.0f,
                            area->origin.y + floorf ((area->size.height - extents.height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
  return true;
}

/* The same for a narrow area, with the text running up it. */
static void
write_upwards (GtkWidget *widget, GtkSnapshot *snapshot, const graphene_rect_t *area,
               const char *text)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (area->origin.x, area->origin.y + area->size.height));
  gtk_snapshot_rotate (snapshot, -QUARTER_TURN);
  write_within (widget, snapshot, &GRAPHENE_RECT_INIT (0, 0, area->size.height, area->size.width),
                text);
  gtk_snapshot_restore (snapshot);
}

/* A block has the longest label that fits, and a line of background after it. */
static void
snapshot_block (GtkWidget *widget, GtkSnapshot *snapshot, const Block *block)
{
  const GdkRGBA colour = karst_colour_to_rgba (band_colours[block->band], 1);
  g_autofree char *size = karst_size_print (block->bytes);
  g_autofree char *stacked = g_strconcat (block->title, "\n", size, NULL);
  g_autofree char *in_line = g_strconcat (block->title, ", ", size, NULL);
  const char *const labels[] = { stacked, in_line, block->title };
  graphene_rect_t area = locate (widget, block);

  area.size.width = MAX (area.size.width - 1, 1);
  area.size.height = MAX (area.size.height - 1, 1);
  gtk_snapshot_append_color (snapshot, &colour, &area);
  for (size_t i = 0; i < G_N_ELEMENTS (labels); i++)
    if (write_within (widget, snapshot, &area, labels[i]))
      return;
  write_upwards (widget, snapshot, &area, block->title);
}

static void
karst_room_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const KarstRoomMap *self = KARST_ROOM_MAP (widget);

  for (guint i = 0; i < self->blocks->len; i++)
    snapshot_block (widget, snapshot, get_block (self, i));
}

static gboolean
karst_room_map_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  const KarstRoomMap *self = KARST_ROOM_MAP (widget);

  for (guint i = 0; i < self->blocks->len; i++)
    {
      const Block *block = get_block (self, i);
      const graphene_rect_t area = locate (widget, block);

      if (graphene_rect_contains_point (&area, &GRAPHENE_POINT_INIT (x, y)))
        {
          g_autofree char *text = g_strdup_printf (
              ngettext ("%s: %d byte", "%s: %d bytes", block->bytes), block->title, block->bytes);

          gtk_tooltip_set_text (tooltip, text);
          return TRUE;
        }
    }
  return FALSE;
}

static void
clear_block (gpointer block)
{
  g_free (((Block *) block)->title);
}

static void
karst_room_map_finalize (GObject *object)
{
  g_array_unref (KARST_ROOM_MAP (object)->blocks);
  G_OBJECT_CLASS (karst_room_map_parent_class)->finalize (object);
}

static void
karst_room_map_class_init (KarstRoomMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_room_map_finalize;
  widget_class->snapshot = karst_room_map_snapshot;
  widget_class->query_tooltip = karst_room_map_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "roommap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
karst_room_map_init (KarstRoomMap *self)
{
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  g_array_set_clear_func (self->blocks, clear_block);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}
