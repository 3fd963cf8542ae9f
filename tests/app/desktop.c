/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/desktop.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>

#include "base/number.h"

#define MAX_SCREEN_SIZE 8192

static void
end_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
start_server (const Desktop *desktop)
{
  g_autofree char *screen = g_strdup_printf ("%dx%dx24", desktop->width, desktop->height);
  const char *argv[] = { "Xvfb",     "-displayfd", "1",   "-screen",    "0",   screen,
                         "-noreset", "-nolisten",  "tcp", "-extension", "GLX", NULL };
  g_autoptr (GError) error = NULL;
  char display[16] = ":";
  int out = -1;

  g_spawn_async_with_pipes (NULL, (GStrv) argv, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                | G_SPAWN_STDERR_TO_DEV_NULL,
                            end_with_parent, NULL, NULL, NULL, &out, NULL, &error);
  g_assert_no_error (error);

  /* The server picks a free display, and prints its number when it is ready. */
  FILE *stream = fdopen (out, "r");

  g_assert_nonnull (fgets (display + 1, sizeof display - 1, stream));
  fclose (stream);
  g_setenv ("DISPLAY", g_strchomp (display), TRUE);
}

static void
set_environment (Scratch *home)
{
  static const char *const folders[] = { "HOME",           "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                         "XDG_CACHE_HOME", "XDG_STATE_HOME",  "XDG_RUNTIME_DIR" };
  static const char *const values[][2] = {
    { "ADW_DISABLE_PORTAL", "1" },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "GDK_BACKEND", "x11" },
    { "GIO_USE_VFS", "local" },
    { "GIO_USE_VOLUME_MONITOR", "unix" },
    { "GSETTINGS_BACKEND", "memory" },
    { "GSETTINGS_SCHEMA_DIR", SCHEMA_DIR },
    { "GSK_RENDERER", "cairo" },
    { "GTK_A11Y", "test" },
    { "GTK_IM_MODULE", "simple" },
  };
  g_autofree char *sound = g_strconcat ("unix:", scratch_path (home, "sound"), NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_assert_no_errno (g_mkdir (scratch_path (home, folders[i]), 0700));
      g_setenv (folders[i], scratch_path (home, folders[i]), TRUE);
    }
  for (size_t i = 0; i < G_N_ELEMENTS (values); i++)
    g_setenv (values[i][0], values[i][1], TRUE);
  g_setenv ("PULSE_SERVER", sound, TRUE);
}

Desktop *
desktop_new (void)
{
  Desktop *desktop = g_new0 (Desktop, 1);
  g_auto (GStrv) size = g_strsplit (g_getenv ("KARST_SCREEN") ?: "1280x720", "x", 2);

  g_assert_cmpuint (g_strv_length (size), ==, 2);
  g_assert_true (karst_number_parse (size[0], 1, MAX_SCREEN_SIZE, &desktop->width, NULL));
  g_assert_true (karst_number_parse (size[1], 1, MAX_SCREEN_SIZE, &desktop->height, NULL));
  desktop->home = scratch_new ();
  set_environment (desktop->home);
  start_server (desktop);
  return desktop;
}

void
desktop_free (Desktop *desktop)
{
  scratch_free (desktop->home);
  g_free (desktop);
}
