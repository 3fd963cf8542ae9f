/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/checker.h"

#include <string.h>

#include "analysis/cost.h"
#include "app/job.h"
#include "app/widgets.h"

#define PROGRESS_MS 100

/* What a thread works from. */
typedef struct
{
  KarstProject *project;
  int level;
  KarstTarget *target;
  GError *error; /* why there is no target */
  int percent;
} Job;

struct _KarstChecker
{
  GObject parent_instance;
  KarstEditor *editor;
  KarstVerdicts *verdicts;
  KarstCheckup *findings;
  bool busy;
  bool stale; /* there has been an edit since the check under way began */

  GTask *search;
  guint progress_timer;
  KarstProof *proof;
  Cave subject; /* of either */
};

G_DEFINE_FINAL_TYPE (KarstChecker, karst_checker, G_TYPE_OBJECT)

typedef enum
{
  PROP_BUSY = 1,
  PROP_SEARCHING,
  PROP_PROGRESS,
  N_PROPERTIES,
} Property;

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal, proof_changed_signal;

static void
free_job (gpointer data)
{
  Job *job = data;

  karst_project_free (job->project);
  g_clear_pointer (&job->target, karst_target_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
free_findings (gpointer data)
{
  KarstCheckup *findings = data;

  g_array_unref (findings->problems);
  g_clear_pointer (&findings->survey, karst_survey_free);
  g_free (findings);
}

static GTask *
start_task (KarstChecker *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (self, cancellable, done, NULL);
  Job *job = g_new0 (Job, 1);

  job->project = karst_project_copy (karst_editor_get_project (self->editor));
  job->level = karst_editor_get_level_index (self->editor);
  job->target = karst_engine_get_target (karst_editor_get_engine (self->editor), &job->error);
  if (job->target != NULL)
    karst_target_ref (job->target);
  g_task_set_task_data (task, job, free_job);
  karst_task_run (task, work);
  return task;
}

static void
find (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  KarstCheckup *findings = g_new0 (KarstCheckup, 1);

  findings->level = job->level;
  if (job->target != NULL && karst_target_has (job->target, KARST_FEATURE_RULES))
    {
      findings->survey = karst_survey_level (job->project, job->level);
      findings->budget = karst_budget_measure (job->project);
      karst_cost_predict (job->project, job->level, &findings->cost);
    }
  if (job->target != NULL)
    findings->problems =
        karst_problems_find (job->project, job->level, job->target, findings->survey);
  else
    findings->problems = karst_problems_without_target (job->error);
  g_task_return_pointer (task, findings, free_findings);
}

static void
set_busy (KarstChecker *self, bool busy)
{
  self->busy = busy;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
on_found (GObject *object, GAsyncResult *result, gpointer data)
{
  KarstChecker *self = KARST_CHECKER (object);

  g_clear_pointer (&self->findings, free_findings);
  self->findings = g_task_propagate_pointer (G_TASK (result), NULL);
  if (self->stale)
    g_object_unref (start_task (self, find, on_found));
  else
    set_busy (self, false);
  self->stale = false;
  g_signal_emit (self, changed_signal, 0);
}

static void
check (KarstChecker *self)
{
  self->stale = self->busy;
  if (self->busy)
    return;
  g_object_unref (start_task (self, find, on_found));
  set_busy (self, true);
}

bool
karst_checker_get_busy (KarstChecker *self)
{
  return self->busy;
}

const KarstCheckup *
karst_checker_get_findings (KarstChecker *self)
{
  return self->findings != NULL
                 && self->findings->level == karst_editor_get_level_index (self->editor)
             ? self->findings
             : NULL;
}

const KarstBudget *
karst_checker_get_budget (KarstChecker *self)
{
  return self->findings != NULL && self->findings->survey != NULL ? &self->findings->budget : NULL;
}

static void
prove (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_pointer (
      task,
      karst_proof_new (job->project, job->level, KARST_PROOF_SECONDS, &job->percent, cancellable),
      (GDestroyNotify) karst_proof_unref);
}

static void
announce_search (KarstChecker *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCHING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  g_signal_emit (self, proof_changed_signal, 0);
}

static void
end_search (KarstChecker *self, KarstProof *proof)
{
  g_clear_object (&self->search);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->proof, karst_proof_unref);
  self->proof = proof;
  announce_search (self);
}

static void
on_proved (GObject *object, GAsyncResult *result, gpointer data)
{
  KarstChecker *self = KARST_CHECKER (object);
  KarstProof *proof = g_task_propagate_pointer (G_TASK (result), NULL);

  if (proof == NULL)
    return;
  karst_verdicts_offer (self->verdicts, karst_editor_get_level_index (self->editor), proof);
  end_search (self, proof);
}

static gboolean
report_progress (gpointer self)
{
  announce_search (self);
  return G_SOURCE_CONTINUE;
}

void
karst_checker_cancel (KarstChecker *self)
{
  if (self->search != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->search));
  if (self->search != NULL || self->proof != NULL)
    end_search (self, NULL);
}

void
karst_checker_prove (KarstChecker *self)
{
  karst_checker_cancel (self);
  karst_proof_get_subject (karst_editor_get_project (self->editor),
                           karst_editor_get_level_index (self->editor), &self->subject);
  self->search = start_task (self, prove, on_proved);
  self->progress_timer = g_timeout_add (PROGRESS_MS, report_progress, self);
  announce_search (self);
}

int
karst_checker_get_progress (KarstChecker *self)
{
  return self->search != NULL
             ? g_atomic_int_get (&((Job *) g_task_get_task_data (self->search))->percent)
             : -1;
}

const KarstProof *
karst_checker_get_proof (KarstChecker *self)
{
  return self->proof;
}

KarstVerdicts *
karst_checker_get_verdicts (KarstChecker *self)
{
  return self->verdicts;
}

KarstEditor *
karst_checker_get_editor (KarstChecker *self)
{
  return self->editor;
}

static void
on_edited (KarstChecker *self)
{
  Cave level;

  if (self->search == NULL && self->proof == NULL)
    return;
  karst_proof_get_subject (karst_editor_get_project (self->editor),
                           karst_editor_get_level_index (self->editor), &level);
  if (memcmp (&level, &self->subject, sizeof level) != 0)
    karst_checker_cancel (self);
}

/* A stroke is checked once it is whole. */
static void
on_step (KarstChecker *self)
{
  if (karst_document_get_draft (karst_editor_get_document (self->editor)) == NULL)
    check (self);
}

static void
on_level_changed (KarstChecker *self)
{
  karst_checker_cancel (self);
  check (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
karst_checker_finalize (GObject *object)
{
  KarstChecker *self = KARST_CHECKER (object);

  g_clear_pointer (&self->findings, free_findings);
  g_clear_pointer (&self->proof, karst_proof_unref);
  g_object_unref (self->verdicts);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (karst_checker_parent_class)->finalize (object);
}

static void
karst_checker_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  KarstChecker *self = KARST_CHECKER (object);

  switch ((Property) id)
    {
    case PROP_BUSY:
      g_value_set_boolean (value, self->busy);
      break;
    case PROP_SEARCHING:
      g_value_set_boolean (value, self->search != NULL);
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, MAX (karst_checker_get_progress (self), 0) / 100.0);
      break;
    case N_PROPERTIES:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
karst_checker_class_init (KarstCheckerClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->finalize = karst_checker_finalize;
  G_OBJECT_CLASS (klass)->get_property = karst_checker_get_property;
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_SEARCHING] = g_param_spec_boolean ("searching", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
  changed_signal = karst_signal_new (klass, "changed");
  proof_changed_signal = karst_signal_new (klass, "proof-changed");
}

static void
karst_checker_init (KarstChecker *self)
{
}

KarstChecker *
karst_checker_new (KarstEditor *editor)
{
  KarstChecker *self = g_object_new (KARST_TYPE_CHECKER, NULL);

  self->editor = g_object_ref (editor);
  self->verdicts = karst_verdicts_new (editor);
  karst_follow (editor, "changed", on_edited, self);
  karst_follow (karst_editor_get_document (editor), "notify::can-undo", on_step, self);
  karst_follow (editor, "notify::level", on_level_changed, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", check, self);
  check (self);
  return self;
}
