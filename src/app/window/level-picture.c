/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-picture.h"

#include "app/widgets.h"
#include "render/level.h"

#define GAP 6

struct _KarstLevelPicture
{
  GtkWidget parent_instance;
  KarstEditor *editor;
  int level;
  int least_strips;
  GdkTexture *texture; /* made when it is next drawn, so a hidden picture costs an edit nothing */
};

G_DEFINE_FINAL_TYPE (KarstLevelPicture, karst_level_picture, GTK_TYPE_WIDGET)

enum
{
  PROP_LEVEL = 1,
  PROP_LEAST_STRIPS,
  N_PROPS,
};

static GdkTexture *
render (const KarstProject *project, const KarstLevel *level)
{
  const KarstLevelLook look = { .tiles = KARST_OPAQUE, .objects = KARST_OPAQUE };
  KarstPixels *pixels = karst_render_columns (project, level, &look, 0, KARST_COLUMNS);
  const size_t stride = pixels->width * sizeof (KarstColour);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      pixels->data, stride * pixels->height, (GDestroyNotify) karst_pixels_free, pixels);

  return gdk_memory_texture_new (pixels->width, pixels->height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
invalidate (KarstLevelPicture *self)
{
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_changed (KarstLevelPicture *self, guint changes)
{
  if ((changes & KARST_CHANGED_ART)
      || karst_document_level_changed (karst_editor_get_document (self->editor), self->level))
    invalidate (self);
}

void
karst_level_picture_set_editor (KarstLevelPicture *self, KarstEditor *editor)
{
  self->editor = editor;
  karst_follow (editor, "changed", on_changed, self);
}

static int
get_strip_height (int width, int n_strips)
{
  return width * n_strips * KARST_LEVEL_HEIGHT / KARST_LEVEL_WIDTH;
}

/* Strips may be squeezed by a quarter, which is hardly seen, rather than leave a wide margin. */
static int
count_strips (int width, int height)
{
  int n = 1;

  while (3 * (n + 1) * (get_strip_height (width, n + 1) + GAP) <= 4 * height)
    n++;
  return n;
}

static void
karst_level_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KarstLevelPicture *self = KARST_LEVEL_PICTURE (widget);
  const KarstProject *project = karst_editor_get_project (self->editor);
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const int n_strips = count_strips (width, height);
  const int strip = MIN (get_strip_height (width, n_strips), (height + GAP) / n_strips - GAP);

  if (n_strips < self->least_strips)
    return;
  if (self->texture == NULL)
    self->texture = render (project, &project->levels[self->level]);
  for (int i = 0; i < n_strips; i++)
    {
      const int top = i * (strip + GAP);

      gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, top, width, strip));
      gtk_snapshot_append_texture (snapshot, self->texture,
                                   &GRAPHENE_RECT_INIT (-i * width, top, n_strips * width, strip));
      gtk_snapshot_pop (snapshot);
    }
}

static void
karst_level_picture_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstLevelPicture *self = KARST_LEVEL_PICTURE (object);

  g_value_set_int (value, id == PROP_LEVEL ? self->level : self->least_strips);
}

static void
karst_level_picture_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstLevelPicture *self = KARST_LEVEL_PICTURE (object);

  if (id == PROP_LEVEL)
    self->level = g_value_get_int (value);
  else
    self->least_strips = g_value_get_int (value);
  invalidate (self);
}

static void
karst_level_picture_finalize (GObject *object)
{
  g_clear_object (&KARST_LEVEL_PICTURE (object)->texture);
  G_OBJECT_CLASS (karst_level_picture_parent_class)->finalize (object);
}

static void
karst_level_picture_class_init (KarstLevelPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_LEVEL] = g_param_spec_int ("level", NULL, NULL, 0, KARST_MAX_LEVELS - 1, 0, flags),
    [PROP_LEAST_STRIPS] = g_param_spec_int ("least-strips", NULL, NULL, 0, G_MAXINT, 0, flags),
  };

  object_class->get_property = karst_level_picture_get_property;
  object_class->set_property = karst_level_picture_set_property;
  object_class->finalize = karst_level_picture_finalize;
  widget_class->snapshot = karst_level_picture_snapshot;
  for (guint id = PROP_LEVEL; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
karst_level_picture_init (KarstLevelPicture *self)
{
}
