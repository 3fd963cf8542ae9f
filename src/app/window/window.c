/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/window/window.h"

#include <glib/gi18n.h>

#include "app/arrangement.h"
#include "app/art/art-view.h"
#include "app/dialogs.h"
#include "app/forms/brushes-form.h"
#include "app/forms/preferences.h"
#include "app/forms/tile-sets-form.h"
#include "app/resources.h"
#include "app/shortcuts.h"
#include "app/still.h"
#include "app/widgets.h"
#include "app/window/file-actions.h"
#include "app/window/game-view.h"
#include "app/window/level-actions.h"
#include "app/window/level-chooser.h"
#include "app/window/level-view.h"
#include "app/window/players-actions.h"
#include "app/window/status-bar.h"
#include "base/error.h"
#include "base/text.h"

static GtkWidget *
build_art_view (const KarstParts *parts)
{
  return karst_art_view_new (parts->window, parts->editor);
}

/* Each is built when it is first shown. The Level view comes first, and so is always there. */
static const KarstWindowPage views[] = {
  { "level", N_ ("Level"), "karst-terrain-symbolic", .for_parts = karst_level_view_new },
  { "art", N_ ("Art"), "karst-pencil-symbolic", .for_parts = build_art_view },
  { "game", N_ ("Game"), "view-list-symbolic", .for_parts = karst_game_view_new },
  {},
};

struct _KarstWindow
{
  AdwApplicationWindow parent_instance;
  KarstParts parts;
  KarstFileActions *file_actions;
  GSettings *settings;
  AdwToast *toast; /* weak */

  AdwWindowTitle *title;
  GtkWidget *banner;
  AdwToastOverlay *toasts;
  AdwViewStack *stack;
  AdwBin *level_slot, *status_slot;
  GtkMenuButton *main_menu_button, *panels_menu_button;
  GMenuModel *main_menu, *panels_menu;
};

G_DEFINE_FINAL_TYPE (KarstWindow, karst_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_STORE = 1,
};

KarstEditor *
karst_window_get_editor (KarstWindow *self)
{
  return self->parts.editor;
}

KarstStore *
karst_window_get_store (KarstWindow *self)
{
  return self->parts.store;
}

KarstPlayer *
karst_window_get_player (KarstWindow *self)
{
  return self->parts.player;
}

KarstChecker *
karst_window_get_checker (KarstWindow *self)
{
  return self->parts.checker;
}

KarstSimulator *
karst_window_get_simulator (KarstWindow *self)
{
  return self->parts.simulator;
}

static GtkWidget *
get_visible_view (KarstWindow *self)
{
  return adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->stack)));
}

static void
on_view_chosen (KarstWindow *self)
{
  AdwBin *slot = ADW_BIN (adw_view_stack_get_visible_child (self->stack));
  const KarstWindowPage *view = views;

  while (!g_str_equal (view->name, adw_view_stack_get_visible_child_name (self->stack)))
    view++;
  if (adw_bin_get_child (slot) == NULL)
    adw_bin_set_child (slot, karst_window_page_build (view, &self->parts));
  gtk_widget_grab_focus (adw_bin_get_child (slot));
}

static KarstLevelView *
show_level_view (KarstWindow *self)
{
  adw_view_stack_set_visible_child_name (self->stack, "level");
  return KARST_LEVEL_VIEW (get_visible_view (self));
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
  GtkWidget *view = get_visible_view (self);
  AdwToastOverlay *overlay = KARST_IS_LEVEL_VIEW (view)
                                 ? karst_level_view_get_toasts (KARST_LEVEL_VIEW (view))
                                 : self->toasts;
  g_autofree char *sentence = karst_text_capitalise (text);
  g_autofree char *markup = g_markup_escape_text (sentence, -1);
  g_autoptr (AdwToast) last = self->toast != NULL ? g_object_ref (self->toast) : NULL;

  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_set_priority (self->toast, ADW_TOAST_PRIORITY_HIGH);
  karst_follow (self->toast, "dismissed", forget_toast, self);
  adw_toast_overlay_add_toast (overlay, self->toast);
  if (last != NULL)
    adw_toast_dismiss (last);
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
update_title (KarstWindow *self)
{
  const bool is_modified =
      karst_document_is_modified (karst_editor_get_document (self->parts.editor));
  g_autofree char *name = karst_store_get_name (self->parts.store);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", name, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
update_subtitle (KarstWindow *self)
{
  KarstEditor *editor = self->parts.editor;
  const KarstTarget *target = karst_engine_get_target (karst_editor_get_engine (editor), NULL);

  adw_window_title_set_subtitle (self->title,
                                 target != NULL ? karst_target_get_subtitle (target) : "");
}

/* The Game view has too many pages to tell. */
static bool
shows_changes (KarstWindow *self, guint changes, const KarstProject *earlier)
{
  GtkWidget *view = get_visible_view (self);

  if (!KARST_IS_LEVEL_VIEW (view))
    return g_str_equal (adw_view_stack_get_visible_child_name (self->stack), "art")
           && (changes & KARST_CHANGED_ART);
  return (changes & KARST_CHANGED_LEVEL_LIST)
         || ((changes & KARST_CHANGED_LEVELS)
             && karst_level_view_shows_change (KARST_LEVEL_VIEW (view), earlier));
}

/* Takes the @step, and gives whether it has changed something that is out of sight. */
static bool
step_unseen (KarstWindow *self, guint (*step) (KarstEditor *editor))
{
  KarstEditor *editor = self->parts.editor;
  g_autoptr (KarstProject) earlier = karst_project_copy (karst_editor_get_project (editor));
  const guint changes = step (editor);

  return changes != 0 && !shows_changes (self, changes, earlier);
}

/* The hand then only points, since its preview would look like the stroke that has just gone. */
static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KarstEditor *editor = karst_window_get_editor (self);

  if (step_unseen (self, karst_editor_undo))
    karst_editor_toast (editor, _ ("Undone: %s"),
                        karst_document_get_redo_label (karst_editor_get_document (editor)));
  karst_hand_point (KARST_WINDOW (self)->parts.hand);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KarstEditor *editor = karst_window_get_editor (self);

  if (step_unseen (self, karst_editor_redo))
    karst_editor_toast (editor, _ ("Redone: %s"),
                        karst_document_get_undo_label (karst_editor_get_document (editor)));
}

static void
on_problems (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_level_view_show_page (show_level_view (self), "checks");
}

static void
on_prove (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KarstEngine *engine = karst_editor_get_engine (karst_window_get_editor (self));

  on_problems (action, parameter, self);
  if (karst_engine_why_missing (engine, KARST_FEATURE_RULES) == NULL)
    karst_checker_prove (karst_window_get_checker (self));
}

static void
on_players (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_level_view_show_inspector (show_level_view (self), "players");
  gtk_widget_activate_action (self, "players.run", NULL);
}

static void
on_properties (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (karst_level_view_show_page (show_level_view (self), "level"));
}

static void
on_budget (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_arrangement_show_panel ("budget");
  adw_view_stack_set_visible_child_name (KARST_WINDOW (self)->stack, "game");
}

static void
on_brushes (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_brushes_form_show (self, karst_window_get_editor (self));
}

static void
on_tile_sets (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  karst_tile_sets_form_show (self, karst_window_get_editor (self));
}

static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *view = get_visible_view (self);

  if (KARST_IS_LEVEL_VIEW (view))
    karst_level_view_escape (KARST_LEVEL_VIEW (view));
  else
    gtk_widget_grab_focus (view);
}

static void
install_actions (KarstWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "undo", on_undo },           { .name = "redo", on_redo },
    { .name = "problems", on_problems },   { .name = "prove", on_prove },
    { .name = "players", on_players },     { .name = "properties", on_properties },
    { .name = "budget", on_budget },       { .name = "brushes", on_brushes },
    { .name = "tile-sets", on_tile_sets }, { .name = "escape", on_escape },
  };
  GActionMap *actions = G_ACTION_MAP (self);
  KarstDocument *document = karst_editor_get_document (self->parts.editor);
  g_autoptr (GPropertyAction) show_view =
      g_property_action_new ("show-view", self->stack, "visible-child-name");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (actions, G_ACTION (show_view));
  g_object_bind_property (document, "can-undo", g_action_map_lookup_action (actions, "undo"),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_object_bind_property (document, "can-redo", g_action_map_lookup_action (actions, "redo"),
                          "enabled", G_BINDING_SYNC_CREATE);
  karst_arrangement_install_actions (GTK_WIDGET (self));
  karst_level_actions_install (GTK_WIDGET (self), self->parts.editor);
  karst_players_actions_install (&self->parts);
  self->file_actions = karst_file_actions_new (&self->parts);
  karst_shortcuts_install (GTK_WIDGET (self), KARST_KEYS_WINDOW);
}

static void
fill (KarstWindow *self)
{
  adw_bin_set_child (self->level_slot, karst_level_chooser_new (self->parts.editor));
  adw_bin_set_child (self->status_slot, karst_status_bar_new (self->parts.checker));
  karst_arrangement_bind_panel (self->status_slot, "status-bar");
  for (const KarstWindowPage *view = views; view->name != NULL; view++)
    adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), view->name, _ (view->title),
                                         view->icon);
  karst_name_controls (self);
  karst_follow (self->stack, "notify::visible-child", on_view_chosen, self);
  on_view_chosen (self);
}

static void
follow_parts (KarstWindow *self)
{
  KarstEditor *editor = self->parts.editor;

  g_object_bind_property (self->parts.store, "overtaken", self->banner, "visible",
                          G_BINDING_SYNC_CREATE);
  karst_follow (self->parts.store, "notify::name", update_title, self);
  karst_follow (karst_editor_get_document (editor), "notify::modified", update_title, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", update_subtitle, self);
  karst_follow (karst_editor_get_notices (editor), "toast", show_toast, self);
  karst_follow (karst_editor_get_notices (editor), "failed", on_failed, self);
  update_title (self);
  update_subtitle (self);
}

/* Not in init(), for "maximized" is a construct property, which GObject sets after that. */
static void
restore_size (KarstWindow *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
keep_size (KarstWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static gboolean
karst_window_close_request (GtkWindow *window)
{
  KarstWindow *self = KARST_WINDOW (window);

  if (GTK_WINDOW_CLASS (karst_window_parent_class)->close_request (window))
    return GDK_EVENT_STOP;
  keep_size (self);
  karst_player_set_running (self->parts.player, false);
  karst_file_actions_close (self->file_actions);
  return GDK_EVENT_STOP;
}

static void
karst_window_unrealize (GtkWidget *widget)
{
  const KarstParts *parts = &KARST_WINDOW (widget)->parts;

  karst_player_stop (parts->player);
  karst_checker_cancel (parts->checker);
  karst_simulator_cancel (parts->simulator);
  GTK_WIDGET_CLASS (karst_window_parent_class)->unrealize (widget);
}

static void
karst_window_constructed (GObject *object)
{
  KarstWindow *self = KARST_WINDOW (object);
  KarstParts *parts = &self->parts;

  G_OBJECT_CLASS (karst_window_parent_class)->constructed (object);
  parts->window = GTK_WIDGET (self);
  parts->editor = karst_store_get_editor (parts->store);
  parts->hand = karst_hand_new (parts->editor);
  parts->player = karst_player_new (parts->editor);
  parts->checker = karst_checker_new (parts->editor);
  parts->simulator = karst_simulator_new (parts->editor);
  restore_size (self);
  install_actions (self);
  fill (self);
  follow_parts (self);
}

static void
karst_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, KARST_WINDOW (object)->parts.store);
}

static void
karst_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KARST_WINDOW (object)->parts.store = g_value_dup_object (value);
}

static void
karst_window_finalize (GObject *object)
{
  KarstWindow *self = KARST_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_object_unref (self->file_actions);
  g_object_unref (self->parts.simulator);
  g_object_unref (self->parts.checker);
  g_object_unref (self->parts.player);
  g_object_unref (self->parts.hand);
  g_object_unref (self->parts.store);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (karst_window_parent_class)->finalize (object);
}

static void
karst_window_class_init (KarstWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = karst_window_constructed;
  object_class->get_property = karst_window_get_property;
  object_class->set_property = karst_window_set_property;
  object_class->finalize = karst_window_finalize;
  widget_class->unrealize = karst_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = karst_window_close_request;
  g_object_class_install_property (
      object_class, PROP_STORE,
      g_param_spec_object ("store", NULL, NULL, KARST_TYPE_STORE,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (KARST_TYPE_STILL);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("window"));
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, title);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, level_slot);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, status_slot);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, panels_menu_button);
  gtk_widget_class_bind_template_child (widget_class, KarstWindow, panels_menu);
}

static void
karst_window_init (KarstWindow *self)
{
  self->settings = g_settings_new (KARST_APP_ID);
  gtk_widget_init_template (GTK_WIDGET (self));
  karst_defer_menu (self->main_menu_button, self->main_menu);
  karst_defer_menu (self->panels_menu_button, self->panels_menu);
}

KarstWindow *
karst_window_new (GtkApplication *application, const KarstProject *project, const KarstSaved *saved)
{
  g_autoptr (KarstDocument) document = karst_document_new (project);
  g_autoptr (KarstEditor) editor = karst_editor_new (document);
  g_autoptr (KarstStore) store = karst_store_new (editor, saved);

  return g_object_new (KARST_TYPE_WINDOW, "application", application, "store", store, NULL);
}
