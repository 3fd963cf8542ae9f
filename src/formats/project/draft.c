/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/project/file.h"

#define LOCK_SUFFIX ".lock"

/* A draft is a project file, and beside it a lock file that holds two strings: the project's own
 * path, and the checksum of the file that the work began from. */
struct KarstDraft
{
  char *path;
  char *lock_path;
  int lock; /* -1 until it is taken */
  char *project_path;
  char *base_sum;
  GThreadPool *writer;
  GError *error;
};

/* Without a project, it removes the draft. */
typedef struct
{
  KarstProject *project;
  char *path;
  GBytes *base;
} Job;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "karst", "drafts", NULL);
}

static char *
sum_up (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("");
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
  g_autofree char *sum = sum_up (job->base);
  g_autoptr (GString) origin = g_string_new (job->path);
  GError *error = NULL;

  g_string_append (g_string_append_c (origin, '\0'), sum);
  g_mkdir_with_parents (folder, 0700);
  if (take_lock (draft))
    g_warn_if_fail (pwrite (draft->lock, origin->str, origin->len + 1, 0) != 0);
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
  g_bytes_unref (job->base);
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
  g_free (draft->base_sum);
  g_free (draft);
}

void
karst_draft_write (KarstDraft *draft, const KarstProject *project, const char *path, GBytes *base)
{
  Job *job = g_new (Job, 1);

  job->project = karst_project_copy (project);
  job->path = g_strdup (path);
  job->base = base != NULL ? g_bytes_ref (base) : NULL;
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

static void
read_origin (KarstDraft *draft)
{
  size_t size = 0;

  g_file_get_contents (draft->lock_path, &draft->project_path, &size, NULL);
  if (size > 0 && strlen (draft->project_path) < size)
    draft->base_sum = g_strdup (strchr (draft->project_path, '\0') + 1);
}

int64_t
karst_draft_get_time (const KarstDraft *draft)
{
  GStatBuf info = { 0 };

  g_stat (draft->path, &info);
  return info.st_mtim.tv_sec * G_USEC_PER_SEC + info.st_mtim.tv_nsec / 1000;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const int64_t one = karst_draft_get_time (*(KarstDraft *const *) a),
                other = karst_draft_get_time (*(KarstDraft *const *) b);

  return (one < other) - (one > other);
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
      read_origin (draft);
      if (g_file_test (draft->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
      else
        karst_draft_remove (draft);
    }
  g_ptr_array_sort (drafts, compare_ages);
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
  const char *path = karst_draft_get_project_path (draft);
  g_autoptr (GBytes) now = path != NULL ? karst_file_read (path, NULL) : NULL;
  g_autofree char *sum = sum_up (now);

  return now != NULL && g_strcmp0 (sum, draft->base_sum) != 0;
}
