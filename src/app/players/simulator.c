/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/simulator.h"

#include "app/players/trial.h"
#include "app/widgets.h"

/* A level's whole trials at one skill. Either may be NULL. */
typedef struct
{
  KarstTrial *latest;
  KarstTrial *earlier;
} Record;

struct _KarstSimulator
{
  GObject parent_instance;
  KarstEditor *editor;
  KarstSkill skill;
  bool is_watched;

  Record records[KARST_N_SKILLS][KARST_MAX_LEVELS];
  bool is_due[KARST_MAX_LEVELS];
  bool is_followed[KARST_MAX_LEVELS]; /* it has been asked for, and not cancelled */
  int n_done;                         /* levels, since none was due */
  KarstTrial *trial;                  /* under way */
  guint idle;
};

G_DEFINE_FINAL_TYPE (KarstSimulator, karst_simulator, G_TYPE_OBJECT)

typedef enum
{
  PROP_SKILL = 1,
  PROP_WATCHED,
  PROP_RUNNING,
  PROP_PROGRESS,
} Property;

static GParamSpec *properties[PROP_PROGRESS + 1];
static guint changed_signal;

KarstEditor *
karst_simulator_get_editor (KarstSimulator *self)
{
  return self->editor;
}

const char *
karst_simulator_why_missing (KarstSimulator *self)
{
  return karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_RULES);
}

bool
karst_simulator_is_watched (KarstSimulator *self)
{
  return self->is_watched;
}

static bool
is_current (KarstSimulator *self, const KarstTrial *trial)
{
  return trial != NULL && karst_trial_is_current (trial, karst_editor_get_project (self->editor));
}

static Record *
get_record (KarstSimulator *self, int level)
{
  return &self->records[self->skill][level];
}

static const KarstFindings *
findings_of (const KarstTrial *trial)
{
  return trial != NULL ? trial->findings : NULL;
}

KarstRating
karst_simulator_get_rating (KarstSimulator *self, int level)
{
  const Record *record = get_record (self, level);

  if (is_current (self, record->latest))
    return (KarstRating){ record->latest->findings, true, findings_of (record->earlier) };

  const bool is_under_way =
      self->trial != NULL && self->trial->level == level && is_current (self, self->trial);

  return (KarstRating){ is_under_way ? self->trial->findings : NULL, false,
                        findings_of (record->latest) };
}

double
karst_simulator_get_difficulty (KarstSimulator *self, int level)
{
  const KarstRating rating = karst_simulator_get_rating (self, level);

  return rating.is_whole && karst_findings_are_rated (rating.now) ? rating.now->difficulty : -1;
}

bool
karst_simulator_is_spike (KarstSimulator *self, int level)
{
  const int n_levels = karst_editor_get_project (self->editor)->n_levels;
  double difficulties[KARST_MAX_LEVELS];

  for (int i = 0; i < n_levels; i++)
    difficulties[i] = karst_simulator_get_difficulty (self, i);
  return level < n_levels && karst_difficulty_is_spike (difficulties, n_levels, level);
}

const KarstScript *
karst_simulator_get_death (KarstSimulator *self, int hot_spot)
{
  const KarstTrial *trial = get_record (self, karst_editor_get_level_index (self->editor))->latest;

  return is_current (self, trial) ? trial->deaths[hot_spot] : NULL;
}

static int
count_due (const KarstSimulator *self)
{
  int count = 0;

  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    count += self->is_due[level];
  return count;
}

bool
karst_simulator_is_running (KarstSimulator *self)
{
  return count_due (self) > 0;
}

static double
get_progress (const KarstSimulator *self)
{
  const KarstFindings *findings = findings_of (self->trial);
  const double part = findings != NULL ? (double) findings->players / KARST_USUAL_PLAYERS : 0;

  return MIN ((self->n_done + part) / MAX (self->n_done + count_due (self), 1), 1);
}

static void
announce (KarstSimulator *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  g_signal_emit (self, changed_signal, 0);
}

static void carry_on (KarstSimulator *self);

static void
on_news (gpointer data)
{
  KarstSimulator *self = data;
  Record *record = get_record (self, self->trial->level);

  if (self->trial->is_whole && is_current (self, self->trial))
    {
      g_clear_pointer (&record->earlier, karst_trial_free);
      record->earlier = record->latest;
      record->latest = g_steal_pointer (&self->trial);
      self->n_done++;
    }
  carry_on (self);
}

/* The one that is shown comes first. -1 if there is none. */
static int
find_due_level (const KarstSimulator *self)
{
  const int shown = karst_editor_get_level_index (self->editor);

  if (self->is_due[shown])
    return shown;
  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    if (self->is_due[level])
      return level;
  return -1;
}

/* A stroke is played once it is whole. */
static gboolean
start_trial (gpointer data)
{
  KarstSimulator *self = data;
  const int level = find_due_level (self);

  self->idle = 0;
  if (level >= 0 && karst_document_get_draft (karst_editor_get_document (self->editor)) == NULL)
    self->trial = karst_trial_start (karst_editor_get_project (self->editor), level, self->skill,
                                     on_news, self);
  return G_SOURCE_REMOVE;
}

static void
carry_on (KarstSimulator *self)
{
  const int shown = karst_editor_get_level_index (self->editor);
  const int n_levels = karst_editor_get_project (self->editor)->n_levels;

  self->is_due[shown] |= self->is_watched && self->is_followed[shown];
  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    if (self->is_due[level])
      self->is_due[level] =
          level < n_levels && !is_current (self, get_record (self, level)->latest);
  if (!is_current (self, self->trial) || !self->is_due[self->trial->level])
    g_clear_pointer (&self->trial, karst_trial_free);

  if (!karst_simulator_is_running (self))
    self->n_done = 0;
  else if (self->trial == NULL && self->idle == 0)
    self->idle = g_idle_add (start_trial, self);
  announce (self);
}

void
karst_simulator_ask (KarstSimulator *self, int level)
{
  self->is_due[level] = self->is_followed[level] = karst_simulator_why_missing (self) == NULL;
  carry_on (self);
}

void
karst_simulator_cancel (KarstSimulator *self)
{
  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    if (self->is_due[level])
      self->is_due[level] = self->is_followed[level] = false;
  carry_on (self);
}

static void
forget_level (KarstSimulator *self, int level)
{
  self->is_due[level] = self->is_followed[level] = false;
  for (KarstSkill skill = 0; skill < KARST_N_SKILLS; skill++)
    {
      g_clear_pointer (&self->records[skill][level].latest, karst_trial_free);
      g_clear_pointer (&self->records[skill][level].earlier, karst_trial_free);
    }
}

/* One level's findings must not pass for what another was like before. */
static void
on_edited (KarstSimulator *self, KarstChanges changes)
{
  const int n_levels = karst_editor_get_project (self->editor)->n_levels;

  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    if (level >= n_levels
        || ((changes & KARST_CHANGED_LEVEL_ORDER)
            && !is_current (self, get_record (self, level)->latest)))
      forget_level (self, level);
  carry_on (self);
}

static void
on_engine_changed (KarstSimulator *self)
{
  for (int level = 0; karst_simulator_why_missing (self) != NULL && level < KARST_MAX_LEVELS;
       level++)
    forget_level (self, level);
  carry_on (self);
}

static void
karst_simulator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstSimulator *self = KARST_SIMULATOR (object);

  switch ((Property) id)
    {
    case PROP_SKILL:
      g_value_set_uint (value, self->skill);
      break;
    case PROP_WATCHED:
      g_value_set_boolean (value, self->is_watched);
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, karst_simulator_is_running (self));
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, get_progress (self));
      break;
    }
}

static void
karst_simulator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstSimulator *self = KARST_SIMULATOR (object);

  switch (id)
    {
    case PROP_SKILL:
      if (g_value_get_uint (value) != self->skill)
        g_clear_pointer (&self->trial, karst_trial_free);
      self->skill = g_value_get_uint (value);
      break;
    case PROP_WATCHED:
      self->is_watched = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  carry_on (self);
}

static void
karst_simulator_finalize (GObject *object)
{
  KarstSimulator *self = KARST_SIMULATOR (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->trial, karst_trial_free);
  for (int level = 0; level < KARST_MAX_LEVELS; level++)
    forget_level (self, level);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (karst_simulator_parent_class)->finalize (object);
}

static void
karst_simulator_class_init (KarstSimulatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE;

  object_class->get_property = karst_simulator_get_property;
  object_class->set_property = karst_simulator_set_property;
  object_class->finalize = karst_simulator_finalize;
  properties[PROP_SKILL] =
      g_param_spec_uint ("skill", NULL, NULL, 0, KARST_N_SKILLS - 1, KARST_SKILL_AVERAGE, writable);
  properties[PROP_WATCHED] = g_param_spec_boolean ("watched", NULL, NULL, FALSE, writable);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, readable);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, readable);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
  changed_signal = karst_signal_new (klass, "changed");
}

static void
karst_simulator_init (KarstSimulator *self)
{
  self->skill = KARST_SKILL_AVERAGE;
}

KarstSimulator *
karst_simulator_new (KarstEditor *editor)
{
  KarstSimulator *self = g_object_new (KARST_TYPE_SIMULATOR, NULL);

  self->editor = g_object_ref (editor);
  karst_follow (editor, "changed", on_edited, self);
  karst_follow (editor, "notify::level", carry_on, self);
  karst_follow (karst_editor_get_document (editor), "notify::can-undo", carry_on, self);
  karst_follow (karst_editor_get_engine (editor), "notify::target", on_engine_changed, self);
  return self;
}
