/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/editor.h"

#include <string.h>

struct _KarstEditor
{
  GObject parent_instance;

  KarstDocument *document;
  KarstEditorState state;
  GSettings *preferences;
  KarstTargetChoice choice;
  KarstTarget *target;
  GError *target_error;
};

G_DEFINE_FINAL_TYPE (KarstEditor, karst_editor, G_TYPE_OBJECT)

/* The properties that are plain ints of the state. One with no maximum is a boolean. */
static const struct
{
  const char *name;
  size_t offset;
  int initial;
  int min;
  int max;
} settings[] = {
#define AT(member) .offset = offsetof (KarstEditorState, member)
  { "random", AT (random) },
  { "shape", AT (shape), .max = KARST_SHAPE_LINE },
  { "filled", AT (filled), .initial = TRUE },
  { "brush-size", AT (brush_size), .initial = 1, .min = 1, .max = KARST_MAX_BRUSH_SIZE },
  { "terrain", AT (terrain), .max = KARST_MAX_TERRAINS - 1 },
  { "carve", AT (carve) },
  { "cover", AT (cover), .max = KARST_COVER_DERIVED },
  { "piece", AT (piece), .max = KARST_OVERLAY_PIECES - 1 },
  { "piece-flip-x", AT (piece_flip_x) },
  { "piece-flip-y", AT (piece_flip_y) },
  { "object-kind", AT (object_kind), .initial = KARST_OBJECT_WORKER, .min = KARST_OBJECT_COURT,
    .max = KARST_N_OBJECT_KINDS - 1 },
  { "decor-type", AT (decor_type), .max = KARST_MAX_DECOR_TYPES - 1 },
  { "tiles-view", AT (views[KARST_LAYER_TILES]), .max = KARST_LAYER_HIDDEN },
  { "objects-view", AT (views[KARST_LAYER_OBJECTS]), .max = KARST_LAYER_HIDDEN },
  { "overlay-view", AT (views[KARST_LAYER_OVERLAY]), .initial = KARST_LAYER_DIMMED,
    .max = KARST_LAYER_HIDDEN },
  { "tiles-locked", AT (locked[KARST_LAYER_TILES]) },
  { "objects-locked", AT (locked[KARST_LAYER_OBJECTS]) },
  { "overlay-locked", AT (locked[KARST_LAYER_OVERLAY]) },
  { "grid", AT (grid), .initial = TRUE },
  { "reach", AT (reach) },
  { "tint", AT (tint) },
#undef AT
};

enum
{
  PROP_DOCUMENT = 1,
  PROP_LEVEL,
  PROP_TOOL,
  PROP_STAMP,
  PROP_SELECTION,
  PROP_SELECTED_OBJECT,
  PROP_POINTER,
  PROP_TARGET,
  PROP_FIRST_SETTING,
  N_PROPS = PROP_FIRST_SETTING + G_N_ELEMENTS (settings),
};

enum
{
  CHANGED,
  SHOWN_CHANGED,
  TOAST,
  FAILED,
  REVEAL,
  PAINT,
  PAINT_QUEUED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
notify (KarstEditor *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static int *
find_setting (KarstEditor *self, guint id)
{
  return G_STRUCT_MEMBER_P (&self->state, settings[id - PROP_FIRST_SETTING].offset);
}

static void
set_setting (KarstEditor *self, guint id, int value)
{
  const KarstArt *art = karst_editor_get_art (self);
  int *setting = find_setting (self, id);

  if (setting == &self->state.terrain)
    value = MIN (value, MAX (karst_editor_get_tile_set (self)->n_terrains - 1, 0));
  else if (setting == &self->state.decor_type)
    value = MIN (value, MAX (art->n_decor_types - 1, 0));

  if (*setting != value)
    {
      *setting = value;
      notify (self, id);
    }
}

static void
load_target (KarstEditor *self)
{
  g_autofree char *rom = g_settings_get_string (self->preferences, "rom");

  g_clear_pointer (&self->target, karst_target_unref);
  g_clear_error (&self->target_error);
  self->choice = karst_editor_get_project (self)->target;
  self->target = karst_target_new (&self->choice, *rom != '\0' ? rom : NULL, &self->target_error);
  notify (self, PROP_TARGET);
}

/* Notifications wait until all of the state is valid again. */
static void
on_document_changed (KarstEditor *self, guint changes)
{
  const int last_level = karst_editor_get_project (self)->n_levels - 1;

  g_object_freeze_notify (G_OBJECT (self));
  if (self->state.level > last_level)
    {
      self->state.level = last_level;
      changes |= KARST_CHANGED_LEVEL (last_level);
      notify (self, PROP_LEVEL);
    }
  if (memcmp (&self->choice, &karst_editor_get_project (self)->target, sizeof self->choice) != 0)
    load_target (self);
  karst_editor_select_object (
      self, changes & KARST_CHANGED_LEVEL_ORDER ? KARST_NO_OBJECT : self->state.selected_object);
  for (guint id = PROP_FIRST_SETTING; id < N_PROPS; id++)
    set_setting (self, id, *find_setting (self, id));

  g_signal_emit (self, signals[CHANGED], 0, changes);
  g_object_thaw_notify (G_OBJECT (self));
  if (changes & (KARST_CHANGED_ART | KARST_CHANGED_LEVEL (self->state.level)))
    g_signal_emit (self, signals[SHOWN_CHANGED], 0);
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

const KarstEditorState *
karst_editor_get_state (KarstEditor *self)
{
  return &self->state;
}

const KarstProject *
karst_editor_get_project (KarstEditor *self)
{
  return karst_document_get_project (self->document);
}

const KarstTileSet *
karst_editor_get_tile_set (KarstEditor *self)
{
  return karst_art_tile_set (karst_editor_get_art (self), karst_editor_get_level (self));
}

const KarstArt *
karst_editor_get_art (KarstEditor *self)
{
  return &karst_editor_get_project (self)->art;
}

const KarstLevel *
karst_editor_get_level (KarstEditor *self)
{
  return &karst_editor_get_project (self)->levels[self->state.level];
}

int
karst_editor_get_level_index (KarstEditor *self)
{
  return self->state.level;
}

void
karst_editor_set_level_index (KarstEditor *self, int index)
{
  index = CLAMP (index, 0, karst_editor_get_project (self)->n_levels - 1);
  if (index == self->state.level)
    return;

  karst_editor_select_object (self, KARST_NO_OBJECT);
  karst_editor_set_selection (self, NULL);
  self->state.level = index;
  notify (self, PROP_LEVEL);
  g_signal_emit (self, signals[SHOWN_CHANGED], 0);
}

KarstLevel *
karst_editor_begin (KarstEditor *self, const char *label)
{
  return &karst_document_begin (self->document, label)->levels[self->state.level];
}

void
karst_editor_commit (KarstEditor *self)
{
  karst_document_commit (self->document);
}

static void
show_changed_level (KarstEditor *self, guint changes)
{
  if (changes & KARST_CHANGED_LEVEL (self->state.level))
    return;

  for (int i = 0; i < karst_editor_get_project (self)->n_levels; i++)
    if (changes & KARST_CHANGED_LEVEL (i))
      {
        karst_editor_set_level_index (self, i);
        return;
      }
}

void
karst_editor_undo (KarstEditor *self)
{
  show_changed_level (self, karst_document_undo (self->document));
}

void
karst_editor_redo (KarstEditor *self)
{
  show_changed_level (self, karst_document_redo (self->document));
}

void
karst_editor_set_stamp (KarstEditor *self, const KarstStamp *stamp)
{
  self->state.stamp = *stamp;
  notify (self, PROP_STAMP);
}

void
karst_editor_set_selection (KarstEditor *self, const KarstRegion *region)
{
  /* Moving a selection renumbers the objects. */
  if (region != NULL)
    karst_editor_select_object (self, KARST_NO_OBJECT);
  self->state.selection = region != NULL ? *region : (KarstRegion){ 0 };
  notify (self, PROP_SELECTION);
}

void
karst_editor_select_object (KarstEditor *self, KarstObject object)
{
  if (!karst_object_exists (karst_editor_get_level (self), object))
    object = KARST_NO_OBJECT;
  if (karst_object_equal (object, self->state.selected_object))
    return;

  self->state.selected_object = object;
  notify (self, PROP_SELECTED_OBJECT);
}

void
karst_editor_set_pointer (KarstEditor *self, const KarstCell *cell)
{
  const gboolean has_pointer = cell != NULL;
  const KarstCell pointer =
      has_pointer ? (KarstCell){ (uint8_t) cell->column, CLAMP (cell->row, 0, KARST_ROWS - 1) }
                  : self->state.pointer;

  if (has_pointer == self->state.has_pointer
      && memcmp (&pointer, &self->state.pointer, sizeof pointer) == 0)
    return;

  self->state.has_pointer = has_pointer;
  self->state.pointer = pointer;
  notify (self, PROP_POINTER);
}

static void
set_tool (KarstEditor *self, const char *id)
{
  if (self->state.tool != g_intern_string (id))
    {
      self->state.tool = g_intern_string (id);
      notify (self, PROP_TOOL);
    }
}

KarstTarget *
karst_editor_get_target (KarstEditor *self, GError **error)
{
  if (self->target == NULL)
    g_propagate_error (error, g_error_copy (self->target_error));
  return self->target;
}

const char *
karst_editor_why_missing (KarstEditor *self, KarstFeature feature)
{
  return self->target != NULL ? karst_target_why_missing (self->target, feature) : NULL;
}

void
karst_editor_toast (KarstEditor *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[TOAST], 0, text);
}

void
karst_editor_fail (KarstEditor *self, const char *heading, const GError *error)
{
  g_signal_emit (self, signals[FAILED], 0, heading, error);
}

void
karst_editor_reveal (KarstEditor *self, int column, int row)
{
  g_signal_emit (self, signals[REVEAL], 0, column, row);
}

void
karst_editor_queue_paint (KarstEditor *self)
{
  g_signal_emit (self, signals[PAINT_QUEUED], 0);
}

static void
karst_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstEditor *self = KARST_EDITOR (object);

  if (id == PROP_DOCUMENT)
    g_value_set_object (value, self->document);
  else if (id == PROP_LEVEL)
    g_value_set_int (value, self->state.level);
  else if (id == PROP_TOOL)
    g_value_set_string (value, self->state.tool);
  else if (id < PROP_FIRST_SETTING)
    g_value_set_pointer (value, &self->state);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, *find_setting (self, id));
  else
    g_value_set_int (value, *find_setting (self, id));
}

static void
karst_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstEditor *self = KARST_EDITOR (object);

  if (id == PROP_DOCUMENT)
    {
      self->document = g_value_dup_object (value);
      g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                               G_CONNECT_SWAPPED);
      load_target (self);
      g_settings_bind (self->preferences, "grid", self, "grid", G_SETTINGS_BIND_DEFAULT);
    }
  else if (id == PROP_LEVEL)
    karst_editor_set_level_index (self, g_value_get_int (value));
  else if (id == PROP_TOOL)
    set_tool (self, g_value_get_string (value));
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    set_setting (self, id, g_value_get_boolean (value));
  else
    set_setting (self, id, g_value_get_int (value));
}

static void
karst_editor_finalize (GObject *object)
{
  KarstEditor *self = KARST_EDITOR (object);

  g_object_unref (self->document);
  g_object_unref (self->preferences);
  g_clear_pointer (&self->target, karst_target_unref);
  g_clear_error (&self->target_error);

  G_OBJECT_CLASS (karst_editor_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags notified = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags flags = notified | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  properties[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, KARST_TYPE_DOCUMENT,
                                                   flags | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_LEVEL] =
      g_param_spec_int ("level", NULL, NULL, 0, KARST_MAX_LEVELS - 1, 0, flags);
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "stamp", flags);
  properties[PROP_STAMP] = g_param_spec_pointer ("stamp", NULL, NULL, notified);
  properties[PROP_SELECTION] = g_param_spec_pointer ("selection", NULL, NULL, notified);
  properties[PROP_SELECTED_OBJECT] = g_param_spec_pointer ("selected-object", NULL, NULL, notified);
  properties[PROP_POINTER] = g_param_spec_pointer ("pointer", NULL, NULL, notified);
  properties[PROP_TARGET] = g_param_spec_pointer ("target", NULL, NULL, notified);

  for (size_t i = 0; i < G_N_ELEMENTS (settings); i++)
    properties[PROP_FIRST_SETTING + i] =
        settings[i].max == 0
            ? g_param_spec_boolean (settings[i].name, NULL, NULL, settings[i].initial, flags)
            : g_param_spec_int (settings[i].name, NULL, NULL, settings[i].min, settings[i].max,
                                settings[i].initial, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

#define NEW_SIGNAL(name, ...)                                                                      \
  g_signal_new (name, KARST_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,      \
                __VA_ARGS__)

static void
karst_editor_class_init (KarstEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = karst_editor_get_property;
  object_class->set_property = karst_editor_set_property;
  object_class->finalize = karst_editor_finalize;
  install_properties (object_class);

  signals[CHANGED] = NEW_SIGNAL ("changed", 1, G_TYPE_UINT);
  signals[SHOWN_CHANGED] = NEW_SIGNAL ("shown-changed", 0);
  signals[TOAST] = NEW_SIGNAL ("toast", 1, G_TYPE_STRING);
  signals[FAILED] = NEW_SIGNAL ("failed", 2, G_TYPE_STRING, G_TYPE_ERROR);
  signals[REVEAL] = NEW_SIGNAL ("reveal", 2, G_TYPE_INT, G_TYPE_INT);
  signals[PAINT] = NEW_SIGNAL ("paint", 2, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[PAINT_QUEUED] = NEW_SIGNAL ("paint-queued", 0);
}

static void
karst_editor_init (KarstEditor *self)
{
  self->state.tool = g_intern_string (G_PARAM_SPEC_STRING (properties[PROP_TOOL])->default_value);
  self->state.stamp = karst_stamp_from_tile (1);
  for (guint id = PROP_FIRST_SETTING; id < N_PROPS; id++)
    *find_setting (self, id) = settings[id - PROP_FIRST_SETTING].initial;

  self->preferences = g_settings_new (KARST_APP_ID);

  g_signal_connect_object (self->preferences, "changed::rom", G_CALLBACK (load_target), self,
                           G_CONNECT_SWAPPED);
}
