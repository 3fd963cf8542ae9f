/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/subject.h"

#include <glib/gi18n.h>

#include "app/art/captions.h"
#include "app/widgets.h"
#include "model/brush-art.h"

struct _KarstSubject
{
  GObject parent_instance;

  KarstEditor *editor;
  KarstBank bank;
  KarstMosaic mosaics[KARST_N_BANKS]; /* the last of each bank */
  int frame;
};

G_DEFINE_FINAL_TYPE (KarstSubject, karst_subject, G_TYPE_OBJECT)

enum
{
  PROP_EDITOR = 1,
  PROP_MOSAIC,
  PROP_FRAME,
  /* The rest follow from those, and from the project. */
  PROP_BANK,
  PROP_BEHAVIOUR,
  PROP_NAME,
  PROP_TITLE,
  PROP_SUMMARY,
  PROP_IS_EMPTY,
  PROP_IS_ANIMATED,
  PROP_HAS_BEHAVIOUR,
  PROP_HAS_NAME,
  PROP_TILE_SET,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

KarstEditor *
karst_subject_get_editor (KarstSubject *self)
{
  return self->editor;
}

const KarstMosaic *
karst_subject_get_mosaic (KarstSubject *self)
{
  return &self->mosaics[self->bank];
}

bool
karst_subject_is_empty (KarstSubject *self)
{
  return karst_subject_get_mosaic (self)->columns == 0;
}

int
karst_subject_get_terrain (KarstSubject *self)
{
  return karst_terrain_of_mosaic (karst_editor_get_tile_set (self->editor),
                                  karst_subject_get_mosaic (self));
}

const char *
karst_subject_why_no_colours (KarstSubject *self)
{
  if (self->bank == KARST_BANK_FONT)
    return _ ("The Game view’s Screens page has the colours of text");
  if (!karst_bank_has_cell_colours (self->bank))
    return _ ("A sprite has one ink, and takes the paper behind it");
  return karst_engine_why_missing (karst_editor_get_engine (self->editor),
                                   KARST_FEATURE_CELL_COLOUR);
}

int
karst_subject_get_n_frames (KarstSubject *self)
{
  return karst_mosaic_shape (karst_subject_get_mosaic (self), karst_editor_get_art (self->editor))
      .n_frames;
}

int
karst_subject_get_frame (KarstSubject *self)
{
  return self->frame;
}

static int
wrap_frame (KarstSubject *self, int frame)
{
  const int n_frames = karst_subject_get_n_frames (self);

  return (frame % n_frames + n_frames) % n_frames;
}

/* Nobody is told until the mosaic and the frame agree with the project. */
static void
take (KarstSubject *self, const KarstMosaic *wanted, int frame)
{
  GObject *object = G_OBJECT (self);
  const KarstMosaic mosaic = karst_mosaic_clamp (wanted, karst_editor_get_art (self->editor),
                                                 karst_editor_get_level (self->editor)->tile_set);
  const int old_frame = self->frame;

  g_object_freeze_notify (object);
  if (!karst_mosaic_equal (&mosaic, karst_subject_get_mosaic (self)))
    {
      self->bank = mosaic.bank;
      self->mosaics[mosaic.bank] = mosaic;
      frame = 0;
      g_object_notify_by_pspec (object, properties[PROP_MOSAIC]);
    }
  self->frame = MIN (frame, karst_subject_get_n_frames (self) - 1);
  if (self->frame != old_frame)
    g_object_notify_by_pspec (object, properties[PROP_FRAME]);
  for (guint id = PROP_BANK; id < N_PROPS; id++)
    g_object_notify_by_pspec (object, properties[id]);
  g_object_thaw_notify (object);
  g_signal_emit (self, changed_signal, 0);
}

void
karst_subject_set_mosaic (KarstSubject *self, const KarstMosaic *mosaic)
{
  take (self, mosaic, self->frame);
}

void
karst_subject_set_frame (KarstSubject *self, int frame)
{
  take (self, karst_subject_get_mosaic (self), wrap_frame (self, frame));
}

static void
follow_project (KarstSubject *self)
{
  take (self, karst_subject_get_mosaic (self), self->frame);
}

KarstDrawing
karst_subject_read (KarstSubject *self, int frame)
{
  return karst_mosaic_read (karst_subject_get_mosaic (self), karst_editor_get_art (self->editor),
                            wrap_frame (self, frame),
                            karst_editor_get_level (self->editor)->colour);
}

void
karst_subject_write (KarstSubject *self, KarstProject *draft, const KarstDrawing *drawing)
{
  karst_mosaic_write (karst_subject_get_mosaic (self), &draft->art, self->frame, drawing);
}

static KarstArt *
begin (KarstSubject *self, const char *label)
{
  return &karst_editor_begin_project (self->editor, label)->art;
}

static const char *
get_behaviour (KarstSubject *self)
{
  const guint found = karst_mosaic_get_behaviours (karst_subject_get_mosaic (self),
                                                   karst_editor_get_art (self->editor));

  for (int behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    if (found == 1U << behaviour)
      return karst_behaviour_ids[behaviour];
  return "";
}

static void
set_behaviour (KarstSubject *self, const char *id)
{
  const KarstMosaic *mosaic = karst_subject_get_mosaic (self);

  for (int behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    if (self->bank == KARST_BANK_TILES && g_str_equal (id, karst_behaviour_ids[behaviour]))
      karst_mosaic_set_behaviour (mosaic, begin (self, _ ("Set Behaviour")), behaviour);
  karst_editor_commit (self->editor);
  if (self->bank == KARST_BANK_TILES && !g_str_equal (id, get_behaviour (self)))
    karst_editor_toast (self->editor, _ ("Tile 0 is always empty"));
}

static bool
has_name (KarstSubject *self)
{
  return self->bank == KARST_BANK_DECOR && !karst_subject_is_empty (self);
}

static const char *
get_name (KarstSubject *self)
{
  const int type = karst_mosaic_first (karst_subject_get_mosaic (self));
  const char *name =
      has_name (self) ? karst_editor_get_art (self->editor)->decor_types[type].name : NULL;

  return name != NULL ? name : "";
}

static void
set_name (KarstSubject *self, const char *name)
{
  if (!has_name (self) || g_str_equal (name, get_name (self)))
    return;

  const int type = karst_mosaic_first (karst_subject_get_mosaic (self));
  KarstProject *project = karst_document_begin_joined (
      karst_editor_get_document (self->editor), _ ("Rename Decor"), GINT_TO_POINTER (type + 1));

  project->art.decor_types[type].name = *name != '\0' ? g_intern_string (name) : NULL;
  karst_editor_commit (self->editor);
}

static bool
is_animated (KarstSubject *self)
{
  return !karst_subject_is_empty (self)
         && (karst_bank_frames_vary (self->bank) || karst_subject_get_n_frames (self) > 1);
}

static void
karst_subject_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstSubject *self = KARST_SUBJECT (object);
  const KarstProject *project = karst_editor_get_project (self->editor);
  const KarstMosaic *mosaic = karst_subject_get_mosaic (self);

  switch (id)
    {
    case PROP_EDITOR:
      g_value_set_object (value, self->editor);
      break;
    case PROP_MOSAIC:
      g_value_set_boxed (value, mosaic);
      break;
    case PROP_FRAME:
      g_value_set_int (value, self->frame);
      break;
    case PROP_BANK:
      g_value_set_enum (value, (int) self->bank);
      break;
    case PROP_BEHAVIOUR:
      g_value_set_static_string (value, get_behaviour (self));
      break;
    case PROP_NAME:
      g_value_set_static_string (value, get_name (self));
      break;
    case PROP_HAS_NAME:
      g_value_set_boolean (value, has_name (self));
      break;
    case PROP_TITLE:
      g_value_take_string (value, karst_caption_title (project, mosaic));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, karst_caption_summary (project, mosaic));
      break;
    case PROP_IS_EMPTY:
      g_value_set_boolean (value, karst_subject_is_empty (self));
      break;
    case PROP_IS_ANIMATED:
      g_value_set_boolean (value, is_animated (self));
      break;
    case PROP_HAS_BEHAVIOUR:
      g_value_set_boolean (value, self->bank == KARST_BANK_TILES);
      break;
    case PROP_TILE_SET:
      g_value_take_string (value, g_strdup_printf (_ ("Tile set: %s"),
                                                   karst_editor_get_tile_set (self->editor)->name));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_subject_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstSubject *self = KARST_SUBJECT (object);

  switch (id)
    {
    case PROP_EDITOR:
      self->editor = g_value_dup_object (value);
      karst_follow (self->editor, "shown-changed", follow_project, self);
      break;
    case PROP_MOSAIC:
      karst_subject_set_mosaic (self, g_value_get_boxed (value));
      break;
    case PROP_FRAME:
      karst_subject_set_frame (self, g_value_get_int (value));
      break;
    case PROP_BANK:
      karst_subject_set_mosaic (self, &self->mosaics[g_value_get_enum (value)]);
      break;
    case PROP_NAME:
      set_name (self, g_value_get_string (value));
      break;
    case PROP_BEHAVIOUR:
      set_behaviour (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_subject_finalize (GObject *object)
{
  g_object_unref (KARST_SUBJECT (object)->editor);

  G_OBJECT_CLASS (karst_subject_parent_class)->finalize (object);
}

static void
karst_subject_class_init (KarstSubjectClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = karst_subject_get_property;
  object_class->set_property = karst_subject_set_property;
  object_class->finalize = karst_subject_finalize;

  properties[PROP_EDITOR] = g_param_spec_object ("editor", NULL, NULL, KARST_TYPE_EDITOR,
                                                 writable | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_MOSAIC] = g_param_spec_boxed ("mosaic", NULL, NULL, KARST_TYPE_MOSAIC, writable);
  properties[PROP_FRAME] =
      g_param_spec_int ("frame", NULL, NULL, 0, KARST_MAX_FRAMES - 1, 0, writable);
  properties[PROP_BANK] =
      g_param_spec_enum ("bank", NULL, NULL, KARST_TYPE_BANK, KARST_BANK_TILES, writable);
  properties[PROP_BEHAVIOUR] = g_param_spec_string ("behaviour", NULL, NULL, "", writable);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", writable);
  properties[PROP_HAS_NAME] = g_param_spec_boolean ("has-name", NULL, NULL, FALSE, readable);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, readable);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, readable);
  properties[PROP_IS_EMPTY] = g_param_spec_boolean ("is-empty", NULL, NULL, FALSE, readable);
  properties[PROP_IS_ANIMATED] = g_param_spec_boolean ("is-animated", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_BEHAVIOUR] =
      g_param_spec_boolean ("has-behaviour", NULL, NULL, FALSE, readable);
  properties[PROP_TILE_SET] = g_param_spec_string ("tile-set", NULL, NULL, NULL, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = karst_signal_new (klass, "changed");
}

static void
karst_subject_init (KarstSubject *self)
{
  const int firsts[KARST_N_BANKS] = {
    [KARST_BANK_TILES] = 1,
    [KARST_BANK_FONT] = karst_font_find (&karst_stock_font, 'A'),
  };

  for (KarstBank bank = 0; bank < KARST_N_BANKS; bank++)
    self->mosaics[bank] = karst_mosaic_single (bank, firsts[bank]);
}

KarstSubject *
karst_subject_new (KarstEditor *editor)
{
  return g_object_new (KARST_TYPE_SUBJECT, "editor", editor, NULL);
}

GParamSpec *
karst_subject_param_spec (void)
{
  return g_param_spec_object ("subject", NULL, NULL, KARST_TYPE_SUBJECT,
                              G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
}
