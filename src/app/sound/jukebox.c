/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/jukebox.h"

#include "app/play/pacer.h"
#include "app/play/speaker.h"

struct _KarstJukebox
{
  GObject parent_instance;

  gboolean on_beeper;
  KarstSpeaker *speaker;

  /* While it plays. */
  KarstAudition *audition;
  gconstpointer owner;
  guint pacer;
};

G_DEFINE_FINAL_TYPE (KarstJukebox, karst_jukebox, G_TYPE_OBJECT)

enum
{
  PROP_ON_BEEPER = 1,
  PROP_PLAYING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

KarstModel
karst_jukebox_get_model (KarstJukebox *self)
{
  return self->on_beeper ? KARST_MODEL_48K : KARST_MODEL_128K;
}

static void
drop_audition (KarstJukebox *self)
{
  g_clear_handle_id (&self->pacer, g_source_remove);
  g_clear_pointer (&self->audition, karst_audition_free);
}

void
karst_jukebox_stop (KarstJukebox *self)
{
  drop_audition (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

static const KarstHardware *
hardware_of (const KarstAudition *audition)
{
  return karst_hardware (karst_machine_get_state (karst_audition_get_machine (audition))->model);
}

static gboolean
run_frames (int n_frames, gpointer jukebox)
{
  KarstJukebox *self = jukebox;

  for (int i = 0; i < n_frames; i++)
    {
      if (!karst_audition_run_frame (self->audition))
        {
          karst_jukebox_stop (self);
          return G_SOURCE_REMOVE;
        }
      karst_speaker_play (self->speaker,
                          karst_machine_get_sound (karst_audition_get_machine (self->audition)),
                          hardware_of (self->audition)->sample_rate);
    }
  return G_SOURCE_CONTINUE;
}

void
karst_jukebox_play (KarstJukebox *self, KarstAudition *audition, gconstpointer owner)
{
  const KarstHardware *hardware = hardware_of (audition);
  g_autoptr (GSource) pacer =
      karst_pacer_new ((double) hardware->clock_hz / hardware->frame_tstates);

  drop_audition (self);
  if (self->speaker == NULL)
    self->speaker = karst_speaker_new ();
  self->audition = audition;
  self->owner = owner;
  g_source_set_callback (pacer, G_SOURCE_FUNC (run_frames), self, NULL);
  self->pacer = g_source_attach (pacer, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

const KarstAudition *
karst_jukebox_get_audition (KarstJukebox *self, gconstpointer owner)
{
  return self->owner == owner ? self->audition : NULL;
}

static void
karst_jukebox_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstJukebox *self = KARST_JUKEBOX (object);

  g_value_set_boolean (value, id == PROP_ON_BEEPER ? self->on_beeper : self->audition != NULL);
}

static void
karst_jukebox_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KARST_JUKEBOX (object)->on_beeper = g_value_get_boolean (value);
}

static void
karst_jukebox_finalize (GObject *object)
{
  KarstJukebox *self = KARST_JUKEBOX (object);

  drop_audition (self);
  g_clear_pointer (&self->speaker, karst_speaker_free);
  G_OBJECT_CLASS (karst_jukebox_parent_class)->finalize (object);
}

static void
karst_jukebox_class_init (KarstJukeboxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = karst_jukebox_get_property;
  object_class->set_property = karst_jukebox_set_property;
  object_class->finalize = karst_jukebox_finalize;

  properties[PROP_ON_BEEPER] = g_param_spec_boolean ("on-beeper", NULL, NULL, FALSE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
karst_jukebox_init (KarstJukebox *self)
{
}
