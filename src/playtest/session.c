/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "playtest/session.h"

#include "model/patch.h"
#include "model/project-patch.h"

#define KEYFRAME_TICKS 50

/* A program that leaves its main loop, for a title screen say, still needs keys. So a tick is
 * given up after this many frames, and from then on each frame is a tick until the loop is back. */
#define MAX_TICK_FRAMES 50

/* A state to go back to, and the project that it plays, as differences from the session's first. */
typedef struct
{
  int position;
  uint32_t edit_frames;
  GBytes *state;
  KarstProjectPatch project;
} Keyframe;

struct KarstSession
{
  KarstTarget *target;
  KarstStart start;
  KarstMachine *machine;
  KarstMachineState *state;
  KarstOutput output;

  KarstMachineState first_state;
  KarstProject *first_project;
  GArray *keyframes;
  GArray *ticks;    /* KarstTick, from the first keyframe's position on */
  GByteArray *keys; /* KarstKey bits, from the start */
  int position;

  KarstProject *playing; /* what is in the machine */
  KarstProject *wanted;
  bool edit_due;
  bool diverged; /* the machine is not what the history has for this position */
  GError *edit_error;
  uint32_t edit_frames; /* those that the machine has spent on drawing edits and pokes */

  KarstProfiler *profiler;
  bool labels_due; /* the code may have moved since the profiler had them */

  /* The tick under way. */
  bool is_counted;
  int frames_left; /* 0 between ticks */
  uint64_t work_before;
};

static void
clear_keyframe (gpointer data)
{
  Keyframe *keyframe = data;

  g_bytes_unref (keyframe->state);
  karst_project_patch_clear (&keyframe->project);
}

static const Keyframe *
keyframe_at (const KarstSession *session, guint index)
{
  return &g_array_index (session->keyframes, Keyframe, index);
}

static const Keyframe *
last_keyframe (const KarstSession *session)
{
  return keyframe_at (session, session->keyframes->len - 1);
}

static void
add_keyframe (KarstSession *session)
{
  const Keyframe keyframe = {
    session->position,
    session->edit_frames,
    karst_patch_new (&session->first_state, session->state, sizeof (KarstMachineState)),
    karst_project_patch_make (session->first_project, session->playing),
  };

  g_array_append_val (session->keyframes, keyframe);
  while (session->keyframes->len > 1
         && session->position - keyframe_at (session, 1)->position >= KARST_HISTORY_TICKS)
    {
      g_array_remove_range (session->ticks, 0,
                            keyframe_at (session, 1)->position - karst_session_get_first (session));
      g_array_remove_index (session->keyframes, 0);
    }
}

static uint64_t
work_done (const KarstSession *session)
{
  return karst_machine_clock (session->state) - session->state->idle;
}

static KarstTick
observe (const KarstSession *session, const KarstTick *before)
{
  const KarstProfile *profile = karst_session_get_profile (session);
  const KarstMachineState *state = session->state;
  Game game;
  KarstTick tick = {
    .switches = state->switches,
    .level = karst_profile_read (profile, "level", state, session->start.level + 1) - 1,
    .scroll = karst_profile_read (profile, "scroll", state, 0),
    .y = karst_profile_read (profile, "altitude", state, 0) + KARST_TILE_SIZE / 2,
    .fuel = karst_profile_read (profile, "fuel", state, 0),
    .shield = karst_profile_read (profile, "shield", state, 0),
    .shield_accumulator = karst_profile_read (profile, "shield_accumulator", state, 0),
    .lives = karst_profile_read (profile, "lives", state, 0),
    .marks = karst_profile_read (profile, "frozen", state, 0) ? KARST_MARK_FROZEN : 0,
  };

  tick.x = (uint8_t) (tick.scroll + KARST_START_COLUMN + 1) * KARST_TILE_SIZE;
  if (karst_target_get_game (session->target, state, &game))
    {
      const bool on_foot = game.mode == MODE_FOOT || game.mode == MODE_LADDER;

      tick.x = ((on_foot ? game.pilot.x : game.ship_column * CELL_SIZE) + CELL_SIZE) % RING_PIXELS;
      tick.y = on_foot ? game.pilot.y + CELL_SIZE : tick.y;
      if (game.mode >= MODE_WON || (game.events & EVENT_NEW_LIFE))
        tick.marks |= KARST_MARK_NO_PLAY;
    }
  if (before == NULL)
    return tick;

  tick.tstates = work_done (session) - session->work_before;
  if ((tick.shield << 8 | tick.shield_accumulator)
      < (before->shield << 8 | before->shield_accumulator))
    tick.marks |= KARST_MARK_HIT;
  if (tick.level != before->level)
    tick.marks |= KARST_MARK_NO_PLAY;
  if (tick.lives < before->lives)
    tick.marks |= KARST_MARK_DEATH;
  if (tick.fuel > before->fuel && tick.level == before->level && tick.lives == before->lives
      && !(before->marks & KARST_MARK_FROZEN))
    tick.marks |= KARST_MARK_REFILL;
  return tick;
}

KarstSession *
karst_session_new (KarstTarget *target, const KarstProject *project, const KarstStart *start,
                   GCancellable *cancellable, GError **error)
{
  KarstMachine *machine = karst_target_boot (target, project, start, cancellable, error);

  if (machine == NULL)
    return NULL;

  KarstSession *session = g_new0 (KarstSession, 1);

  session->target = karst_target_ref (target);
  session->start = *start;
  session->machine = machine;
  session->state = karst_machine_get_state (machine);
  session->first_state = *session->state;
  session->first_project = karst_project_copy (project);
  session->playing = karst_project_copy (project);
  session->wanted = karst_project_copy (project);
  session->keyframes = g_array_new (FALSE, FALSE, sizeof (Keyframe));
  session->ticks = g_array_new (FALSE, FALSE, sizeof (KarstTick));
  session->keys = g_byte_array_new ();
  g_array_set_clear_func (session->keyframes, clear_keyframe);
  add_keyframe (session);

  const KarstTick first = observe (session, NULL);

  g_array_append_val (session->ticks, first);
  return session;
}

void
karst_session_free (KarstSession *session)
{
  karst_target_unref (session->target);
  karst_machine_free (session->machine);
  g_array_unref (session->keyframes);
  g_array_unref (session->ticks);
  g_byte_array_unref (session->keys);
  g_clear_pointer (&session->profiler, karst_profiler_free);
  g_clear_error (&session->edit_error);
  karst_project_free (session->first_project);
  karst_project_free (session->playing);
  karst_project_free (session->wanted);
  g_free (session);
}

const KarstTarget *
karst_session_get_target (const KarstSession *session)
{
  return session->target;
}

const KarstProfile *
karst_session_get_profile (const KarstSession *session)
{
  return karst_target_get_profile (session->target);
}

int
karst_session_get_range (const KarstSession *session)
{
  return karst_profile_range (karst_session_get_profile (session), session->state);
}

uint32_t
karst_session_find_peak (const KarstSession *session, int n_ticks)
{
  const int start = MAX (karst_session_get_first (session), session->position - n_ticks);
  uint32_t peak = 0;

  for (int position = start + 1; position <= session->position; position++)
    {
      const KarstTick *tick = karst_session_get_tick (session, position);

      if (!(tick->marks & KARST_MARK_NO_PLAY))
        peak = MAX (peak, tick->tstates);
    }
  return peak;
}

uint32_t
karst_session_count_frames (const KarstSession *session)
{
  return session->state->frame - session->first_state.frame - session->edit_frames;
}

const KarstStart *
karst_session_get_start (const KarstSession *session)
{
  return &session->start;
}

const KarstMachine *
karst_session_get_machine (const KarstSession *session)
{
  return session->machine;
}

const KarstMachineState *
karst_session_get_state (const KarstSession *session)
{
  return session->state;
}

void
karst_session_enable_output (KarstSession *session)
{
  session->output = KARST_OUTPUT_ALL;
  karst_machine_set_output (session->machine, session->output);
}

int
karst_session_get_first (const KarstSession *session)
{
  return keyframe_at (session, 0)->position;
}

int
karst_session_get_position (const KarstSession *session)
{
  return session->position;
}

int
karst_session_get_last (const KarstSession *session)
{
  return karst_session_get_first (session) + (int) session->ticks->len - 1;
}

const KarstTick *
karst_session_get_tick (const KarstSession *session, int position)
{
  return &g_array_index (session->ticks, KarstTick, position - karst_session_get_first (session));
}

bool
karst_session_is_settled (const KarstSession *session)
{
  return session->frames_left == 0;
}

/* There the game is not between two ticks of its main loop, so it cannot be patched. */
static bool
is_at_title (const KarstSession *session)
{
  return session->start.at_title && karst_session_get_profile (session)->tick != 0
         && !session->state->cpu.stopped;
}

static void
apply_edit (KarstSession *session)
{
  session->edit_due = is_at_title (session);
  if (session->edit_due)
    return;
  g_clear_error (&session->edit_error);
  if (karst_project_equal (session->playing, session->wanted))
    return;

  const uint32_t frame = session->state->frame;

  karst_machine_set_output (session->machine, KARST_OUTPUT_NONE);
  if (karst_target_patch (session->target, session->machine, session->playing, session->wanted,
                          &session->edit_error))
    {
      karst_project_assign (session->playing, session->wanted);
      session->diverged = true;
      session->labels_due = true;
    }
  session->edit_frames += session->state->frame - frame;
  karst_machine_set_output (session->machine, session->output);
}

static void
drop_future (KarstSession *session)
{
  g_array_set_size (session->ticks, session->position - karst_session_get_first (session) + 1);
  g_byte_array_set_size (session->keys, session->position);
  while (last_keyframe (session)->position > session->position)
    g_array_set_size (session->keyframes, session->keyframes->len - 1);
  if (session->diverged || session->position - last_keyframe (session)->position >= KEYFRAME_TICKS)
    add_keyframe (session);
  session->diverged = false;
}

static void
begin_counting (KarstSession *session)
{
  g_autoptr (GArray) labels =
      session->labels_due ? karst_target_list_labels (session->target, session->state) : NULL;

  session->labels_due = false;
  session->is_counted = true;
  karst_profiler_begin_tick (session->profiler, labels);
  karst_machine_set_tally (session->machine, karst_profiler_get_tally (session->profiler));
}

static void
stop_counting (KarstSession *session)
{
  session->is_counted = false;
  karst_machine_set_tally (session->machine, NULL);
}

static void
begin_tick (KarstSession *session, KarstSwitches switches)
{
  session->state->switches = switches;
  session->frames_left = session->state->cpu.stopped ? MAX_TICK_FRAMES : 1;
  session->work_before = work_done (session);
}

static bool
advance (KarstSession *session)
{
  if (karst_target_run (session->target, session->machine, session->playing))
    session->frames_left = 0;
  else
    session->frames_left--;
  if (session->frames_left == 0 && session->is_counted)
    {
      stop_counting (session);
      karst_profiler_end_tick (session->profiler);
    }
  return session->frames_left == 0;
}

bool
karst_session_run (KarstSession *session, KarstSwitches switches)
{
  if (karst_session_is_settled (session))
    {
      drop_future (session);
      begin_tick (session, switches);
      if (session->profiler != NULL)
        begin_counting (session);
    }
  if (!advance (session))
    return false;

  const KarstTick tick = observe (session, karst_session_get_tick (session, session->position++));
  const uint8_t keys = karst_profile_keys (karst_session_get_profile (session), tick.switches);

  g_array_append_val (session->ticks, tick);
  g_byte_array_append (session->keys, &keys, 1);
  if (session->edit_due)
    apply_edit (session);
  return true;
}

void
karst_session_step (KarstSession *session, KarstSwitches switches)
{
  while (!karst_session_run (session, switches))
    continue;
}

static void
settle (KarstSession *session)
{
  if (!karst_session_is_settled (session))
    karst_session_step (session, 0);
}

static void
replay_tick (KarstSession *session)
{
  begin_tick (session, karst_session_get_tick (session, ++session->position)->switches);
  while (!advance (session))
    continue;
}

static void
restore (KarstSession *session, int position)
{
  const Keyframe *keyframe = last_keyframe (session);

  while (keyframe->position > position)
    keyframe--;
  *session->state = session->first_state;
  session->edit_frames = keyframe->edit_frames;
  karst_project_assign (session->playing, session->first_project);
  karst_patch_apply (keyframe->state, session->state);
  karst_project_patch_apply (&keyframe->project, session->playing);

  /* The sound has a state of its own, which has to be brought along. */
  karst_machine_set_output (session->machine, session->output & KARST_OUTPUT_SOUND);
  for (session->position = keyframe->position; session->position < position;)
    replay_tick (session);
  session->labels_due = true;
}

void
karst_session_seek (KarstSession *session, int position)
{
  settle (session);
  position = CLAMP (position, karst_session_get_first (session), karst_session_get_last (session));

  /* This replay cannot serve for both, as a keyframe at @position may hold an edit. */
  if (session->profiler != NULL && position > karst_session_get_first (session))
    {
      restore (session, position - 1);
      begin_counting (session);
      replay_tick (session);
    }
  restore (session, position);
  session->diverged = false;
  apply_edit (session);
  karst_machine_set_output (session->machine, session->output);
}

void
karst_session_edit (KarstSession *session, const KarstProject *project)
{
  karst_project_assign (session->wanted, project);
  session->edit_due = true;
  if (karst_session_is_settled (session))
    apply_edit (session);
}

const GError *
karst_session_get_edit_error (const KarstSession *session)
{
  return session->edit_error;
}

void
karst_session_poke (KarstSession *session, const KarstWatch *watch, int value)
{
  settle (session);

  const uint32_t frame = session->state->frame;

  karst_watch_write (watch, session->state, value);
  if (!is_at_title (session))
    karst_target_refresh (session->target, session->machine);
  session->edit_frames += session->state->frame - frame;
  karst_machine_set_output (session->machine, session->output);
  session->diverged = true;
  drop_future (session);

  KarstTick *tick = &g_array_index (session->ticks, KarstTick, session->ticks->len - 1);
  KarstTick poked = observe (session, NULL);

  poked.tstates = tick->tstates;
  *tick = poked;
}

void
karst_session_set_profiling (KarstSession *session, bool is_profiling)
{
  stop_counting (session);
  g_clear_pointer (&session->profiler, karst_profiler_free);
  session->profiler = is_profiling ? karst_profiler_new () : NULL;
  session->labels_due = true;
}

const KarstProfiler *
karst_session_get_profiler (const KarstSession *session)
{
  return session->profiler;
}

KarstScript *
karst_session_get_script (const KarstSession *session)
{
  KarstScript *script = karst_script_new ();

  script->has_start = session->start.placed;
  script->scroll = session->start.scroll;
  script->altitude = session->start.altitude;
  g_byte_array_append (script->keys, session->keys->data, session->position);
  return script;
}

size_t
karst_session_get_history_size (const KarstSession *session)
{
  size_t size = sizeof *session + session->ticks->len * sizeof (KarstTick) + session->keys->len;

  for (guint i = 0; i < session->keyframes->len; i++)
    size += sizeof (Keyframe) + g_bytes_get_size (keyframe_at (session, i)->state)
            + g_bytes_get_size (keyframe_at (session, i)->project.bytes);
  return size;
}
