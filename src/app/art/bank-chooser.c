/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/bank-chooser.h"

#include <glib/gi18n.h>

#include "app/art/bank-grid.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "model/bank.h"

#define CHOICE_COLOUR 0x3584E4

struct _KarstBankChooser
{
  GtkDrawingArea parent_instance;

  KarstEditor *editor;
  KarstMosaic mosaic;
  gboolean blocks;
  gboolean movable;
  gboolean audit;
  gboolean tint;

  uint8_t level_colour; /* that the pictures were last shown in */
  int anchor;           /* opposite corners of the block; the arrows move the cursor */
  int cursor;
  bool moving; /* the anchor's tile is being dragged to the cursor */
};

G_DEFINE_FINAL_TYPE (KarstBankChooser, karst_bank_chooser, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_EDITOR = 1,
  PROP_BANK,
  PROP_MOSAIC,
  PROP_BLOCKS,
  PROP_MOVABLE,
  PROP_AUDIT,
  PROP_TINT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint chosen_signal;

static KarstBankGrid
lay_out (KarstBankChooser *self, int width)
{
  return karst_bank_grid_lay_out (GTK_WIDGET (self), karst_editor_get_art (self->editor),
                                  self->mosaic.bank, width);
}

static KarstBankGrid
get_grid (KarstBankChooser *self)
{
  return lay_out (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static bool
is_empty (KarstBankChooser *self)
{
  return self->editor == NULL || self->mosaic.columns == 0;
}

graphene_point_t
karst_bank_chooser_locate (KarstBankChooser *self, int index)
{
  const KarstBankGrid grid = get_grid (self);
  const graphene_rect_t square = karst_bank_grid_square (&grid, index);
  graphene_point_t centre;

  graphene_rect_get_center (&square, &centre);
  return centre;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  KarstBankChooser *self = KARST_BANK_CHOOSER (area);

  if (is_empty (self))
    return;

  const KarstProject *project = karst_editor_get_project (self->editor);
  const KarstLevel *level = karst_editor_get_level (self->editor);
  const KarstMosaic destination = karst_mosaic_single (self->mosaic.bank, self->cursor);
  const KarstBankGrid grid = get_grid (self);

  karst_bank_grid_draw (&grid, cr, project, level);
  karst_bank_grid_draw_choice (&grid, cr, project, level, &self->mosaic, CHOICE_COLOUR);
  if (self->moving)
    karst_bank_grid_draw_choice (&grid, cr, project, level, &destination, KARST_ORANGE);
  if (grid.bank == KARST_BANK_TILES && self->tint)
    karst_bank_grid_draw_behaviours (&grid, cr, karst_art_tile_set (&project->art, level));
  if (grid.bank == KARST_BANK_TILES && self->audit)
    karst_bank_grid_draw_audit (&grid, cr, project, level->tile_set);
}

void
karst_bank_chooser_scroll_to_cursor (KarstBankChooser *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (is_empty (self) || !GTK_IS_SCROLLABLE (parent))
    return;

  const KarstBankGrid grid = get_grid (self);
  const double top = karst_bank_grid_square (&grid, self->cursor).origin.y;

  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (parent)),
                             top - grid.top, top + grid.row_step);
}

/* Gives whether it differs from the choice until now. */
static bool
take_mosaic (KarstBankChooser *self, const KarstMosaic *wanted)
{
  const KarstMosaic mosaic =
      self->editor != NULL ? karst_mosaic_clamp (wanted, karst_editor_get_art (self->editor),
                                                 karst_editor_get_level (self->editor)->tile_set)
                           : *wanted;

  if (karst_mosaic_equal (&mosaic, &self->mosaic))
    return false;

  self->mosaic = mosaic;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MOSAIC]);
  return true;
}

const KarstMosaic *
karst_bank_chooser_get_mosaic (KarstBankChooser *self)
{
  return &self->mosaic;
}

void
karst_bank_chooser_set_mosaic (KarstBankChooser *self, const KarstMosaic *mosaic)
{
  const KarstBank bank = self->mosaic.bank;

  if (!take_mosaic (self, mosaic))
    return;

  self->anchor = self->cursor = MAX (karst_mosaic_first (&self->mosaic), 0);
  karst_bank_chooser_scroll_to_cursor (self);
  if (self->mosaic.bank != bank)
    {
      gtk_widget_queue_resize (GTK_WIDGET (self));
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BANK]);
    }
}

static void
follow_project (KarstBankChooser *self)
{
  self->level_colour = karst_editor_get_level (self->editor)->colour;
  karst_bank_chooser_set_mosaic (self, &self->mosaic);
  if (!karst_bank_layout (self->mosaic.bank)->numbered)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A stroke on the map changes no picture, and must not pay for drawing them all. */
static void
on_project_changed (KarstBankChooser *self, guint changes)
{
  const KarstLevel *level = karst_editor_get_level (self->editor);

  if (changes & KARST_CHANGED_ART || self->audit || level->colour != self->level_colour
      || level->tile_set != self->mosaic.tile_set)
    follow_project (self);
}

static void
choose (KarstBankChooser *self, int anchor, int cursor)
{
  const bool takes_block = self->blocks && karst_bank_layout (self->mosaic.bank)->numbered;
  const KarstMosaic block =
      karst_mosaic_block (self->mosaic.bank, takes_block ? anchor : cursor, cursor);

  self->anchor = anchor;
  self->cursor = cursor;
  take_mosaic (self, &block);
  karst_bank_chooser_scroll_to_cursor (self);
  g_signal_emit (self, chosen_signal, 0);
}

static bool
asks_to_move (KarstBankChooser *self, GdkModifierType modifiers)
{
  return self->movable && self->mosaic.bank == KARST_BANK_TILES && modifiers & GDK_CONTROL_MASK;
}

static void
move_tile (KarstBankChooser *self, int from, int to)
{
  KarstDocument *document = karst_editor_get_document (self->editor);
  g_autoptr (GError) error = NULL;
  const bool moved = karst_bank_swap_tiles (karst_document_begin (document, _ ("Move Tile")),
                                            self->mosaic.tile_set, from, to, &error);

  karst_document_commit (document);
  if (!moved)
    karst_editor_toast (self->editor, "%s", error->message);
  choose (self, moved ? to : from, moved ? to : from);
}

static int
index_at (KarstBankChooser *self, double x, double y)
{
  const KarstBankGrid grid = get_grid (self);

  return karst_bank_grid_index_at (&grid, x, y);
}

static void
on_drag_begin (KarstBankChooser *self, double x, double y, GtkEventController *gesture)
{
  const GdkModifierType modifiers = gtk_event_controller_get_current_event_state (gesture);

  if (is_empty (self))
    return;

  const int index = index_at (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  choose (self, modifiers & GDK_SHIFT_MASK ? self->anchor : index, index);
  self->moving = asks_to_move (self, modifiers);
}

static void
on_drag_update (KarstBankChooser *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);

  const int index = is_empty (self) ? self->cursor : index_at (self, x + dx, y + dy);

  if (self->moving)
    {
      self->cursor = index;
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  else if (index != self->cursor)
    choose (self, self->anchor, index);
}

static void
on_drag_end (KarstBankChooser *self)
{
  const bool moved = self->moving && self->anchor != self->cursor;

  self->moving = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (moved)
    move_tile (self, self->anchor, self->cursor);
}

static gboolean
on_key_pressed (KarstBankChooser *self, guint key, guint code, GdkModifierType modifiers)
{
  int dx, dy;

  if (is_empty (self) || !karst_arrow_key (key, &dx, &dy) || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  const KarstBankGrid grid = get_grid (self);
  const int index = self->cursor + dx + dy * grid.columns;

  if (index < 0 || index >= grid.n_pictures)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (asks_to_move (self, modifiers))
    move_tile (self, self->cursor, index);
  else
    choose (self, modifiers & GDK_SHIFT_MASK ? self->anchor : index, index);
  return GDK_EVENT_STOP;
}

static GtkSizeRequestMode
karst_bank_chooser_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
karst_bank_chooser_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  KarstBankChooser *self = KARST_BANK_CHOOSER (widget);
  const int min_width = karst_bank_grid_min_width (self->mosaic.bank);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = min_width;
  else if (self->editor != NULL)
    {
      const KarstBankGrid least = lay_out (self, min_width);
      const KarstBankGrid grid = lay_out (self, MAX (for_size, min_width));

      /* GTK does not let a minimum height grow with the width. */
      *minimum = karst_bank_grid_height (&least);
      *natural = MAX (karst_bank_grid_height (&grid), *minimum);
    }
}

static void
set_editor (KarstBankChooser *self, KarstEditor *editor)
{
  if (!g_set_object (&self->editor, editor) || editor == NULL)
    return;

  karst_follow (editor, "changed", on_project_changed, self);
  karst_follow (editor, "notify::level", follow_project, self);
  follow_project (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
set_bank (KarstBankChooser *self, KarstBank bank)
{
  const KarstMosaic first = karst_mosaic_single (bank, 0);

  if (bank != self->mosaic.bank)
    karst_bank_chooser_set_mosaic (self, &first);
}

static void
karst_bank_chooser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstBankChooser *self = KARST_BANK_CHOOSER (object);

  switch (id)
    {
    case PROP_EDITOR:
      g_value_set_object (value, self->editor);
      break;
    case PROP_BANK:
      g_value_set_enum (value, (int) self->mosaic.bank);
      break;
    case PROP_MOSAIC:
      g_value_set_boxed (value, &self->mosaic);
      break;
    case PROP_BLOCKS:
      g_value_set_boolean (value, self->blocks);
      break;
    case PROP_MOVABLE:
      g_value_set_boolean (value, self->movable);
      break;
    case PROP_AUDIT:
      g_value_set_boolean (value, self->audit);
      break;
    case PROP_TINT:
      g_value_set_boolean (value, self->tint);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_bank_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstBankChooser *self = KARST_BANK_CHOOSER (object);

  switch (id)
    {
    case PROP_EDITOR:
      set_editor (self, g_value_get_object (value));
      break;
    case PROP_BANK:
      set_bank (self, g_value_get_enum (value));
      break;
    case PROP_MOSAIC:
      karst_bank_chooser_set_mosaic (self, g_value_get_boxed (value));
      break;
    case PROP_BLOCKS:
      self->blocks = g_value_get_boolean (value);
      break;
    case PROP_MOVABLE:
      self->movable = g_value_get_boolean (value);
      break;
    case PROP_TINT:
      self->tint = g_value_get_boolean (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    case PROP_AUDIT:
      self->audit = g_value_get_boolean (value);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_bank_chooser_finalize (GObject *object)
{
  g_clear_object (&KARST_BANK_CHOOSER (object)->editor);

  G_OBJECT_CLASS (karst_bank_chooser_parent_class)->finalize (object);
}

static void
karst_bank_chooser_class_init (KarstBankChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_bank_chooser_get_property;
  object_class->set_property = karst_bank_chooser_set_property;
  object_class->finalize = karst_bank_chooser_finalize;
  widget_class->get_request_mode = karst_bank_chooser_get_request_mode;
  widget_class->measure = karst_bank_chooser_measure;

  properties[PROP_EDITOR] = g_param_spec_object ("editor", NULL, NULL, KARST_TYPE_EDITOR, flags);
  properties[PROP_BANK] = g_param_spec_enum ("bank", NULL, NULL, KARST_TYPE_BANK, KARST_BANK_TILES,
                                             flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_MOSAIC] =
      g_param_spec_boxed ("mosaic", NULL, NULL, KARST_TYPE_MOSAIC, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_BLOCKS] = g_param_spec_boolean ("blocks", NULL, NULL, FALSE, flags);
  properties[PROP_MOVABLE] = g_param_spec_boolean ("movable", NULL, NULL, FALSE, flags);
  properties[PROP_AUDIT] = g_param_spec_boolean ("audit", NULL, NULL, FALSE, flags);
  properties[PROP_TINT] = g_param_spec_boolean ("tint", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  chosen_signal = karst_signal_new (klass, "chosen");

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("bank-chooser"));
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
karst_bank_chooser_init (KarstBankChooser *self)
{
  self->mosaic = karst_mosaic_single (KARST_BANK_TILES, 0);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
