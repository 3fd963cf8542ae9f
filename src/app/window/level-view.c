/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-view.h"

#include <glib/gi18n.h>

#include "app/arrangement.h"
#include "app/canvas/overview.h"
#include "app/canvas/scene.h"
#include "app/palette/palette.h"
#include "app/panels/checks-page.h"
#include "app/panels/findings-paint.h"
#include "app/play/flight-page.h"
#include "app/play/ghost.h"
#include "app/play/memory-page.h"
#include "app/play/pane.h"
#include "app/play/teletext-page.h"
#include "app/play/time-page.h"
#include "app/play/watches-page.h"
#include "app/players/heat.h"
#include "app/players/players-page.h"
#include "app/properties/level-page.h"
#include "app/properties/object-page.h"
#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/split.h"
#include "app/still.h"
#include "app/tools/actions.h"
#include "app/tools/focus.h"
#include "app/tools/toolbar.h"
#include "app/widgets.h"
#include "app/window/tabs.h"
#include "render/level.h"
#include "render/screen.h"

/* The play pane's needs: the screen with its thinnest border, and a row of controls. */
#define LEAST_BORDER      2
#define CONTROLS_HEIGHT   36
#define PANE_WIDTH(zoom)  ((KARST_SCREEN_WIDTH + LEAST_BORDER) * (zoom))
#define PANE_HEIGHT(zoom) ((KARST_SCREEN_HEIGHT + LEAST_BORDER) * (zoom) + CONTROLS_HEIGHT)

#define LEAST_CANVAS_HEIGHT (KARST_RULER_HEIGHT + KARST_LEVEL_HEIGHT)

#define PLAYING_ZOOM 2
#define EDITING_ZOOM 2
#define DIVIDER      5

/* What a panel of tabs is laid out for. */
#define PANEL_WIDTH  384
#define PANEL_HEIGHT 245

struct _KarstLevelView
{
  GtkBox parent_instance;
  const KarstParts *parts;
  KarstCanvas *canvas;

  AdwToastOverlay *toasts;
  AdwBin *tools_slot, *overview_slot, *canvas_slot, *play_slot;
  KarstSplit *rows, *columns;
  KarstTabs *panels, *inspectors;
};

G_DEFINE_FINAL_TYPE (KarstLevelView, karst_level_view, GTK_TYPE_BOX)

static GtkWidget *
build_palette (const KarstParts *parts)
{
  return karst_palette_new (parts->hand);
}

static GtkWidget *
build_checks (const KarstParts *parts)
{
  return karst_checks_page_new (parts->checker, parts->player);
}

static GtkWidget *
build_players (const KarstParts *parts)
{
  return karst_players_page_new (parts->simulator);
}

static const KarstWindowPage panels[] = {
  { "palette", N_ ("Palette"), .for_parts = build_palette },
  { "object", N_ ("Object"), .for_editor = karst_object_page_new },
  { "level", N_ ("Level Settings"), .for_editor = karst_level_page_new },
  { "checks", N_ ("Checks"), .for_parts = build_checks },
  {},
};

static const KarstWindowPage inspectors[] = {
  { "flight", N_ ("Flight"), .for_player = karst_flight_page_new },
  { "players", N_ ("Players"), .for_parts = build_players },
  { "watches", N_ ("Watches"), .for_player = karst_watches_page_new },
  { "memory", N_ ("Memory"), .for_player = karst_memory_page_new },
  { "time", N_ ("Time"), .for_player = karst_time_page_new },
  { "teletext", N_ ("Teletext"), .for_player = karst_teletext_page_new },
  {},
};

static int
get_least_size (gpointer widget, GtkOrientation orientation)
{
  int least = 0;

  gtk_widget_measure (widget, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

/* The canvas gets a whole zoom's height. It grows past its usual zoom only once the panes have
 * enough for playing, so that a large window does not change when play starts. */
static int
place_canvas (KarstLevelView *self, int room)
{
  const int rest = room - KARST_RULER_HEIGHT - DIVIDER;
  const int panes = MAX (PANEL_HEIGHT, get_least_size (self->columns, GTK_ORIENTATION_VERTICAL));
  const int usual = CLAMP ((rest - panes) / KARST_LEVEL_HEIGHT, 1, EDITING_ZOOM);
  const int largest = (rest - PANE_HEIGHT (PLAYING_ZOOM)) / KARST_LEVEL_HEIGHT;

  return KARST_RULER_HEIGHT + MAX (usual, largest) * KARST_LEVEL_HEIGHT;
}

/* As wide as the largest picture that its height allows, with as much border as the panels spare.
 */
static int
get_pane_width (KarstLevelView *self)
{
  const int height = gtk_widget_get_height (GTK_WIDGET (self->columns)) - CONTROLS_HEIGHT;
  const int spare = gtk_widget_get_width (GTK_WIDGET (self->columns)) - 2 * (PANEL_WIDTH + DIVIDER);
  const int zoom = MAX (height / (KARST_SCREEN_HEIGHT + LEAST_BORDER), 1);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->play_slot)))
    return 0;
  return MAX (MIN (spare, KARST_PICTURE_WIDTH * zoom),
              get_least_size (self->play_slot, GTK_ORIENTATION_HORIZONTAL));
}

/* Half of what the pane leaves, but no less than its tiles need to be shown at twice their size. */
static int
place_palette (KarstLevelView *self, int room)
{
  return MAX ((room - get_pane_width (self)) / 2 - DIVIDER, PANEL_WIDTH);
}

/* Without the palette, the pane has its room too. */
static int
place_pane (KarstLevelView *self, int room)
{
  return room - DIVIDER - place_palette (self, gtk_widget_get_width (GTK_WIDGET (self->columns)));
}

/* The canvas and the panels give way to the game, and then the overview. In a window too small for
 * that, nothing moves. The room is that of all the views, since this one is not laid out while
 * another shows.
 */
static void
enlarge_pane (KarstLevelView *self)
{
  const int width = PANE_WIDTH (PLAYING_ZOOM) + 2 * DIVIDER
                    + get_least_size (self->panels, GTK_ORIENTATION_HORIZONTAL)
                    + get_least_size (self->inspectors, GTK_ORIENTATION_HORIZONTAL);
  const int height = PANE_HEIGHT (PLAYING_ZOOM) + DIVIDER + LEAST_CANVAS_HEIGHT;
  GtkWidget *room = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_VIEW_STACK);
  const int spare = gtk_widget_get_height (room) - height
                    - get_least_size (self->tools_slot, GTK_ORIENTATION_VERTICAL);

  if (width > gtk_widget_get_width (room) || spare < 0)
    return;
  if (spare < get_least_size (self->overview_slot, GTK_ORIENTATION_VERTICAL))
    gtk_widget_set_visible (adw_bin_get_child (self->overview_slot), FALSE);
  gtk_widget_set_size_request (GTK_WIDGET (self->play_slot), PANE_WIDTH (PLAYING_ZOOM),
                               PANE_HEIGHT (PLAYING_ZOOM));
}

static void
restore_pane (KarstLevelView *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self->play_slot), -1, -1);
  gtk_widget_set_visible (adw_bin_get_child (self->overview_slot), TRUE);
}

/* The window is laid out while the game loads. A pause alone moves nothing, for it may be one of
 * many steps, or come in the middle of a stroke. */
static void
on_player_changed (KarstLevelView *self)
{
  KarstPlayer *player = self->parts->player;

  if (karst_player_is_loading (player) || karst_player_is_running (player))
    enlarge_pane (self);
  else if (!karst_player_is_active (player))
    restore_pane (self);
}

static void
on_player_started (KarstLevelView *self)
{
  karst_arrangement_show_panel ("play");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-view", "s", "level");
}

/* Escape in the pane goes back to editing. */
static gboolean
on_pane_key (KarstLevelView *self, guint key)
{
  if (key == GDK_KEY_Escape)
    restore_pane (self);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
turn_to (KarstLevelView *self, const char *page)
{
  if (!karst_tabs_is_showing (self->panels, page))
    karst_focus_rescue (self->panels);
  return karst_tabs_show (self->panels, page);
}

static void
on_object_inspected (KarstLevelView *self)
{
  turn_to (self, "object");
}

/* Problems stay in view while they are mended, and so does an object while objects are in hand. */
static void
on_tool_chosen (KarstLevelView *self)
{
  const KarstTool *tool = karst_hand_get_tool (self->parts->hand);

  if (karst_tabs_is_showing (self->panels, "level")
      || (karst_tabs_is_showing (self->panels, "object") && tool->layer != KARST_LAYER_OBJECTS))
    turn_to (self, "palette");
}

void
karst_level_view_escape (KarstLevelView *self)
{
  const bool was_typing = GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (self->parts->window)));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (karst_hand_let_go (self->parts->hand) || was_typing)
    return;
  karst_player_set_running (self->parts->player, false);
  restore_pane (self);
}

bool
karst_level_view_shows_change (KarstLevelView *self, const KarstProject *earlier)
{
  KarstEditor *editor = self->parts->editor;

  return karst_scene_shows_difference (
      karst_canvas_get_view (self->canvas), karst_editor_get_project (editor),
      &earlier->levels[karst_editor_get_level_index (editor)], karst_editor_get_level (editor));
}

AdwToastOverlay *
karst_level_view_get_toasts (KarstLevelView *self)
{
  return self->toasts;
}

GtkWidget *
karst_level_view_show_page (KarstLevelView *self, const char *name)
{
  karst_arrangement_show_panel ("palette");
  return turn_to (self, name);
}

void
karst_level_view_show_inspector (KarstLevelView *self, const char *name)
{
  karst_arrangement_show_panel ("inspectors");
  if (!karst_tabs_is_showing (self->inspectors, name))
    karst_focus_rescue (self->inspectors);
  karst_tabs_show (self->inspectors, name);
}

static gboolean
karst_level_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KARST_LEVEL_VIEW (widget)->canvas));
}

static void
karst_level_view_class_init (KarstLevelViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_level_view_grab_focus;
  g_type_ensure (KARST_TYPE_SPLIT);
  g_type_ensure (KARST_TYPE_TABS);
  g_type_ensure (KARST_TYPE_STILL);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("level-view"));
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, toasts);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, tools_slot);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, overview_slot);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, canvas_slot);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, play_slot);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, rows);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, columns);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, panels);
  gtk_widget_class_bind_template_child (widget_class, KarstLevelView, inspectors);
  gtk_widget_class_bind_template_callback (widget_class, place_canvas);
  gtk_widget_class_bind_template_callback (widget_class, place_palette);
  gtk_widget_class_bind_template_callback (widget_class, place_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_pane_key);
}

static void
karst_level_view_init (KarstLevelView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self->canvas_slot), -1, LEAST_CANVAS_HEIGHT);
  karst_shortcuts_install (GTK_WIDGET (self), KARST_KEYS_LEVEL_VIEW);
  karst_arrangement_bind_panel (self->overview_slot, "overview");
  karst_arrangement_bind_panel (self->panels, "palette");
  karst_arrangement_bind_panel (self->play_slot, "play");
  karst_arrangement_bind_panel (self->inspectors, "inspectors");
}

GtkWidget *
karst_level_view_new (const KarstParts *parts)
{
  KarstLevelView *self = g_object_new (KARST_TYPE_LEVEL_VIEW, NULL);

  /* These come before the pane's own handlers, which need it on show to give it the focus. */
  self->parts = parts;
  karst_follow (parts->player, "started", on_player_started, self);
  karst_follow (parts->player, "notify::running", on_player_changed, self);
  karst_follow (parts->player, "notify::active", on_player_changed, self);

  self->canvas = karst_canvas_new (parts->window, parts->hand);
  karst_edit_actions_install (parts->window, parts->hand);
  karst_heat_install (parts->simulator, self->canvas);
  karst_findings_paint_install (parts->checker);
  karst_ghost_install (parts->player, self->canvas);

  adw_bin_set_child (self->tools_slot, karst_toolbar_new (parts->hand));
  adw_bin_set_child (self->overview_slot, karst_overview_new (parts->editor, self->canvas));
  adw_bin_set_child (self->canvas_slot, GTK_WIDGET (self->canvas));
  adw_bin_set_child (self->play_slot,
                     karst_pane_new (parts->window, parts->player, GTK_WIDGET (self->canvas)));
  karst_tabs_fill (self->panels, panels, parts);
  karst_tabs_fill (self->inspectors, inspectors, parts);
  karst_tabs_remember (self->inspectors, "inspector");
  karst_follow (karst_editor_get_selection (parts->editor), "inspect", on_object_inspected, self);
  karst_follow (karst_editor_get_brush (parts->editor), "notify::tool", on_tool_chosen, self);
  return GTK_WIDGET (self);
}
