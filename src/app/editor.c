/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/editor.h"

#include <glib/gi18n.h>

struct _KarstEditor
{
  GObject parent_instance;

  KarstDocument *document;
  int level;
  uint8_t colour; /* the level's, when "look-changed" was last emitted */
  uint8_t tile_set;

  KarstAnnotations *annotations;
  KarstBrush *brush;
  KarstEngine *engine;
  KarstLayers *layers;
  KarstNotices *notices;
  KarstPointer *pointer;
  KarstSelection *selection;
};

G_DEFINE_FINAL_TYPE (KarstEditor, karst_editor, G_TYPE_OBJECT)

enum
{
  PROP_DOCUMENT = 1,
  PROP_LEVEL,
  PROP_ANNOTATIONS,
  PROP_BRUSH,
  PROP_ENGINE,
  PROP_LAYERS,
  PROP_NOTICES,
  PROP_POINTER,
  PROP_SELECTION,
  N_PROPS,
};

enum
{
  CHANGED,
  SHOWN_CHANGED,
  LOOK_CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static int
clamp_index (int index, int count)
{
  return MIN (index, MAX (count - 1, 0));
}

static void
fit_brush (KarstEditor *self)
{
  KarstBrush *brush = self->brush;
  const int n_types =
      karst_object_count_types (karst_editor_get_art (self), karst_brush_get_object_kind (brush));

  karst_brush_set_terrain (brush, clamp_index (karst_brush_get_terrain (brush),
                                               karst_editor_get_tile_set (self)->n_terrains));
  karst_brush_set_object_type (brush, clamp_index (karst_brush_get_object_type (brush), n_types));
}

static void
fit_selection (KarstEditor *self, guint changes)
{
  if ((changes & KARST_CHANGED_LEVEL_ORDER)
      || !karst_object_exists (karst_editor_get_level (self),
                               karst_selection_get_object (self->selection)))
    karst_selection_drop_object (self->selection);
}

static void
tell_shown_changed (KarstEditor *self, bool art_changed)
{
  const KarstLevel *level = karst_editor_get_level (self);
  const bool look_changed =
      art_changed || level->colour != self->colour || level->tile_set != self->tile_set;

  self->colour = level->colour;
  self->tile_set = level->tile_set;
  g_signal_emit (self, signals[SHOWN_CHANGED], 0);
  if (look_changed)
    g_signal_emit (self, signals[LOOK_CHANGED], 0);
}

/* Notifications wait until the level and all the parts are valid again. */
static void
on_document_changed (KarstEditor *self, guint changes)
{
  const KarstProject *project = karst_editor_get_project (self);
  gpointer const held[] = { self, self->selection, self->brush, self->engine };
  const bool shown_changed = (changes & (KARST_CHANGED_ART | KARST_CHANGED_RULES))
                             || karst_document_level_changed (self->document, self->level);

  for (size_t i = 0; i < G_N_ELEMENTS (held); i++)
    g_object_freeze_notify (held[i]);
  if (self->level >= project->n_levels)
    {
      self->level = project->n_levels - 1;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEVEL]);
    }
  karst_engine_choose (self->engine, &project->target);
  fit_selection (self, changes);
  fit_brush (self);

  g_signal_emit (self, signals[CHANGED], 0, changes);
  for (size_t i = 0; i < G_N_ELEMENTS (held); i++)
    g_object_thaw_notify (held[i]);
  if (shown_changed)
    tell_shown_changed (self, changes & KARST_CHANGED_ART);
}

static void
on_build_refused (KarstEditor *self, const GError *error)
{
  karst_editor_toast (self, _ ("The new build is not used: %s"), error->message);
}

KarstEditor *
karst_editor_new (KarstDocument *document)
{
  return g_object_new (KARST_TYPE_EDITOR, "document", document, NULL);
}

KarstDocument *
karst_editor_get_document (KarstEditor *self)
{
  return self->document;
}

KarstAnnotations *
karst_editor_get_annotations (KarstEditor *self)
{
  return self->annotations;
}

KarstBrush *
karst_editor_get_brush (KarstEditor *self)
{
  return self->brush;
}

KarstEngine *
karst_editor_get_engine (KarstEditor *self)
{
  return self->engine;
}

KarstLayers *
karst_editor_get_layers (KarstEditor *self)
{
  return self->layers;
}

KarstNotices *
karst_editor_get_notices (KarstEditor *self)
{
  return self->notices;
}

KarstPointer *
karst_editor_get_pointer (KarstEditor *self)
{
  return self->pointer;
}

KarstSelection *
karst_editor_get_selection (KarstEditor *self)
{
  return self->selection;
}

const KarstProject *
karst_editor_get_project (KarstEditor *self)
{
  return karst_document_get_project (self->document);
}

const KarstArt *
karst_editor_get_art (KarstEditor *self)
{
  return &karst_editor_get_project (self)->art;
}

const KarstTileSet *
karst_editor_get_tile_set (KarstEditor *self)
{
  return karst_art_tile_set (karst_editor_get_art (self), karst_editor_get_level (self));
}

const KarstLevel *
karst_editor_get_level (KarstEditor *self)
{
  return &karst_editor_get_project (self)->levels[self->level];
}

int
karst_editor_get_level_index (KarstEditor *self)
{
  return self->level;
}

void
karst_editor_set_level_index (KarstEditor *self, int index)
{
  index = CLAMP (index, 0, karst_editor_get_project (self)->n_levels - 1);
  if (index == self->level)
    return;

  karst_selection_clear (self->selection);
  self->level = index;
  fit_brush (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEVEL]);
  tell_shown_changed (self, false);
}

KarstProject *
karst_editor_begin_project (KarstEditor *self, const char *label)
{
  return karst_document_begin (self->document, label);
}

KarstLevel *
karst_editor_begin (KarstEditor *self, const char *label)
{
  return &karst_editor_begin_project (self, label)->levels[self->level];
}

KarstLevel *
karst_editor_begin_joined (KarstEditor *self, const char *label, int key)
{
  /* Never NULL, which would join nothing. */
  gconstpointer key_in_level = GINT_TO_POINTER (key * KARST_MAX_LEVELS + self->level + 1);

  return &karst_document_begin_joined (self->document, label, key_in_level)->levels[self->level];
}

void
karst_editor_commit (KarstEditor *self)
{
  karst_document_commit (self->document);
}

static void
show_changed_level (KarstEditor *self, guint changes)
{
  if (changes == 0 || karst_document_level_changed (self->document, self->level))
    return;

  for (int i = 0; i < karst_editor_get_project (self)->n_levels; i++)
    if (karst_document_level_changed (self->document, i))
      {
        karst_editor_set_level_index (self, i);
        return;
      }
}

guint
karst_editor_undo (KarstEditor *self)
{
  const guint changes = karst_document_undo (self->document);

  show_changed_level (self, changes);
  return changes;
}

guint
karst_editor_redo (KarstEditor *self)
{
  const guint changes = karst_document_redo (self->document);

  show_changed_level (self, changes);
  return changes;
}

void
karst_editor_toast (KarstEditor *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  karst_notices_toast (self->notices, text);
}

void
karst_editor_fail (KarstEditor *self, const char *heading, const GError *error)
{
  karst_notices_fail (self->notices, heading, error);
}

static void
karst_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstEditor *self = KARST_EDITOR (object);

  switch (id)
    {
    case PROP_DOCUMENT:
      g_value_set_object (value, self->document);
      break;
    case PROP_LEVEL:
      g_value_set_int (value, self->level);
      break;
    case PROP_ANNOTATIONS:
      g_value_set_object (value, self->annotations);
      break;
    case PROP_BRUSH:
      g_value_set_object (value, self->brush);
      break;
    case PROP_ENGINE:
      g_value_set_object (value, self->engine);
      break;
    case PROP_LAYERS:
      g_value_set_object (value, self->layers);
      break;
    case PROP_NOTICES:
      g_value_set_object (value, self->notices);
      break;
    case PROP_POINTER:
      g_value_set_object (value, self->pointer);
      break;
    case PROP_SELECTION:
      g_value_set_object (value, self->selection);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstEditor *self = KARST_EDITOR (object);

  switch (id)
    {
    case PROP_DOCUMENT:
      self->document = g_value_dup_object (value);
      break;
    case PROP_LEVEL:
      karst_editor_set_level_index (self, g_value_get_int (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_editor_constructed (GObject *object)
{
  KarstEditor *self = KARST_EDITOR (object);

  G_OBJECT_CLASS (karst_editor_parent_class)->constructed (object);

  self->colour = karst_editor_get_level (self)->colour;
  self->tile_set = karst_editor_get_level (self)->tile_set;
  self->engine = karst_engine_new (&karst_editor_get_project (self)->target);
  g_signal_connect_object (self->engine, "build-refused", G_CALLBACK (on_build_refused), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
karst_editor_finalize (GObject *object)
{
  KarstEditor *self = KARST_EDITOR (object);

  g_object_unref (self->document);
  g_object_unref (self->annotations);
  g_object_unref (self->brush);
  g_object_unref (self->engine);
  g_object_unref (self->layers);
  g_object_unref (self->notices);
  g_object_unref (self->pointer);
  g_object_unref (self->selection);
  G_OBJECT_CLASS (karst_editor_parent_class)->finalize (object);
}

static GParamSpec *
make_part (const char *name, GType type)
{
  return g_param_spec_object (name, NULL, NULL, type, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static void
karst_editor_class_init (KarstEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_editor_get_property;
  object_class->set_property = karst_editor_set_property;
  object_class->constructed = karst_editor_constructed;
  object_class->finalize = karst_editor_finalize;

  properties[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, KARST_TYPE_DOCUMENT,
                                                   flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_LEVEL] = g_param_spec_int ("level", NULL, NULL, 0, KARST_MAX_LEVELS - 1, 0,
                                             flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_ANNOTATIONS] = make_part ("annotations", KARST_TYPE_ANNOTATIONS);
  properties[PROP_BRUSH] = make_part ("brush", KARST_TYPE_BRUSH);
  properties[PROP_ENGINE] = make_part ("engine", KARST_TYPE_ENGINE);
  properties[PROP_LAYERS] = make_part ("layers", KARST_TYPE_LAYERS);
  properties[PROP_NOTICES] = make_part ("notices", KARST_TYPE_NOTICES);
  properties[PROP_POINTER] = make_part ("pointer", KARST_TYPE_POINTER);
  properties[PROP_SELECTION] = make_part ("selection", KARST_TYPE_SELECTION);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SHOWN_CHANGED] = g_signal_new ("shown-changed", G_TYPE_FROM_CLASS (klass),
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[LOOK_CHANGED] = g_signal_new ("look-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
karst_editor_init (KarstEditor *self)
{
  self->annotations = karst_annotations_new ();
  self->brush = karst_brush_new ();
  self->layers = karst_layers_new ();
  self->notices = karst_notices_new ();
  self->pointer = karst_pointer_new ();
  self->selection = karst_selection_new ();
}
