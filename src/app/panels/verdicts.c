/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/verdicts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/gentle.h"
#include "app/widgets.h"

/* Far less than a search that is asked for, so that the window soon comes to rest. */
#define SEARCH_SECONDS 5

#define TITLE_CHARS 13

typedef enum
{
  UNCHECKED, /* there has been an edit since the entry was compared with its level */
  CURRENT,
  STALE,
} Freshness;

typedef struct
{
  Cave subject; /* of the proof */
  KarstProof *proof;
  KarstProof *last_proved;
  Freshness freshness;
} Entry;

/* What the thread works from. */
typedef struct
{
  KarstProject *project;
  int level;
  Cave subject;
  KarstProof *earlier;
} Job;

struct _KarstVerdicts
{
  GObject parent_instance;
  KarstEditor *editor;
  Entry *entries; /* by level */
  GTask *search;
  guint idle;
};

G_DEFINE_FINAL_TYPE (KarstVerdicts, karst_verdicts, G_TYPE_OBJECT)

static guint changed_signal;

static bool
can_prove (KarstVerdicts *self)
{
  return karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_RULES)
         == NULL;
}

static bool
is_subject (KarstVerdicts *self, int level, const Cave *subject)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  Cave now;

  if (level >= project->n_levels)
    return false;
  karst_proof_get_subject (project, level, &now);
  return memcmp (&now, subject, sizeof now) == 0;
}

const KarstProof *
karst_verdicts_get (KarstVerdicts *self, int level)
{
  Entry *entry = &self->entries[level];

  if (entry->proof == NULL || !can_prove (self))
    return NULL;
  if (entry->freshness == UNCHECKED)
    entry->freshness =
        !entry->proof->is_unplayable && is_subject (self, level, &entry->subject) ? CURRENT : STALE;
  return entry->freshness == CURRENT ? entry->proof : NULL;
}

/* -1 if there is none. */
static int
find_pending_level (KarstVerdicts *self)
{
  const int n_levels = karst_editor_get_project (self->editor)->n_levels;

  for (int i = 0; can_prove (self) && i < n_levels; i++)
    {
      const int level = (karst_editor_get_level_index (self->editor) + i) % n_levels;

      if (karst_verdicts_get (self, level) == NULL)
        return level;
    }
  return -1;
}

bool
karst_verdicts_are_pending (KarstVerdicts *self)
{
  return find_pending_level (self) >= 0;
}

static void
stop_search (KarstVerdicts *self)
{
  if (self->search != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->search));
  g_clear_object (&self->search);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  karst_project_free (job->project);
  g_clear_pointer (&job->earlier, karst_proof_unref);
  g_free (job);
}

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (
      task, karst_proof_renew (job->project, job->level, job->earlier, SEARCH_SECONDS, cancellable),
      (GDestroyNotify) karst_proof_unref);
}

static void
keep (KarstVerdicts *self, int level, const Cave *subject, KarstProof *proof)
{
  Entry *entry = &self->entries[level];

  g_clear_pointer (&entry->proof, karst_proof_unref);
  entry->proof = karst_proof_ref (proof);
  entry->subject = *subject;
  entry->freshness = is_subject (self, level, subject) ? CURRENT : STALE;
  if (proof->verdict == KARST_PROVED)
    {
      g_clear_pointer (&entry->last_proved, karst_proof_unref);
      entry->last_proved = karst_proof_ref (proof);
    }
}

static void carry_on (KarstVerdicts *self);

/* A search that has been stopped gives no proof, and may have outlived @self. */
static void
on_searched (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (KarstProof) proof = g_task_propagate_pointer (G_TASK (result), NULL);
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (proof == NULL)
    return;
  keep (self, job->level, &job->subject, proof);
  g_clear_object (&KARST_VERDICTS (self)->search);
  carry_on (self);
}

static void
start_search (KarstVerdicts *self, int level)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  KarstProof *earlier = self->entries[level].last_proved;
  Job *job = g_new (Job, 1);

  job->project = karst_project_copy (karst_editor_get_project (self->editor));
  job->level = level;
  job->earlier = earlier != NULL ? karst_proof_ref (earlier) : NULL;
  karst_proof_get_subject (job->project, level, &job->subject);
  self->search = g_task_new (NULL, cancellable, on_searched, self);
  g_task_set_task_data (self->search, job, free_job);
  karst_task_run_gently (self->search, search);
}

/* A stroke is judged once it is whole. */
static gboolean
choose_search (gpointer data)
{
  KarstVerdicts *self = data;
  const Job *job = self->search != NULL ? g_task_get_task_data (self->search) : NULL;

  self->idle = 0;
  if (karst_document_get_draft (karst_editor_get_document (self->editor)) != NULL)
    return G_SOURCE_REMOVE;

  const int level = find_pending_level (self);

  if (job != NULL && job->level == level && is_subject (self, level, &job->subject))
    return G_SOURCE_REMOVE;
  stop_search (self);
  if (level >= 0)
    start_search (self, level);
  return G_SOURCE_REMOVE;
}

static void
carry_on (KarstVerdicts *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add (choose_search, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_edited (KarstVerdicts *self)
{
  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    self->entries[level].freshness = UNCHECKED;
  carry_on (self);
}

void
karst_verdicts_offer (KarstVerdicts *self, int level, KarstProof *proof)
{
  Cave subject;

  if (proof->verdict == KARST_UNDECIDED)
    return;
  karst_proof_get_subject (karst_editor_get_project (self->editor), level, &subject);
  keep (self, level, &subject, proof);
  carry_on (self);
}

const char *
karst_verdict_style (KarstVerdict verdict)
{
  if (verdict == KARST_PROVED)
    return "success";
  return karst_verdict_is_negative (verdict) ? "error" : "warning";
}

/* Setting either makes GTK wait for the X server, even if nothing changes. */
static void
set_look (GtkWidget *widget, const char *tooltip, const char *style)
{
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (widget)) != 0)
    gtk_widget_set_tooltip_text (widget, tooltip);
  if (!gtk_widget_has_css_class (widget, style))
    gtk_widget_set_css_classes (widget, (const char *[]){ style, NULL });
}

/* Only a reason changes the width, so that most strokes do not have the window laid out again. */
void
karst_verdicts_show (KarstVerdicts *self, int level, GtkInscription *sign)
{
  const KarstProof *proof = karst_verdicts_get (self, level);
  const char *title = proof != NULL ? karst_verdict_title (proof->verdict) : _ ("Proving…");
  const char *reason = proof != NULL && proof->verdict != KARST_PROVED ? proof->summary : NULL;
  g_autofree char *text = g_strjoin (". ", title, reason, NULL);

  gtk_inscription_set_text (sign, text);
  gtk_inscription_set_nat_chars (sign, MAX (g_utf8_strlen (text, -1), TITLE_CHARS));
  set_look (GTK_WIDGET (sign), proof != NULL ? proof->summary : NULL,
            proof != NULL ? karst_verdict_style (proof->verdict) : "dim-label");
  gtk_widget_set_visible (GTK_WIDGET (sign), can_prove (self));
}

static void
karst_verdicts_finalize (GObject *object)
{
  KarstVerdicts *self = KARST_VERDICTS (object);

  stop_search (self);
  g_clear_handle_id (&self->idle, g_source_remove);
  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    {
      g_clear_pointer (&self->entries[level].proof, karst_proof_unref);
      g_clear_pointer (&self->entries[level].last_proved, karst_proof_unref);
    }
  g_free (self->entries);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (karst_verdicts_parent_class)->finalize (object);
}

static void
karst_verdicts_class_init (KarstVerdictsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_verdicts_finalize;
  changed_signal = karst_signal_new (klass, "changed");
}

static void
karst_verdicts_init (KarstVerdicts *self)
{
  self->entries = g_new0 (Entry, KARST_MAX_LEVELS);
}

KarstVerdicts *
karst_verdicts_new (KarstEditor *editor)
{
  KarstVerdicts *self = g_object_new (KARST_TYPE_VERDICTS, NULL);

  self->editor = g_object_ref (editor);
  karst_follow (editor, "changed", on_edited, self);
  karst_follow (editor, "notify::level", carry_on, self);
  karst_follow (karst_editor_get_document (editor), "notify::can-undo", carry_on, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", carry_on, self);
  carry_on (self);
  return self;
}
