/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/driver.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

#include "app/arrangement.h"
#include "app/desktop.h"
#include "app/job.h"
#include "app/window/opening.h"
#include "base/number.h"
#include "support/fixture.h"

/* Newer GTK has retired its X11 calls and its file chooser's, which only a test has to reach. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

#define TIME_OUT_SECONDS 60
#define POLL_MS          10
#define MAX_IDLE_ROUNDS  16
#define N_BUTTONS        3

static Desktop *desktop;
static KarstApplication *application;
static Display *display;
static GtkWindow *keyboard_window; /* weak */
static int time_out_seconds = TIME_OUT_SECONDS;
static bool waits_for_jobs = true;

static Window
xid_of (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

GtkWindow *
driver_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *latest = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window))
          && (latest == NULL || gtk_window_get_transient_for (latest) != window))
        latest = window;
    }
  return latest;
}

void
driver_wait_step (gint64 since, const char *what)
{
  g_autoptr (GSource) wake_up = g_timeout_source_new (POLL_MS);

  if (g_get_monotonic_time () - since > time_out_seconds * G_TIME_SPAN_SECOND)
    {
      driver_screenshot ("timed-out");
      g_error ("timed out waiting for %s", what);
    }
  g_source_set_dummy_callback (wake_up);
  g_source_attach (wake_up, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_destroy (wake_up);
}

static void
wait_for_frame (GtkWindow *window)
{
  g_autoptr (GtkWidget) widget = g_object_ref (GTK_WIDGET (window));

  driver_wait_until (gtk_widget_get_mapped (widget) || driver_window () != window);
  if (driver_window () != window)
    return;

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  driver_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame
                     || driver_window () != window);
}

/* The events come by the application's own connection, so after a round trip all have arrived. */
static void
handle_events (void)
{
  XSync (display, False);
  driver_wait_until (XEventsQueued (display, QueuedAlready) == 0
                     && (!waits_for_jobs || !karst_job_is_any_running ()));
}

void
driver_wait_for_jobs (bool waits)
{
  waits_for_jobs = waits;
}

void
driver_settle (void)
{
  GtkWindow *drawn = NULL;

  handle_events ();
  while (driver_window () != NULL && driver_window () != drawn)
    {
      drawn = driver_window ();
      wait_for_frame (drawn);
      /* There is no window manager to do this. */
      if (driver_window () == drawn && keyboard_window != drawn)
        {
          g_set_weak_pointer (&keyboard_window, drawn);
          XRaiseWindow (display, xid_of (GTK_WIDGET (drawn)));
          XSetInputFocus (display, xid_of (GTK_WIDGET (drawn)), RevertToNone, CurrentTime);
          drawn = NULL;
        }
      handle_events ();
    }
  for (int i = 0; i < MAX_IDLE_ROUNDS && g_main_context_iteration (NULL, FALSE); i++)
    ;
}

typedef gboolean (*Match) (GtkWidget *widget, const char *text);

static GtkWidget *
search (GtkWidget *widget, Match match, const char *text)
{
  GtkWidget *found = NULL;

  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return NULL;
  if (match (widget, text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, match, text);
  return found;
}

/* NULL unless it is a label or an inscription. */
static const char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;
}

static gboolean
is_named (GtkWidget *widget, const char *name)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), name)
         || g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0
         || g_str_equal (gtk_widget_get_name (widget), name)
         || g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0
         || (ADW_IS_PREFERENCES_ROW (widget)
             && g_strcmp0 (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)), name) == 0)
         || g_strcmp0 (get_text (widget), name) == 0;
}

static gboolean
is_open_popover (GtkWidget *widget, const char *unused)
{
  return GTK_IS_POPOVER (widget);
}

static gboolean
has_text (GtkWidget *widget, const char *part)
{
  return get_text (widget) != NULL && strstr (get_text (widget), part) != NULL;
}

/* In later versions of libadwaita, a question lies within its window and covers the rest. */
static GtkWidget *
get_foreground (void)
{
  GtkWidget *window = GTK_WIDGET (driver_window ());

#if ADW_CHECK_VERSION(1, 5, 0)
  if (ADW_IS_APPLICATION_WINDOW (window)
      && adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL)
    return GTK_WIDGET (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)));
#endif
  return window;
}

GtkWidget *
driver_peek (const char *name)
{
  GtkWidget *window = get_foreground ();
  GtkWidget *found = search (search (window, is_open_popover, NULL), is_named, name);

  if (found == NULL)
    found = search (window, is_named, name);
  if (g_strcmp0 (get_text (found), name) == 0)
    for (GtkWidget *above = found; !GTK_IS_NATIVE (above); above = gtk_widget_get_parent (above))
      if (GTK_IS_ACTIONABLE (above))
        return above;
  return found;
}

GtkWidget *
driver_find (const char *name)
{
  const gint64 since = g_get_monotonic_time ();
  GtkWidget *found = NULL;

  driver_settle ();
  while ((found = driver_peek (name)) == NULL)
    {
      driver_wait_step (since, name);
      driver_settle ();
    }
  return found;
}

gboolean
driver_shows (const char *part)
{
  return search (GTK_WIDGET (driver_window ()), has_text, part) != NULL;
}

static XPoint
find_on_screen (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t point;
  double dx = 0;
  double dy = 0;
  int root_x = 0;
  int root_y = 0;
  Window child = None;

  g_assert_true (
      gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &point));
  gtk_native_get_surface_transform (native, &dx, &dy);
  XTranslateCoordinates (display, xid_of (widget), DefaultRootWindow (display),
                         (int) floor ((point.x + dx) * scale), (int) floor ((point.y + dy) * scale),
                         &root_x, &root_y, &child);
  return (XPoint){ root_x, root_y };
}

/* After the first move, GTK 4.8 may make one up over a menu that has just closed, and would then
 * send a press there. A hand is never so still. */
static void
point_at (XPoint point)
{
  XTestFakeMotionEvent (display, DefaultScreen (display), point.x, point.y, CurrentTime);
  driver_settle ();
  XTestFakeMotionEvent (display, DefaultScreen (display), point.x, point.y, CurrentTime);
}

void
driver_move (GtkWidget *widget, double x, double y)
{
  point_at (find_on_screen (widget, x, y));
}

static void
free_image (gpointer image)
{
  XDestroyImage ((XImage *) image);
}

static cairo_surface_t *
capture (XPoint corner, int width, int height)
{
  static const cairo_user_data_key_t image_key;
  XImage *image = XGetImage (display, DefaultRootWindow (display), corner.x, corner.y, width,
                             height, AllPlanes, ZPixmap);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) image->data, CAIRO_FORMAT_RGB24, width, height, image->bytes_per_line);

  cairo_surface_set_user_data (surface, &image_key, image, free_image);
  return surface;
}

cairo_surface_t *
driver_capture (GtkWidget *widget)
{
  driver_settle ();
  return capture (find_on_screen (widget, 0, 0), gtk_widget_get_width (widget),
                  gtk_widget_get_height (widget));
}

guint32
driver_pixel (GtkWidget *widget, double x, double y)
{
  const XPoint point = find_on_screen (widget, x, y);

  driver_settle ();

  XImage *image =
      XGetImage (display, DefaultRootWindow (display), point.x, point.y, 1, 1, AllPlanes, ZPixmap);
  const guint32 colour = XGetPixel (image, 0, 0) & 0xFFFFFF;

  XDestroyImage (image);
  return colour;
}

void
driver_press (guint button)
{
  XTestFakeButtonEvent (display, button, True, CurrentTime);
  if (button > N_BUTTONS)
    XTestFakeButtonEvent (display, button, False, CurrentTime);
  driver_settle ();
}

void
driver_release (guint button)
{
  XTestFakeButtonEvent (display, button, False, CurrentTime);
  driver_settle ();
}

/* Press and release go together, so that a slow machine makes no long press of them. */
static void
click (guint button)
{
  XTestFakeButtonEvent (display, button, True, CurrentTime);
  driver_release (button);
}

void
driver_click_at (GtkWidget *widget, double x, double y, guint button)
{
  driver_move (widget, x, y);
  click (button);
}

/* GTK counts clicks by the clock, so the driver decides for it. */
static void
set_double_click_time (int ms)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", ms, NULL);
}

void
driver_double_click_at (GtkWidget *widget, double x, double y)
{
  driver_move (widget, x, y);
  set_double_click_time (TIME_OUT_SECONDS * 1000);
  click (GDK_BUTTON_PRIMARY);
  set_double_click_time (0);
  click (GDK_BUTTON_PRIMARY);
}

void
driver_drag (GtkWidget *widget, double x0, double y0, double x1, double y1, guint button)
{
  driver_move (widget, x0, y0);
  driver_press (button);
  driver_move (widget, (x0 + x1) / 2, (y0 + y1) / 2);
  driver_move (widget, x1, y1);
  driver_release (button);
}

static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (gtk_widget_get_parent (widget), GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport == NULL || gtk_widget_get_native (viewport) != gtk_widget_get_native (widget))
    return;
  g_assert_true (gtk_widget_compute_bounds (widget, viewport, &bounds));

  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  const double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

  gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height);
  driver_settle ();
}

static XPoint
find_middle (GtkWidget *widget)
{
  return find_on_screen (widget, gtk_widget_get_width (widget) / 2.0,
                         gtk_widget_get_height (widget) / 2.0);
}

/* A question is laid out again once its parent has a size, so a control is followed if it moves. */
void
driver_click (const char *name)
{
  GtkWidget *widget = driver_find (name);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (widget)));
  XPoint aim;

  driver_wait_until (gtk_widget_is_sensitive (widget) && gtk_widget_get_height (widget) > 0
                     && (parent == NULL || gtk_widget_get_height (GTK_WIDGET (parent)) > 0));
  scroll_to (widget);
  do
    {
      aim = find_middle (widget);
      point_at (aim);
    }
  while (aim.x != find_middle (widget).x || aim.y != find_middle (widget).y);
  click (GDK_BUTTON_PRIMARY);
}

static void
send_key (KeySym symbol, Bool down)
{
  g_assert_cmpuint (XKeysymToKeycode (display, symbol), !=, 0);
  XTestFakeKeyEvent (display, XKeysymToKeycode (display, symbol), down, CurrentTime);
}

static void
send_chord (guint key, GdkModifierType modifiers, Bool down)
{
  const gboolean shifted =
      XkbKeycodeToKeysym (display, XKeysymToKeycode (display, key), 0, 0) != key;

  if (!down)
    send_key (key, False);
  if (modifiers & GDK_CONTROL_MASK)
    send_key (GDK_KEY_Control_L, down);
  if (modifiers & GDK_ALT_MASK)
    send_key (GDK_KEY_Alt_L, down);
  if ((modifiers & GDK_SHIFT_MASK) || shifted)
    send_key (GDK_KEY_Shift_L, down);
  if (down)
    send_key (key, True);
}

static void
send_accelerator (const char *accelerator, Bool down)
{
  guint key = 0;
  GdkModifierType modifiers = 0;

  g_assert_true (gtk_accelerator_parse (accelerator, &key, &modifiers));
  if (down && keyboard_window != driver_window ())
    driver_settle ();
  send_chord (key, modifiers, down);
}

void
driver_key (const char *accelerator)
{
  send_accelerator (accelerator, True);
  driver_key_up (accelerator);
}

void
driver_key_down (const char *accelerator)
{
  send_accelerator (accelerator, True);
  driver_settle ();
}

void
driver_key_up (const char *accelerator)
{
  send_accelerator (accelerator, False);
  driver_settle ();
}

void
driver_type (const char *text)
{
  driver_settle ();
  for (const char *c = text; *c != '\0'; c++)
    {
      send_chord (gdk_unicode_to_keyval (*c), 0, True);
      send_chord (gdk_unicode_to_keyval (*c), 0, False);
    }
  driver_settle ();
}

static gboolean
is_selected (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) selected = gtk_file_chooser_get_file (chooser);

  return selected != NULL && g_file_equal (selected, file);
}

static void
select_file (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* The chooser takes a full path typed as a name; in its other modes a slash opens the entry. */
  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (chooser, path);
  else
    {
      driver_type ("/");
      driver_wait_until (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (chooser))));
      gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (chooser))), path);
    }
  driver_wait_until (is_selected (chooser, file));
}

void
driver_choose_file (const char *path)
{
  driver_wait_until (GTK_IS_FILE_CHOOSER (driver_window ()));
  driver_settle ();

  g_autoptr (GtkWindow) chooser = g_object_ref (driver_window ());

  if (path != NULL)
    select_file (GTK_FILE_CHOOSER (chooser), path);
  gtk_dialog_response (GTK_DIALOG (chooser),
                       path != NULL ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  driver_wait_until (driver_window () != chooser);
  if (gtk_widget_get_visible (GTK_WIDGET (chooser)))
    driver_click ("Replace");
  driver_wait_until (!gtk_widget_get_visible (GTK_WIDGET (chooser)));
  driver_settle ();
}

void
driver_screenshot (const char *name)
{
  const char *folder = g_getenv ("KARST_SCREENSHOTS");

  if (folder == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);
  cairo_surface_t *surface = capture ((XPoint){ 0, 0 }, desktop->width, desktop->height);

  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

KarstEditor *
driver_open (const KarstProject *project)
{
  g_autoptr (KarstProject) starter = project == NULL ? fixture_starter_new () : NULL;
  KarstWindow *window =
      karst_opening_show (GTK_APPLICATION (application), project != NULL ? project : starter);

  driver_settle ();
  return karst_window_get_editor (window);
}

static void
release_everything (void)
{
  char held[32];

  XQueryKeymap (display, held);
  for (guint code = 0; code < sizeof held * 8; code++)
    if (held[code / 8] & (1 << code % 8))
      XTestFakeKeyEvent (display, code, False, CurrentTime);
  for (guint button = 1; button <= N_BUTTONS; button++)
    XTestFakeButtonEvent (display, button, False, CurrentTime);
  XTestFakeMotionEvent (display, DefaultScreen (display), 0, 0, CurrentTime);
  handle_events ();
}

static void
reset_keys (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

static void
reset_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);
  g_autoptr (GSettings) arrangement = karst_arrangement_new ();

  reset_keys (settings);
  reset_keys (arrangement);
  g_settings_set (settings, "window-size", "(ii)", desktop->width, desktop->height);
}

static void
run_case (gconstpointer test)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  reset_settings ();
  ((void (*) (Scratch *)) test) (scratch);
  release_everything ();
  while (driver_window () != NULL)
    gtk_window_destroy (driver_window ());
  driver_settle ();
  g_assert_cmpint (scratch_run (scratch, "rm", "-rf", g_get_user_state_dir ()), ==, 0);
}

void
driver_add (const char *path, void (*test) (Scratch *scratch))
{
  g_test_add_data_func (path, (gconstpointer) test, run_case);
}

/* GTK and fontconfig keep memory until exit. The hour's soak watches for growth instead. */
const char *__asan_default_options (void);

const char *
__asan_default_options (void)
{
  return "detect_leaks=0";
}

void
driver_init (int *argc, char ***argv)
{
  const char *time_out = g_getenv ("KARST_TIME_OUT");

  if (time_out != NULL)
    g_assert_true (karst_number_parse (time_out, 1, G_MAXUINT16, &time_out_seconds, NULL));
  desktop = desktop_new ();
  g_test_init (argc, argv, NULL);
}

int
driver_run (void)
{
  g_autoptr (GError) error = NULL;

  application = karst_application_new ();
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  XAutoRepeatOff (display);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, "gtk-font-name", "Cantarell 11", NULL);
  set_double_click_time (0);

  const int status = g_test_run ();

  desktop_free (desktop);
  return status;
}

G_GNUC_END_IGNORE_DEPRECATIONS
