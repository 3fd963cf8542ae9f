/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Runs the real application in the test's process, on an X server of its own and with a private
 * home, and works it with real mouse and key events. Any warning is fatal.
 *
 *   static void
 *   test_undo (Scratch *scratch)
 *   {
 *     KarstEditor *editor = driver_open (NULL);
 *
 *     driver_click_at (driver_find ("KarstCanvas"), 40, 40, GDK_BUTTON_PRIMARY);
 *     driver_key ("<Control>z");
 *     ...
 *   }
 *
 * Each input call returns once its events are handled and a frame is drawn. For anything that
 * takes longer, use driver_wait_until().
 *
 *   KARST_SCREENSHOTS=FOLDER              makes driver_screenshot() write FOLDER/NAME.png
 *   KARST_SCREEN=1920x1080                the size of screen and window; 1280x720 otherwise
 *   KARST_TIME_OUT=10                     the seconds that a wait may take; 60 otherwise
 *   ADW_DEBUG_COLOR_SCHEME=prefer-dark    the dark style */

#pragma once

#include "app/application.h"
#include "app/window/window.h"
#include "support/scratch.h"

/* In place of g_test_init(), g_test_add_func() and g_test_run(). After each case the windows are
 * destroyed, held keys and buttons released, and settings and drafts cleared. */
void driver_init (int *argc, char ***argv);
void driver_add (const char *path, void (*test) (Scratch *scratch));
int driver_run (void);

/* Opens a window on a copy of @project, or on a new project if that is NULL. */
KarstEditor *driver_open (const KarstProject *project);
/* The window that keys go to: the latest dialog, or else the latest window. NULL if none. */
GtkWindow *driver_window (void);

/* The first widget on show in driver_window() whose type name, id, tooltip, title or label (without
 * its underscore) is @name; for a label in a button or menu item, that control. The first gives
 * NULL if there is none, and the second waits for it. */
GtkWidget *driver_peek (const char *name);
GtkWidget *driver_find (const char *name);
/* Whether a label on show in driver_window() holds @part. */
gboolean driver_shows (const char *part);

/* Runs the application until @condition holds, and fails after a minute. */
#define driver_wait_until(condition)                                                               \
  for (const gint64 since_ = g_get_monotonic_time (); !(condition);)                               \
  driver_wait_step (since_, G_STRLOC ": " #condition)
void driver_wait_step (gint64 since, const char *what);
/* Handles what has happened so far, and draws a frame. */
void driver_settle (void);
/* Whether that includes any opening, saving and exporting, as it does at first. */
void driver_wait_for_jobs (bool waits);

/* Positions are in the widget's own coordinates. Buttons are GDK_BUTTON_*; a press of 4 or 5 turns
 * the wheel up or down. Two clicks are a double click only in driver_double_click_at(). */
void driver_move (GtkWidget *widget, double x, double y);
void driver_press (guint button);
void driver_release (guint button);
void driver_click_at (GtkWidget *widget, double x, double y, guint button);
void driver_double_click_at (GtkWidget *widget, double x, double y);
void driver_drag (GtkWidget *widget, double x0, double y0, double x1, double y1, guint button);
/* Finds a control, scrolls to it, waits until it is sensitive, and clicks its middle. */
void driver_click (const char *name);

/* Keys are written as GTK accelerators: "b", "Right", "<Control><Shift>z", "Shift_L". */
void driver_key (const char *accelerator);
void driver_key_down (const char *accelerator);
void driver_key_up (const char *accelerator);
/* ASCII only. */
void driver_type (const char *text);

/* Waits for a file chooser and accepts @path in it, agreeing to replace it. NULL cancels. */
void driver_choose_file (const char *path);

void driver_screenshot (const char *name);

/* What the screen shows at a point of @widget, as 0xRRGGBB. */
guint32 driver_pixel (GtkWidget *widget, double x, double y);
/* And what it shows of all of it. */
cairo_surface_t *driver_capture (GtkWidget *widget);
