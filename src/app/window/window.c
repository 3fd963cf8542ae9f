/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The one place where a window's parts are made and joined. */

#include "config.h"

#include "app/window/window.h"

#include <glib/gi18n.h>

#include "app/canvas/overview.h"
#include "app/dialogs.h"
#include "app/forms/preferences.h"
#include "app/panels/art-page.h"
#include "app/panels/checks-page.h"
#include "app/panels/findings-paint.h"
#include "app/panels/properties-page.h"
#include "app/play/flight-page.h"
#include "app/play/ghost.h"
#include "app/play/memory-page.h"
#include "app/play/pane.h"
#include "app/play/teletext-page.h"
#include "app/play/watches-page.h"
#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/tools/actions.h"
#include "app/tools/toolbar.h"
#include "app/widgets.h"
#include "app/window/file-actions.h"
#include "app/window/level-chooser.h"
#include "app/window/status-bar.h"
#include "base/error.h"
#include "base/text.h"
#include "render/level.h"

/* The heights that the panes need, with the game at its own size and at twice that. */
#define LOW_PANES  250
#define TALL_PANES 450

struct _KarstWindow
{
  AdwApplicationWindow parent_instance;
  GSettings *settings;
  KarstEditor *editor;
  KarstStore *store;
  KarstHand *hand;
  KarstPlayer *player;
  KarstChecker *checker;
  AdwToast *toast; /* weak */
  int split_height;
  bool placing_divider;

  AdwWindowTitle *title;
  GtkWidget *banner;
  AdwToastOverlay *toasts;
  GtkPaned *split;
  GtkStack *panels, *inspectors;
  AdwBin *level_slot, *tools_slot, *overview_slot, *canvas_slot, *play_slot, *status_slot;
};

G_DEFINE_FINAL_TYPE (KarstWindow, karst_window, ADW_TYPE_APPLICATION_WINDOW)

KarstEditor *
karst_window_get_editor (KarstWindow *self)
{
  return self->editor;
}

KarstStore *
karst_window_get_store (KarstWindow *self)
{
  return self->store;
}

KarstPlayer *
karst_window_get_player (KarstWindow *self)
{
  return self->player;
}

KarstChecker *
karst_window_get_checker (KarstWindow *self)
{
  return self->checker;
}

static void
forget_toast (KarstWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

/* The latest news replaces the last, and does not queue behind it. */
static void
show_toast (KarstWindow *self, const char *text)
{
  g_autofree char *sentence = karst_text_capitalise (text);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);
  g_autoptr (AdwToast) last = self->toast != NULL ? g_object_ref (self->toast) : NULL;

  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_set_priority (self->toast, ADW_TOAST_PRIORITY_HIGH);
  karst_follow (self->toast, "dismissed", forget_toast, self);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  if (last != NULL)
    adw_toast_dismiss (last);
}

static void
update_title (KarstWindow *self)
{
  KarstDocument *document = karst_editor_get_document (self->editor);
  const KarstTarget *target =
      karst_engine_get_target (karst_editor_get_engine (self->editor), NULL);
  g_autofree char *name = karst_store_get_name (self->store);
  g_autofree char *title =
      g_strconcat (karst_document_is_modified (document) ? "• " : "", name, NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, target != NULL && !karst_target_is_built_in (target)
                                                  ? karst_target_get_profile (target)->name
                                                  : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo",
                                 karst_document_get_undo_label (document) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo",
                                 karst_document_get_redo_label (document) != NULL);
}

static void
on_store_changed (KarstWindow *self)
{
  gtk_widget_set_visible (self->banner, karst_store_is_changed_on_disk (self->store));
  update_title (self);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  karst_editor_undo (KARST_WINDOW (widget)->editor);
}

static void
redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  karst_editor_redo (KARST_WINDOW (widget)->editor);
}

static void
show_checks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KarstWindow *self = KARST_WINDOW (widget);

  gtk_stack_set_visible_child_name (self->panels, "checks");
  if (g_str_equal (action, "win.prove")
      && karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_RULES)
             == NULL)
    karst_checker_prove (self->checker);
}

static void
show_properties (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkStack *panels = KARST_WINDOW (widget)->panels;

  karst_selection_drop_object (karst_editor_get_selection (KARST_WINDOW (widget)->editor));
  gtk_stack_set_visible_child_name (panels, "properties");
  gtk_widget_child_focus (gtk_stack_get_visible_child (panels), GTK_DIR_TAB_FORWARD);
}

static void
focus_canvas (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (adw_bin_get_child (KARST_WINDOW (widget)->canvas_slot));
  gtk_widget_activate_action (widget, "edit.select-none", NULL);
}

/* An entry selects its text, but GTK 4.8 then passes the key on. */
static void
select_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (widget))))
    gtk_widget_activate_action (widget, "edit.select-all", NULL);
}

static void
on_failed (KarstWindow *self, const char *heading, const GError *error)
{
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("Choose _ROM…"), karst_preferences_choose_rom, ADW_RESPONSE_SUGGESTED },
    {},
  };

  if (g_error_matches (error, KARST_ERROR, KARST_ERROR_NO_ROM))
    karst_ask (self, _ ("This Program Needs a ROM"),
               _ ("Choose a 48K Spectrum ROM file, such as OpenSE BASIC, and play again."),
               answers);
  else
    karst_show_error (self, heading, error);
}

static void
on_object_selected (KarstWindow *self)
{
  const KarstObjectKind kind =
      karst_selection_get_object (karst_editor_get_selection (self->editor)).kind;

  if (kind != KARST_OBJECT_NONE && kind != KARST_OBJECT_DECOR)
    gtk_stack_set_visible_child_name (self->panels, "properties");
}

static void
on_tool_chosen (KarstWindow *self)
{
  if (karst_tool_find (karst_brush_get_tool (karst_editor_get_brush (self->editor)))->layer
          != KARST_LAYER_OBJECTS
      && g_str_equal (gtk_stack_get_visible_child_name (self->panels), "properties"))
    gtk_stack_set_visible_child_name (self->panels, "art");
}

/* Until the designer moves the divider, the canvas gets a whole zoom's height, and leaves the panes
 * enough for the game at twice its size if the window has room for both. */
static void
on_split_sized (KarstWindow *self)
{
  const int height = gtk_widget_get_height (GTK_WIDGET (self->split)) - KARST_RULER_HEIGHT;
  const int chosen = g_settings_get_int (self->settings, "canvas-height");
  const int zoom = MAX (MIN ((height - LOW_PANES) / KARST_LEVEL_HEIGHT, 2),
                        (height - TALL_PANES) / KARST_LEVEL_HEIGHT);

  if (height == self->split_height)
    return;
  self->split_height = height;
  self->placing_divider = true;
  gtk_paned_set_position (
      self->split, chosen > 0 ? chosen : KARST_RULER_HEIGHT + MAX (zoom, 1) * KARST_LEVEL_HEIGHT);
  self->placing_divider = false;
}

static void
on_divider_moved (KarstWindow *self)
{
  if (!self->placing_divider
      && self->split_height
             == gtk_widget_get_height (GTK_WIDGET (self->split)) - KARST_RULER_HEIGHT)
    g_settings_set_int (self->settings, "canvas-height", gtk_paned_get_position (self->split));
}

static gboolean
karst_window_close_request (GtkWindow *window)
{
  KarstWindow *self = KARST_WINDOW (window);
  int size[2];

  gtk_window_get_default_size (window, &size[0], &size[1]);
  g_settings_set (self->settings, "window-size", "(ii)", size[0], size[1]);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));
  return !karst_file_actions_may_close (self)
         || GTK_WINDOW_CLASS (karst_window_parent_class)->close_request (window);
}

static void
karst_window_unrealize (GtkWidget *widget)
{
  karst_player_stop (KARST_WINDOW (widget)->player);
  karst_checker_cancel (KARST_WINDOW (widget)->checker);
  GTK_WIDGET_CLASS (karst_window_parent_class)->unrealize (widget);
}

static void
karst_window_finalize (GObject *object)
{
  KarstWindow *self = KARST_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_object_unref (self->checker);
  g_object_unref (self->player);
  g_object_unref (self->hand);
  g_object_unref (self->store);
  g_object_unref (self->editor);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (karst_window_parent_class)->finalize (object);
}

static void
karst_window_class_init (KarstWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = karst_window_close_request;
  widget_class->unrealize = karst_window_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("window"));
  karst_bind_children (klass, KarstWindow, title, banner, toasts, split, panels, inspectors,
                       level_slot, tools_slot, overview_slot, canvas_slot, play_slot, status_slot);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, redo);
  gtk_widget_class_install_action (widget_class, "win.problems", NULL, show_checks);
  gtk_widget_class_install_action (widget_class, "win.prove", NULL, show_checks);
  gtk_widget_class_install_action (widget_class, "win.properties", NULL, show_properties);
  gtk_widget_class_install_action (widget_class, "win.select-all", NULL, select_all);
  gtk_widget_class_install_action (widget_class, "win.escape", NULL, focus_canvas);
}

static void
karst_window_init (KarstWindow *self)
{
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  karst_shortcuts_install (GTK_WINDOW (self));
  self->settings = g_settings_new (KARST_APP_ID);
  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  karst_follow (self->split, "notify::max-position", on_split_sized, self);
  karst_follow (self->split, "notify::position", on_divider_moved, self);
}

static const struct
{
  const char *name;
  const char *title;
  GtkWidget *(*edit) (KarstEditor *editor);
  GtkWidget *(*inspect) (KarstPlayer *player);
} pages[] = {
  { "art", N_ ("Art"), karst_art_page_new, NULL },
  { "properties", N_ ("Properties"), karst_properties_page_new, NULL },
  { "checks", N_ ("Checks"), NULL, NULL },
  { "flight", N_ ("Flight"), NULL, karst_flight_page_new },
  { "watches", N_ ("Watches"), NULL, karst_watches_page_new },
  { "memory", N_ ("Memory"), NULL, karst_memory_page_new },
  { "teletext", N_ ("Teletext"), NULL, karst_teletext_page_new },
};

/* A page is made when it is first shown, so that the window opens sooner. */
static void
fill_page (KarstWindow *self, AdwBin *slot)
{
  size_t i = 0;

  while (!g_str_equal (pages[i].name, gtk_widget_get_name (GTK_WIDGET (slot))))
    i++;
  if (adw_bin_get_child (slot) != NULL)
    return;
  adw_bin_set_child (slot, pages[i].edit != NULL ? pages[i].edit (self->editor)
                           : pages[i].inspect != NULL
                               ? pages[i].inspect (self->player)
                               : karst_checks_page_new (self->checker, self->player));
  karst_name_controls (slot);
}

static void
fill (KarstWindow *self)
{
  GtkWidget *window = GTK_WIDGET (self);
  KarstCanvas *canvas = karst_canvas_new (window, self->hand);

  karst_edit_actions_install (window, self->hand);
  karst_file_actions_install (self);
  karst_findings_paint_install (self->checker);
  karst_ghost_install (self->player, canvas);

  adw_bin_set_child (self->level_slot, karst_level_chooser_new (window, self->editor));
  adw_bin_set_child (self->tools_slot, karst_toolbar_new (self->hand));
  adw_bin_set_child (self->overview_slot, karst_overview_new (self->editor, canvas));
  adw_bin_set_child (self->canvas_slot, GTK_WIDGET (canvas));
  adw_bin_set_child (self->play_slot, karst_pane_new (window, self->player, GTK_WIDGET (canvas)));
  adw_bin_set_child (self->status_slot, karst_status_bar_new (self->checker));
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *slot = g_object_new (ADW_TYPE_BIN, "name", pages[i].name, NULL);

      gtk_stack_add_titled (pages[i].inspect != NULL ? self->inspectors : self->panels, slot,
                            pages[i].name, _ (pages[i].title));
      karst_follow (slot, "map", fill_page, self);
    }

  karst_name_controls (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (canvas));
}

KarstWindow *
karst_window_new (GtkApplication *application, const KarstProject *project, const char *path)
{
  KarstWindow *self = g_object_new (KARST_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (KarstDocument) document = karst_document_new (project);

  self->editor = karst_editor_new (document);
  self->store = karst_store_new (self->editor, path);
  self->hand = karst_hand_new (self->editor);
  self->player = karst_player_new (self->editor);
  self->checker = karst_checker_new (self->editor);
  fill (self);

  karst_follow (document, "notify", update_title, self);
  karst_follow (self->store, "changed", on_store_changed, self);
  karst_follow (self->editor, "changed", update_title, self);
  karst_follow (karst_editor_get_notices (self->editor), "toast", show_toast, self);
  karst_follow (karst_editor_get_notices (self->editor), "failed", on_failed, self);
  karst_follow (karst_editor_get_selection (self->editor), "notify::object", on_object_selected,
                self);
  karst_follow (karst_editor_get_brush (self->editor), "notify::tool", on_tool_chosen, self);
  update_title (self);
  return self;
}
