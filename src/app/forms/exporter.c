/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/exporter.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/job.h"
#include "app/widgets.h"
#include "base/error.h"
#include "base/text.h"

typedef struct
{
  const char *path; /* interned */
  KarstExportOptions options;
  const char *level_name; /* to know the level again */
  bool is_repeat;         /* the user has not been asked about replacing anything */
} Request;

/* An export that has been written. It is counted, for a thread may still be looking at it. */
typedef struct
{
  KarstExport *export;
} Written;

/* All that a thread needs. */
typedef struct
{
  Request request;
  KarstProject *project;
  char *project_path;
  Written *repeated; /* whose files must be as it left them, or NULL */
} Job;

struct _KarstExporter
{
  GObject parent_instance;
  KarstStore *store;
  Request last;      /* the latest that was written; no path until then */
  Written *written;  /* what that one made */
  Request current;   /* being written, or asked about */
  GtkWidget *parent; /* weak; where that one's questions go */
  int n_writing;
  bool repeats_after; /* a repeat was asked for meanwhile */
};

G_DEFINE_FINAL_TYPE (KarstExporter, karst_exporter, G_TYPE_OBJECT)

static guint exported_signal;

static const KarstProject *
get_project (KarstExporter *self)
{
  return karst_editor_get_project (karst_store_get_editor (self->store));
}

KarstStore *
karst_exporter_get_store (KarstExporter *self)
{
  return self->store;
}

char *
karst_exporter_get_folder (KarstExporter *self)
{
  const char *near = self->last.path != NULL ? self->last.path : karst_store_get_path (self->store);

  return near != NULL ? g_path_get_dirname (near) : NULL;
}

static void
clear_written (gpointer written)
{
  karst_export_free (((Written *) written)->export);
}

static void
release_written (Written *written)
{
  g_atomic_rc_box_release_full (written, clear_written);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  karst_project_free (job->project);
  g_free (job->project_path);
  g_clear_pointer (&job->repeated, release_written);
  g_free (job);
}

static void
run_job (KarstExporter *self, GTask *task, const Request *request, GTaskThreadFunc work)
{
  const Job job = { *request, karst_project_copy (get_project (self)),
                    g_strdup (karst_store_get_path (self->store)),
                    request->is_repeat ? g_atomic_rc_box_acquire (self->written) : NULL };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  karst_job_run (task, work);
}

static void
make_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  KarstExport *export =
      karst_export_new (job->project, job->request.path, &job->request.options, &error);

  if (export != NULL)
    g_task_return_pointer (task, export, (GDestroyNotify) karst_export_free);
  else
    g_task_return_error (task, error);
}

void
karst_exporter_preview_async (KarstExporter *self, const char *path,
                              const KarstExportOptions *options, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  run_job (self, task, &(Request){ .path = g_intern_string (path), *options }, make_in_thread);
}

KarstExport *
karst_exporter_preview_finish (KarstExporter *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (KarstExport) export =
      karst_export_new (job->project, job->request.path, &job->request.options, &error);

  if (export != NULL
      && (job->repeated == NULL || karst_export_check_unedited (job->repeated->export, &error))
      && karst_export_write (export, job->project_path, &error))
    g_task_return_pointer (task, g_steal_pointer (&export), (GDestroyNotify) karst_export_free);
  else
    g_task_return_error (task, error);
}

static void write_current (KarstExporter *self);

static void
replace (gpointer data)
{
  KarstExporter *self = data;

  self->current.is_repeat = false;
  self->current.options.replace_edits = true;
  write_current (self);
}

static void
report_failure (KarstExporter *self, const GError *error)
{
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Replace"), replace, ADW_RESPONSE_DESTRUCTIVE },
    {},
  };
  g_autofree char *body = karst_text_capitalise (error->message);

  if (self->parent == NULL || !gtk_widget_get_realized (self->parent))
    karst_editor_fail (karst_store_get_editor (self->store), _ ("Could Not Export"), error);
  else if (g_error_matches (error, KARST_ERROR, KARST_ERROR_EDITED))
    karst_ask_for (self, self->parent, _ ("Replace the Edited File?"), body, answers);
  else
    karst_show_error (self->parent, _ ("Could Not Export"), error);
}

static void
report_success (KarstExporter *self, const Request *request, KarstExport *export)
{
  g_autofree char *name = g_filename_display_basename (request->path);

  self->last = *request;
  self->last.options.replace_edits = false;
  g_clear_pointer (&self->written, release_written);
  self->written = g_atomic_rc_box_new (Written);
  self->written->export = export;
  karst_editor_toast (karst_store_get_editor (self->store), _ ("Exported “%s”"), name);
  g_signal_emit (self, exported_signal, 0);
}

static void
on_written (GObject *object, GAsyncResult *result, gpointer unused)
{
  KarstExporter *self = KARST_EXPORTER (object);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  KarstExport *export = g_task_propagate_pointer (G_TASK (result), &error);
  const bool repeats = self->repeats_after && export != NULL;

  self->n_writing--;
  self->repeats_after = false;
  if (export != NULL)
    report_success (self, &job->request, export);
  else
    report_failure (self, error);
  if (repeats)
    karst_exporter_repeat (self, self->parent);
}

static void
write_current (KarstExporter *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  self->n_writing++;
  run_job (self, task, &self->current, write_in_thread);
}

void
karst_exporter_write (KarstExporter *self, GtkWidget *parent, const char *path,
                      const KarstExportOptions *options)
{
  g_set_weak_pointer (&self->parent, parent);
  self->current = (Request){ .path = g_intern_string (path),
                             .options = *options,
                             .level_name = get_project (self)->levels[options->level].name };
  write_current (self);
}

/* A repeat waits for the export before it, whose file it would otherwise take for an edited one. */
bool
karst_exporter_repeat (KarstExporter *self, GtkWidget *parent)
{
  const Request *last = &self->last;

  if (last->path == NULL
      || (last->options.part != KARST_PART_GAME
          && get_project (self)->levels[last->options.level].name != last->level_name))
    return false;

  g_set_weak_pointer (&self->parent, parent);
  self->repeats_after = self->n_writing > 0;
  if (!self->repeats_after)
    {
      self->current = *last;
      self->current.is_repeat = true;
      write_current (self);
    }
  return true;
}

static void
karst_exporter_finalize (GObject *object)
{
  KarstExporter *self = KARST_EXPORTER (object);

  g_clear_weak_pointer (&self->parent);
  g_clear_pointer (&self->written, release_written);
  g_object_unref (self->store);
  G_OBJECT_CLASS (karst_exporter_parent_class)->finalize (object);
}

static void
karst_exporter_class_init (KarstExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_exporter_finalize;
  exported_signal = karst_signal_new (klass, "exported");
}

static void
karst_exporter_init (KarstExporter *self)
{
}

KarstExporter *
karst_exporter_new (KarstStore *store)
{
  KarstExporter *self = g_object_new (KARST_TYPE_EXPORTER, NULL);

  self->store = g_object_ref (store);
  return self;
}
