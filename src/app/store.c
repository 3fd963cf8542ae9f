/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/store.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets.h"
#include "base/file.h"
#include "formats/project/file.h"

#define DRAFT_DELAY_MS 1000
#define MAX_RECENT     8

struct _KarstStore
{
  GObject parent_instance;
  KarstEditor *editor;
  KarstDocument *document;
  char *path;
  GBytes *contents; /* as last read or written */
  GFileMonitor *monitor;
  KarstDraft *draft;
  guint draft_timer;
  bool draft_failed;
};

G_DEFINE_FINAL_TYPE (KarstStore, karst_store, G_TYPE_OBJECT)

static guint changed_signal;

KarstEditor *
karst_store_get_editor (KarstStore *self)
{
  return self->editor;
}

const char *
karst_store_get_path (KarstStore *self)
{
  return self->path;
}

char *
karst_store_get_name (KarstStore *self)
{
  const char *title = karst_editor_get_project (self->editor)->title;

  if (self->path == NULL)
    return g_strdelimit (g_strdup (*title != '\0' ? title : _ ("Untitled")), "/\n", '-');

  char *name = g_filename_display_basename (self->path);

  if (g_str_has_suffix (name, ".karst"))
    *strrchr (name, '.') = '\0';
  return name;
}

GStrv
karst_store_get_recent (void)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);
  g_auto (GStrv) all = g_settings_get_strv (settings, "recent-projects");
  g_autoptr (GStrvBuilder) existing = g_strv_builder_new ();

  for (char **path = all; *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_IS_REGULAR))
      g_strv_builder_add (existing, *path);
  return g_strv_builder_end (existing);
}

static void
add_to_recent (const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);
  g_auto (GStrv) old = karst_store_get_recent ();
  const char *recent[MAX_RECENT + 1] = { path };

  for (int i = 0, count = 1; old[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (old[i], path))
      recent[count++] = old[i];
  if (g_utf8_validate (path, -1, NULL))
    g_settings_set_strv (settings, "recent-projects", recent);
}

bool
karst_store_is_changed_on_disk (KarstStore *self)
{
  if (self->path == NULL || !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return false;

  g_autoptr (GBytes) now = karst_file_read (self->path, NULL);

  return now == NULL || self->contents == NULL || !g_bytes_equal (now, self->contents);
}

bool
karst_store_has_unsaved_work (KarstStore *self)
{
  if (self->path != NULL && !g_file_test (self->path, G_FILE_TEST_EXISTS))
    karst_document_mark_unsaved (self->document);
  return karst_document_is_modified (self->document);
}

static void on_edited (KarstStore *self);

static void
announce (KarstStore *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
adopt (KarstStore *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_free (self->path);
  self->path = g_file_get_path (file);
  g_clear_pointer (&self->contents, g_bytes_unref);
  self->contents = karst_file_read (self->path, NULL);
  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    {
      karst_follow (self->monitor, "changed", announce, self);
      karst_follow (self->monitor, "changed", on_edited, self);
    }
  add_to_recent (self->path);
  karst_document_mark_saved (self->document);
  karst_store_discard_draft (self);
  announce (self);
}

gboolean
karst_store_save (KarstStore *self, const char *path, GError **error)
{
  karst_document_commit (self->document);
  if (!karst_project_save (karst_editor_get_project (self->editor), path, error))
    return FALSE;
  adopt (self, path);
  return TRUE;
}

gboolean
karst_store_reload (KarstStore *self, GError **error)
{
  g_autoptr (KarstProject) project = karst_project_load (self->path, error);

  if (project == NULL)
    return FALSE;
  karst_project_assign (karst_document_begin (self->document, _ ("Reload")), project);
  karst_document_commit (self->document);
  adopt (self, self->path);
  return TRUE;
}

static void
keep_draft (KarstStore *self)
{
  g_autoptr (GError) error = karst_draft_take_error (self->draft);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  if (error != NULL && !self->draft_failed)
    karst_editor_toast (self->editor, _ ("Unsaved work cannot be kept against a crash: %s"),
                        error->message);
  self->draft_failed = error != NULL;
  if (karst_store_has_unsaved_work (self))
    karst_draft_write (self->draft, karst_editor_get_project (self->editor), self->path,
                       self->contents);
  else
    karst_draft_remove (self->draft);
}

void
karst_store_discard_draft (KarstStore *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  karst_draft_remove (self->draft);
}

void
karst_store_adopt_draft (KarstStore *self, KarstDraft *draft)
{
  karst_draft_remove (self->draft);
  karst_draft_free (self->draft);
  self->draft = draft;
  if (karst_draft_is_overtaken (draft))
    g_clear_pointer (&self->contents, g_bytes_unref);
  keep_draft (self);
  announce (self);
}

/* The timer is not put back by later edits, so steady work is kept too. */
static void
on_edited (KarstStore *self)
{
  if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, (GSourceOnceFunc) keep_draft, self);
}

static void
karst_store_finalize (GObject *object)
{
  KarstStore *self = KARST_STORE (object);

  if (self->draft_timer != 0)
    keep_draft (self);
  karst_draft_free (self->draft);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_free (self->path);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (karst_store_parent_class)->finalize (object);
}

static void
karst_store_class_init (KarstStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_store_finalize;
  changed_signal = karst_signal_new (klass, "changed");
}

static void
karst_store_init (KarstStore *self)
{
  self->draft = karst_draft_new ();
}

KarstStore *
karst_store_new (KarstEditor *editor, const char *path)
{
  KarstStore *self = g_object_new (KARST_TYPE_STORE, NULL);

  self->editor = g_object_ref (editor);
  self->document = karst_editor_get_document (editor);
  karst_follow (editor, "changed", on_edited, self);
  if (path != NULL)
    adopt (self, path);
  return self;
}
