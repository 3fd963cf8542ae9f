/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/play/player-private.h"

#define LEAST_SPEED 0.25
#define MOST_SPEED  8

G_DEFINE_FINAL_TYPE (KarstPlayer, karst_player, G_TYPE_OBJECT)

GType karst_machine_choice_get_type (void);
G_DEFINE_ENUM_TYPE (KarstMachineChoice, karst_machine_choice,
                    G_DEFINE_ENUM_VALUE (KARST_MACHINE_AUTO, "auto"),
                    G_DEFINE_ENUM_VALUE (KARST_MACHINE_48K, "48"),
                    G_DEFINE_ENUM_VALUE (KARST_MACHINE_128K, "128"))

typedef enum
{
  PROP_EDITOR = 1,
  PROP_ACTIVE,
  PROP_LOADING,
  PROP_HAS_SESSION,
  PROP_RUNNING,
  PROP_FIRST,
  PROP_LAST,
  PROP_POSITION,
  PROP_SECONDS,
  PROP_WANTS_128K,
  PROP_MACHINE,
  PROP_SPEED,
  PROP_SHOWS_PROBES,
} Property;

enum
{
  FRAME,
  READINGS,
  STARTED,
  N_SIGNALS,
};

static GParamSpec *properties[PROP_SHOWS_PROBES + 1];
static guint signals[N_SIGNALS];

KarstEditor *
karst_player_get_editor (KarstPlayer *self)
{
  return self->editor;
}

KarstControls *
karst_player_get_controls (KarstPlayer *self)
{
  return self->controls;
}

const KarstSession *
karst_player_get_session (KarstPlayer *self)
{
  return self->session;
}

const KarstHardware *
karst_player_get_hardware (KarstPlayer *self)
{
  if (self->session == NULL)
    return NULL;
  return karst_hardware (karst_session_get_state (self->session)->model);
}

double
karst_player_get_frame_rate (KarstPlayer *self)
{
  const KarstHardware *hardware = karst_player_get_hardware (self);

  return (double) hardware->clock_hz / hardware->frame_tstates;
}

const KarstTick *
karst_player_get_tick (KarstPlayer *self)
{
  if (self->session == NULL)
    return NULL;
  return karst_session_get_tick (self->session, karst_session_get_position (self->session));
}

const KarstTick *
karst_player_get_tick_on_map (KarstPlayer *self)
{
  const KarstTick *tick = karst_player_get_tick (self);

  if (tick == NULL || tick->level != karst_editor_get_level_index (self->editor)
      || karst_profile_find_watch (karst_player_get_profile (self), "scroll") == NULL)
    return NULL;
  return tick;
}

const KarstProfile *
karst_player_get_profile (KarstPlayer *self)
{
  if (self->session != NULL)
    return karst_session_get_profile (self->session);

  const KarstTarget *target =
      karst_engine_get_target (karst_editor_get_engine (self->editor), NULL);

  return target != NULL ? karst_target_get_profile (target) : NULL;
}

bool
karst_player_has_location (KarstPlayer *self, KarstLocation location)
{
  const KarstHardware *hardware = karst_player_get_hardware (self);
  const int bank = karst_location_bank (location);

  return hardware != NULL && (bank == KARST_NO_BANK || (hardware->banks & 1 << bank));
}

bool
karst_player_is_active (KarstPlayer *self)
{
  return self->phase != KARST_PHASE_IDLE;
}

bool
karst_player_is_loading (KarstPlayer *self)
{
  return self->phase == KARST_PHASE_LOADING;
}

bool
karst_player_is_running (KarstPlayer *self)
{
  return self->phase == KARST_PHASE_RUNNING;
}

bool
karst_player_shows_probes (KarstPlayer *self)
{
  return self->shows_probes;
}

static double
get_seconds (KarstPlayer *self)
{
  if (self->session == NULL)
    return 0;
  return karst_session_count_frames (self->session) / karst_player_get_frame_rate (self);
}

static bool
wants_128k (const KarstPlayer *self)
{
  return self->session != NULL
         && karst_target_missed_paging (karst_session_get_target (self->session),
                                        karst_session_get_state (self->session));
}

static void
notify (KarstPlayer *self, Property property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static bool
has_session_in (KarstPhase phase)
{
  return phase == KARST_PHASE_PAUSED || phase == KARST_PHASE_RUNNING;
}

void
karst_player_set_phase (KarstPlayer *self, KarstPhase phase)
{
  const KarstPhase before = self->phase;

  if (phase == before)
    return;
  self->phase = phase;
  if (before == KARST_PHASE_IDLE || phase == KARST_PHASE_IDLE)
    notify (self, PROP_ACTIVE);
  if (before == KARST_PHASE_LOADING || phase == KARST_PHASE_LOADING)
    notify (self, PROP_LOADING);
  if (has_session_in (before) != has_session_in (phase))
    notify (self, PROP_HAS_SESSION);
  if (before == KARST_PHASE_RUNNING || phase == KARST_PHASE_RUNNING)
    notify (self, PROP_RUNNING);
}

void
karst_player_emit_frame (KarstPlayer *self)
{
  g_signal_emit (self, signals[FRAME], 0);
}

/* The limits go first, so that an adjustment bound to these does not clamp the position. */
void
karst_player_notify_position (KarstPlayer *self)
{
  notify (self, PROP_FIRST);
  notify (self, PROP_LAST);
  notify (self, PROP_POSITION);
}

void
karst_player_notify_seconds (KarstPlayer *self)
{
  notify (self, PROP_SECONDS);
}

void
karst_player_emit_readings (KarstPlayer *self)
{
  notify (self, PROP_WANTS_128K);
  g_signal_emit (self, signals[READINGS], 0);
}

void
karst_player_emit_all (KarstPlayer *self)
{
  karst_player_notify_position (self);
  karst_player_notify_seconds (self);
  karst_player_emit_readings (self);
  karst_player_emit_frame (self);
}

void
karst_player_emit_started (KarstPlayer *self)
{
  g_signal_emit (self, signals[STARTED], 0);
}

static void
set_machine (KarstPlayer *self, KarstMachineChoice machine)
{
  if (machine == self->machine)
    return;
  self->machine = machine;
  if (karst_player_is_active (self))
    karst_player_restart (self);
}

static void
on_project_changed (KarstPlayer *self, KarstChanges changes)
{
  if ((changes & KARST_CHANGED_LEVEL_ORDER) && self->program == NULL)
    karst_player_stop (self);
  else if (self->session != NULL)
    karst_player_queue_edit (self);
}

static void
on_target_changed (KarstPlayer *self)
{
  if (!karst_engine_is_rebuilt (karst_editor_get_engine (self->editor)))
    karst_player_stop (self);
  else if (self->program == NULL && karst_player_is_active (self))
    karst_player_follow_build (self);
}

static void
karst_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstPlayer *self = KARST_PLAYER (object);
  const KarstSession *session = self->session;

  switch ((Property) id)
    {
    case PROP_EDITOR:
      g_value_set_object (value, self->editor);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, karst_player_is_active (self));
      break;
    case PROP_LOADING:
      g_value_set_boolean (value, karst_player_is_loading (self));
      break;
    case PROP_HAS_SESSION:
      g_value_set_boolean (value, has_session_in (self->phase));
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, karst_player_is_running (self));
      break;
    case PROP_FIRST:
      g_value_set_int (value, session != NULL ? karst_session_get_first (session) : 0);
      break;
    case PROP_LAST:
      g_value_set_int (value, session != NULL ? karst_session_get_last (session) : 0);
      break;
    case PROP_POSITION:
      g_value_set_int (value, session != NULL ? karst_session_get_position (session) : 0);
      break;
    case PROP_SECONDS:
      g_value_set_double (value, get_seconds (self));
      break;
    case PROP_WANTS_128K:
      g_value_set_boolean (value, wants_128k (self));
      break;
    case PROP_MACHINE:
      g_value_set_enum (value, self->machine);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_SHOWS_PROBES:
      g_value_set_boolean (value, self->shows_probes);
      break;
    }
}

static void
karst_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KarstPlayer *self = KARST_PLAYER (object);

  switch (id)
    {
    case PROP_EDITOR:
      self->editor = g_value_dup_object (value);
      break;
    case PROP_MACHINE:
      set_machine (self, g_value_get_enum (value));
      break;
    case PROP_SPEED:
      self->speed = g_value_get_double (value);
      if (karst_player_is_running (self))
        karst_player_start_pacer (self);
      break;
    case PROP_SHOWS_PROBES:
      self->shows_probes = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
karst_player_constructed (GObject *object)
{
  KarstPlayer *self = KARST_PLAYER (object);

  G_OBJECT_CLASS (karst_player_parent_class)->constructed (object);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (karst_editor_get_engine (self->editor), "notify::target",
                           G_CALLBACK (on_target_changed), self, G_CONNECT_SWAPPED);
}

static void
karst_player_finalize (GObject *object)
{
  KarstPlayer *self = KARST_PLAYER (object);

  karst_player_end_session (self);
  g_clear_pointer (&self->speaker, karst_speaker_free);
  g_clear_pointer (&self->program, karst_target_unref);
  g_clear_pointer (&self->script, g_bytes_unref);
  karst_controls_free (self->controls);
  g_free (self->condition_text);
  g_object_unref (self->preferences);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (karst_player_parent_class)->finalize (object);
}

static void
karst_player_class_init (KarstPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE;

  object_class->get_property = karst_player_get_property;
  object_class->set_property = karst_player_set_property;
  object_class->constructed = karst_player_constructed;
  object_class->finalize = karst_player_finalize;

  properties[PROP_EDITOR] = g_param_spec_object ("editor", NULL, NULL, KARST_TYPE_EDITOR,
                                                 writable | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, readable);
  properties[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_SESSION] = g_param_spec_boolean ("has-session", NULL, NULL, FALSE, readable);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, readable);
  properties[PROP_FIRST] = g_param_spec_int ("first", NULL, NULL, 0, G_MAXINT, 0, readable);
  properties[PROP_LAST] = g_param_spec_int ("last", NULL, NULL, 0, G_MAXINT, 0, readable);
  properties[PROP_POSITION] = g_param_spec_int ("position", NULL, NULL, 0, G_MAXINT, 0, readable);
  properties[PROP_SECONDS] =
      g_param_spec_double ("seconds", NULL, NULL, 0, G_MAXDOUBLE, 0, readable);
  properties[PROP_WANTS_128K] = g_param_spec_boolean ("wants-128k", NULL, NULL, FALSE, readable);
  properties[PROP_MACHINE] = g_param_spec_enum (
      "machine", NULL, NULL, karst_machine_choice_get_type (), KARST_MACHINE_AUTO, writable);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, LEAST_SPEED, MOST_SPEED, 1, writable);
  properties[PROP_SHOWS_PROBES] =
      g_param_spec_boolean ("shows-probes", NULL, NULL, FALSE, writable);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  signals[FRAME] = g_signal_new ("frame", KARST_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[READINGS] = g_signal_new ("readings", KARST_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[STARTED] = g_signal_new ("started", KARST_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
karst_player_init (KarstPlayer *self)
{
  self->preferences = g_settings_new (KARST_APP_ID);
  self->controls = karst_controls_new ();
  self->condition_text = g_strdup ("");
  self->speed = 1;
}

KarstPlayer *
karst_player_new (KarstEditor *editor)
{
  return g_object_new (KARST_TYPE_PLAYER, "editor", editor, NULL);
}
