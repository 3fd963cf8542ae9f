/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/sound-page.h"

#include "app/resources.h"
#include "app/sound/effect-editor.h"
#include "app/sound/tune-editor.h"
#include "app/widgets.h"

struct _KarstSoundPage
{
  AdwBin parent_instance;

  KarstJukebox *jukebox;
  KarstTuneEditor *tunes;
  KarstEffectEditor *effects;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (KarstSoundPage, karst_sound_page, ADW_TYPE_BIN)

static void
on_target_changed (KarstSoundPage *self, GParamSpec *pspec, KarstEngine *engine)
{
  const bool is_missing = karst_engine_why_missing (engine, KARST_FEATURE_RULES) != NULL;

  gtk_stack_set_visible_child_name (self->stack, is_missing ? "missing" : "editors");
}

static gboolean
karst_sound_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (KARST_SOUND_PAGE (widget)->stack),
                                 GTK_DIR_TAB_FORWARD);
}

static void
karst_sound_page_unmap (GtkWidget *widget)
{
  karst_jukebox_stop (KARST_SOUND_PAGE (widget)->jukebox);
  GTK_WIDGET_CLASS (karst_sound_page_parent_class)->unmap (widget);
}

static void
karst_sound_page_class_init (KarstSoundPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_sound_page_grab_focus;
  widget_class->unmap = karst_sound_page_unmap;
  g_type_ensure (KARST_TYPE_JUKEBOX);
  g_type_ensure (KARST_TYPE_TUNE_EDITOR);
  g_type_ensure (KARST_TYPE_EFFECT_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("sound-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstSoundPage, jukebox);
  gtk_widget_class_bind_template_child (widget_class, KarstSoundPage, tunes);
  gtk_widget_class_bind_template_child (widget_class, KarstSoundPage, effects);
  gtk_widget_class_bind_template_child (widget_class, KarstSoundPage, stack);
}

static void
karst_sound_page_init (KarstSoundPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_sound_page_new (KarstEditor *editor)
{
  KarstSoundPage *self = g_object_new (KARST_TYPE_SOUND_PAGE, NULL);
  KarstEngine *engine = karst_editor_get_engine (editor);

  karst_tune_editor_follow (self->tunes, editor, self->jukebox);
  karst_effect_editor_follow (self->effects, editor, self->jukebox);
  karst_follow (engine, "notify::target", on_target_changed, self);
  on_target_changed (self, NULL, engine);
  return GTK_WIDGET (self);
}
