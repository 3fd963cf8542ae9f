/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/store.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/job.h"
#include "app/recent.h"
#include "app/widgets.h"
#include "base/file.h"

#define DRAFT_DELAY_MS 1000

struct _KarstStore
{
  GObject parent_instance;
  KarstEditor *editor;
  KarstDocument *document;
  char *path;
  GBytes *contents; /* as last read or written */
  bool is_overtaken;
  GFileMonitor *monitor;
  GQueue turns; /* of GTask, with the one under way first */
  KarstDraft *draft;
  guint draft_timer;
  bool draft_failed;
};

G_DEFINE_FINAL_TYPE (KarstStore, karst_store, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_OVERTAKEN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* One piece of work on the file. While @work runs on its thread, nothing else touches this. */
typedef struct Turn Turn;

struct Turn
{
  gboolean (*work) (Turn *turn, GError **error);
  void (*apply) (KarstStore *self, const Turn *turn);
  char *chosen_path;

  /* The store as it was when the turn came. */
  char *path;
  GBytes *contents;
  KarstProject *project;

  /* What was found. */
  KarstSaved *saved;
  bool is_overtaken;
  bool is_gone;
};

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

static void
set_overtaken (KarstStore *self, bool is_overtaken)
{
  if (self->is_overtaken == is_overtaken)
    return;
  self->is_overtaken = is_overtaken;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVERTAKEN]);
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
  if (karst_document_is_modified (self->document))
    karst_draft_write (self->draft, karst_editor_get_project (self->editor), self->path,
                       self->contents);
  else
    karst_draft_remove (self->draft);
}

/* The timer is not put back by later edits, so steady work is kept too. */
static void
keep_draft_soon (KarstStore *self)
{
  if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, (GSourceOnceFunc) keep_draft, self);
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
  if (self->path != NULL && karst_draft_is_overtaken (draft))
    {
      g_clear_pointer (&self->contents, g_bytes_unref);
      set_overtaken (self, true);
    }
  keep_draft (self);
}

static void
on_file_changed (KarstStore *self)
{
  karst_store_look_async (self, NULL, NULL);
}

static void
move_to (KarstStore *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_free (self->path);
  self->path = g_strdup (path);
  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    karst_follow (self->monitor, "changed", on_file_changed, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

/* Whatever was edited while the file was being written stays unsaved. */
static void
adopt (KarstStore *self, const KarstSaved *saved)
{
  if (g_strcmp0 (self->path, saved->path) != 0)
    move_to (self, saved->path);
  g_clear_pointer (&self->contents, g_bytes_unref);
  self->contents = g_bytes_ref (saved->contents);
  set_overtaken (self, false);
  karst_recent_add (self->path);
  karst_document_mark_saved (self->document, saved->project);
  keep_draft (self);
}

static void
free_turn (gpointer data)
{
  Turn *turn = data;

  g_free (turn->chosen_path);
  g_free (turn->path);
  g_clear_pointer (&turn->contents, g_bytes_unref);
  g_clear_pointer (&turn->project, karst_project_free);
  g_clear_pointer (&turn->saved, karst_saved_free);
  g_free (turn);
}

static void
work_in_thread (GTask *job, gpointer self, gpointer data, GCancellable *cancellable)
{
  Turn *turn = data;
  GError *error = NULL;

  if (turn->work (turn, &error))
    g_task_return_boolean (job, TRUE);
  else
    g_task_return_error (job, error);
}

static void start_turn (KarstStore *self);

static void
on_turn_done (GObject *object, GAsyncResult *job, gpointer unused)
{
  KarstStore *self = KARST_STORE (object);
  g_autoptr (GTask) task = g_queue_pop_head (&self->turns);
  const Turn *turn = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (job), &error))
    turn->apply (self, turn);
  if (!g_queue_is_empty (&self->turns))
    start_turn (self);
  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start_turn (KarstStore *self)
{
  g_autoptr (GTask) job = g_task_new (self, NULL, on_turn_done, NULL);
  Turn *turn = g_task_get_task_data (g_queue_peek_head (&self->turns));

  turn->path = g_strdup (self->path);
  turn->contents = self->contents != NULL ? g_bytes_ref (self->contents) : NULL;
  turn->project = karst_project_copy (karst_editor_get_project (self->editor));
  g_task_set_task_data (job, turn, NULL);
  karst_job_run (job, work_in_thread);
}

static void
queue_turn (KarstStore *self, const Turn *turn, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, g_memdup2 (turn, sizeof *turn), free_turn);
  g_queue_push_tail (&self->turns, task);
  if (self->turns.length == 1)
    start_turn (self);
}

static gboolean
save (Turn *turn, GError **error)
{
  const char *path = turn->chosen_path != NULL ? turn->chosen_path : turn->path;
  G_GNUC_UNUSED g_autoptr (KarstFileLock) lock = karst_file_lock (path, NULL);

  if (turn->chosen_path == NULL && karst_saved_is_overtaken (path, turn->contents))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("This file has changed on disk"));
  else
    turn->saved = karst_saved_write (turn->project, path, error);
  return turn->saved != NULL;
}

static void
apply_save (KarstStore *self, const Turn *turn)
{
  adopt (self, turn->saved);
}

void
karst_store_save_async (KarstStore *self, const char *path, GAsyncReadyCallback callback,
                        gpointer data)
{
  g_return_if_fail (path != NULL || self->path != NULL);

  karst_document_commit (self->document);
  queue_turn (self, &(Turn){ save, apply_save, .chosen_path = g_strdup (path) }, callback, data);
}

static gboolean
reload (Turn *turn, GError **error)
{
  turn->saved = karst_saved_read (turn->path, error);
  return turn->saved != NULL;
}

static void
apply_reload (KarstStore *self, const Turn *turn)
{
  karst_project_assign (karst_document_begin (self->document, _ ("Reload")), turn->saved->project);
  karst_document_commit (self->document);
  adopt (self, turn->saved);
}

void
karst_store_reload_async (KarstStore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (self->path != NULL);

  queue_turn (self, &(Turn){ .work = reload, apply_reload }, callback, data);
}

static gboolean
look (Turn *turn, GError **error)
{
  turn->is_gone = turn->path != NULL && !g_file_test (turn->path, G_FILE_TEST_EXISTS);
  turn->is_overtaken = turn->path != NULL && karst_saved_is_overtaken (turn->path, turn->contents);
  return TRUE;
}

static void
apply_look (KarstStore *self, const Turn *turn)
{
  set_overtaken (self, turn->is_overtaken || (turn->path != NULL && self->contents == NULL));
  if (turn->is_gone)
    {
      karst_document_mark_unsaved (self->document);
      keep_draft_soon (self);
    }
}

void
karst_store_look_async (KarstStore *self, GAsyncReadyCallback callback, gpointer data)
{
  queue_turn (self, &(Turn){ .work = look, apply_look }, callback, data);
}

gboolean
karst_store_finish (KarstStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
on_edited (KarstStore *self, guint changes)
{
  keep_draft_soon (self);
  if (changes & KARST_CHANGED_DETAILS)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

static void
karst_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstStore *self = KARST_STORE (object);

  if (id == PROP_NAME)
    g_value_take_string (value, karst_store_get_name (self));
  else
    g_value_set_boolean (value, self->is_overtaken);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_store_get_property;
  object_class->finalize = karst_store_finalize;
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_OVERTAKEN] = g_param_spec_boolean ("overtaken", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_store_init (KarstStore *self)
{
  self->draft = karst_draft_new ();
}

KarstStore *
karst_store_new (KarstEditor *editor, const KarstSaved *saved)
{
  KarstStore *self = g_object_new (KARST_TYPE_STORE, NULL);

  self->editor = g_object_ref (editor);
  self->document = karst_editor_get_document (editor);
  karst_follow (editor, "changed", on_edited, self);
  if (saved != NULL)
    adopt (self, saved);
  return self;
}
