/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/project-file.h"

#define LOCK_SUFFIX ".lock"

/* A draft is a project file, and beside it a lock file that holds the project's own path. */
struct KarstDraft
{
  char *path;
  char *lock_path;
  int lock; /* -1 until it is taken */
  char *project_path;
  GThreadPool *writer;
  GError *error;
};

/* Without a project, it removes the draft. */
typedef struct
{
  KarstProject *project;
  char *path;
} Job;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "karst", "drafts", NULL);
}

static bool
take_lock (KarstDraft *draft)
{
  if (draft->lock < 0)
    draft->lock = g_open (draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return draft->lock >= 0 && flock (draft->lock, LOCK_EX | LOCK_NB) == 0;
}

static void
write_draft (KarstDraft *draft, const Job *job)
{
  g_autofree char *folder = get_folder ();
  const char *path = job->path != NULL ? job->path : "";
  GError *error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (take_lock (draft))
    g_warn_if_fail (pwrite (draft->lock, path, strlen (path) + 1, 0) != 0);
  if (!karst_project_save (job->project, draft->path, &error)
      && !g_atomic_pointer_compare_and_exchange (&draft->error, NULL, error))
    g_error_free (error);
}

static void
do_job (gpointer data, gpointer owner)
{
  KarstDraft *draft = owner;
  g_autofree Job *job = data;

  if (job->project != NULL)
    write_draft (draft, job);
  else if (draft->lock >= 0)
    {
      g_unlink (draft->path);
      g_unlink (draft->lock_path);
      close (g_steal_fd (&draft->lock));
    }
  g_clear_pointer (&job->project, karst_project_free);
  g_free (job->path);
}

static KarstDraft *
draft_new (const char *name)
{
  g_autofree char *folder = get_folder ();
  KarstDraft *draft = g_new0 (KarstDraft, 1);

  draft->path = g_strconcat (folder, "/", name, ".karst", NULL);
  draft->lock_path = g_strconcat (folder, "/", name, LOCK_SUFFIX, NULL);
  draft->lock = -1;
  draft->writer = g_thread_pool_new (do_job, draft, 1, FALSE, NULL);
  return draft;
}

KarstDraft *
karst_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new (name);
}

void
karst_draft_free (KarstDraft *draft)
{
  g_thread_pool_free (draft->writer, FALSE, TRUE);
  if (draft->lock >= 0)
    close (draft->lock);
  g_clear_error (&draft->error);
  g_free (draft->path);
  g_free (draft->lock_path);
  g_free (draft->project_path);
  g_free (draft);
}

void
karst_draft_write (KarstDraft *draft, const KarstProject *project, const char *path)
{
  Job *job = g_new (Job, 1);

  job->project = karst_project_copy (project);
  job->path = g_strdup (path);
  g_thread_pool_push (draft->writer, job, NULL);
}

void
karst_draft_remove (KarstDraft *draft)
{
  g_thread_pool_push (draft->writer, g_new0 (Job, 1), NULL);
}

GError *
karst_draft_take_error (KarstDraft *draft)
{
  return g_atomic_pointer_exchange (&draft->error, NULL);
}

GPtrArray *
karst_draft_claim_all (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) karst_draft_free);
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *entry; listing != NULL && (entry = g_dir_read_name (listing)) != NULL;)
    {
      if (!g_str_has_suffix (entry, LOCK_SUFFIX))
        continue;

      g_autofree char *name = g_strndup (entry, strlen (entry) - strlen (LOCK_SUFFIX));
      g_autoptr (KarstDraft) draft = draft_new (name);

      if (!take_lock (draft))
        continue;
      g_file_get_contents (draft->lock_path, &draft->project_path, NULL, NULL);
      if (g_file_test (draft->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
      else
        karst_draft_remove (draft);
    }
  return drafts;
}

KarstProject *
karst_draft_load (const KarstDraft *draft, GError **error)
{
  return karst_project_load (draft->path, error);
}

const char *
karst_draft_get_project_path (const KarstDraft *draft)
{
  return draft->project_path != NULL && *draft->project_path != '\0' ? draft->project_path : NULL;
}

bool
karst_draft_is_overtaken (const KarstDraft *draft)
{
  GStatBuf own, kept;

  return karst_draft_get_project_path (draft) != NULL && g_stat (draft->project_path, &own) == 0
         && g_stat (draft->path, &kept) == 0
         && (own.st_mtim.tv_sec != kept.st_mtim.tv_sec
                 ? own.st_mtim.tv_sec > kept.st_mtim.tv_sec
                 : own.st_mtim.tv_nsec > kept.st_mtim.tv_nsec);
}
