/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/document.h"

#include <string.h>

#include "model/project-patch.h"

typedef struct
{
  const char *label; /* interned */
  KarstProjectPatch patch;
} Step;

struct _KarstDocument
{
  GObject parent_instance;

  KarstProject *project;
  KarstProject *committed; /* as of the last closed step */
  KarstProject *announced; /* as of the last "changed" */
  KarstProject *saved;     /* NULL when the work is in no file */

  bool level_changed[KARST_MAX_LEVELS]; /* in the last "changed" */

  GArray *steps;
  guint n_done;           /* the steps from here on have been undone */
  const char *open_label; /* NULL between steps */
  gconstpointer join_key; /* of the open step, or else of the latest one if it may be joined */
};

G_DEFINE_FINAL_TYPE (KarstDocument, karst_document, G_TYPE_OBJECT)

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

/* Projects are compared as bytes. Padding can only make equal ones differ, which costs an undo step
 * that does nothing and never loses an edit. */
static bool
differ (const void *a, const void *b, size_t size)
{
  return memcmp (a, b, size) != 0;
}

static guint
find_changes (const KarstProject *a, const KarstProject *b, bool *level_changed)
{
  guint changes = 0;

  if (differ (a, b, offsetof (KarstProject, art)))
    changes |= KARST_CHANGED_DETAILS;
  if (differ (&a->art, &b->art, sizeof a->art))
    changes |= KARST_CHANGED_ART;
  if (differ (&a->rules, &b->rules, sizeof a->rules))
    changes |= KARST_CHANGED_RULES;

  for (int i = 0; i < MAX (a->n_levels, b->n_levels); i++)
    {
      level_changed[i] = !karst_level_equal (&a->levels[i], &b->levels[i]);
      if (level_changed[i])
        changes |= KARST_CHANGED_LEVELS;
      if (a->levels[i].name != b->levels[i].name || a->n_levels != b->n_levels)
        changes |= KARST_CHANGED_LEVEL_LIST;
      if (a->n_levels != b->n_levels
          || (i > 0 && level_changed[i] && karst_level_equal (&a->levels[i], &b->levels[i - 1])
              && karst_level_equal (&a->levels[i - 1], &b->levels[i])))
        changes |= KARST_CHANGED_LEVEL_ORDER;
    }
  return changes;
}

static guint
announce (KarstDocument *self)
{
  bool level_changed[KARST_MAX_LEVELS] = { false };
  const guint changes = find_changes (self->announced, self->project, level_changed);

  if (changes != 0)
    {
      memcpy (self->level_changed, level_changed, sizeof level_changed);
      karst_project_assign (self->announced, self->project);
      g_signal_emit (self, changed_signal, 0, changes);
    }
  return changes;
}

static guint
announce_step (KarstDocument *self)
{
  const guint changes = announce (self);

  for (guint id = PROP_CAN_UNDO; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  return changes;
}

static const Step *
get_step (const KarstDocument *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

static void
clear_step (gpointer data)
{
  karst_project_patch_clear (&((Step *) data)->patch);
}

KarstDocument *
karst_document_new (const KarstProject *project)
{
  KarstDocument *self = g_object_new (KARST_TYPE_DOCUMENT, NULL);

  self->project = karst_project_copy (project);
  self->committed = karst_project_copy (project);
  self->announced = karst_project_copy (project);
  self->saved = karst_project_copy (project);
  return self;
}

const KarstProject *
karst_document_get_project (KarstDocument *self)
{
  return self->project;
}

bool
karst_document_level_changed (KarstDocument *self, int index)
{
  return self->level_changed[index];
}

KarstProject *
karst_document_begin (KarstDocument *self, const char *label)
{
  return karst_document_begin_joined (self, label, NULL);
}

KarstProject *
karst_document_begin_joined (KarstDocument *self, const char *label, gconstpointer key)
{
  karst_document_commit (self);
  self->open_label = g_intern_string (label);

  if (key != NULL && key == self->join_key
      && get_step (self, self->n_done - 1)->label == self->open_label)
    {
      karst_project_patch_revert (&get_step (self, --self->n_done)->patch, self->committed);
      g_array_set_size (self->steps, self->n_done);
    }

  self->join_key = key;
  return self->project;
}

KarstProject *
karst_document_get_draft (KarstDocument *self)
{
  return self->open_label != NULL ? self->project : NULL;
}

void
karst_document_update (KarstDocument *self)
{
  announce (self);
}

void
karst_document_restart (KarstDocument *self)
{
  karst_project_assign (self->project, self->committed);
}

void
karst_document_commit (KarstDocument *self)
{
  const char *label = g_steal_pointer (&self->open_label);

  if (label == NULL)
    return;

  if (!karst_project_equal (self->committed, self->project))
    {
      /* What the step replaced, or made and dropped, then lasts only as long as undo needs it. */
      if (self->project->shelf != self->committed->shelf)
        karst_shelf_tidy (&self->project->shelf, self->project, KARST_PROJECT_PLAIN_SIZE);

      const Step step = { label, karst_project_patch_make (self->committed, self->project) };

      karst_project_patch_apply (&step.patch, self->committed);
      g_array_set_size (self->steps, self->n_done++);
      g_array_append_val (self->steps, step);
    }
  else
    self->join_key = NULL;

  announce_step (self);
}

void
karst_document_cancel (KarstDocument *self)
{
  karst_document_restart (self);
  karst_document_commit (self);
}

const char *
karst_document_get_undo_label (KarstDocument *self)
{
  return self->n_done > 0 ? get_step (self, self->n_done - 1)->label : NULL;
}

const char *
karst_document_get_redo_label (KarstDocument *self)
{
  return self->n_done < self->steps->len ? get_step (self, self->n_done)->label : NULL;
}

static guint
show_committed (KarstDocument *self)
{
  karst_document_restart (self);
  self->join_key = NULL;
  return announce_step (self);
}

guint
karst_document_undo (KarstDocument *self)
{
  karst_document_commit (self);
  if (self->n_done == 0)
    return 0;
  karst_project_patch_revert (&get_step (self, --self->n_done)->patch, self->committed);
  return show_committed (self);
}

guint
karst_document_redo (KarstDocument *self)
{
  karst_document_commit (self);
  if (self->n_done == self->steps->len)
    return 0;
  karst_project_patch_apply (&get_step (self, self->n_done++)->patch, self->committed);
  return show_committed (self);
}

gboolean
karst_document_is_modified (KarstDocument *self)
{
  return self->saved == NULL || !karst_project_equal (self->saved, self->project);
}

static void
take_saved (KarstDocument *self, KarstProject *saved)
{
  karst_project_free (self->saved);
  self->saved = saved;
  self->join_key = NULL;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

void
karst_document_mark_saved (KarstDocument *self, const KarstProject *saved)
{
  take_saved (self, karst_project_copy (saved));
}

void
karst_document_mark_unsaved (KarstDocument *self)
{
  take_saved (self, NULL);
}

static void
karst_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstDocument *self = KARST_DOCUMENT (object);

  switch (id)
    {
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, karst_document_get_undo_label (self) != NULL);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, karst_document_get_redo_label (self) != NULL);
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, karst_document_is_modified (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_document_finalize (GObject *object)
{
  KarstDocument *self = KARST_DOCUMENT (object);

  karst_project_free (self->project);
  karst_project_free (self->committed);
  karst_project_free (self->announced);
  karst_project_free (self->saved);
  g_array_unref (self->steps);

  G_OBJECT_CLASS (karst_document_parent_class)->finalize (object);
}

static void
karst_document_class_init (KarstDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_document_get_property;
  object_class->finalize = karst_document_finalize;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
karst_document_init (KarstDocument *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
}
