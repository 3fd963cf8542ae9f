/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/viewer.h"

#include "target/builtin.h"
#include "target/profile.h"
#include "z80/engine-image.h"

#define MAX_FRAMES 500 /* in a tick, which may unpack a level */
#define N_RECENT   3   /* the ticks that a frame may show: a late one's has the tick before last */

struct Viewer
{
  const KarstProject *project;
  KarstProfile *profile;
  KarstMachine *machine;
  bool looks;
  Moment moment;
  Playfield recent[N_RECENT]; /* the latest first */
  GArray *frames;             /* a Playfield for each of this tick's */
};

/* Where each part begins. The first ends a tick. */
static const struct
{
  KarstLocation at;
  Part part;
} marks[] = {
  { ENGINE_INPUT_READ, PART_RULES },          { ENGINE_VIEW_UPDATE, PART_SCENERY },
  { ENGINE_ACTORS_DRAW, PART_SPRITES },       { ENGINE_PLAYFIELD_SHOW, PART_SCENERY },
  { ENGINE_PASS_START, PART_WAITING },        { ENGINE_PASS_WAIT, PART_WAITING },
  { ENGINE_PASS_WAITED, PART_SCENERY },       { ENGINE_PASS_SPRITES, PART_SPRITES },
  { ENGINE_PASS_SPRITES_DONE, PART_SCENERY }, { ENGINE_PANEL_UPDATE, PART_PANEL },
  { ENGINE_SOUND_UPDATE, PART_SOUND },
};

Viewer *
viewer_new (const KarstProject *project, const KarstStart *start, bool looks)
{
  Viewer *viewer = g_new0 (Viewer, 1);
  g_autoptr (GError) error = NULL;

  viewer->project = project;
  viewer->profile = karst_profile_new_builtin ();
  viewer->machine = karst_builtin_boot (project, start, &error);
  g_assert_no_error (error);
  viewer->looks = looks;
  viewer->frames = g_array_new (FALSE, FALSE, sizeof (Playfield));

  const Game game = karst_builtin_get_game (karst_machine_get_state (viewer->machine));

  viewer->moment = moment_first (&game);
  if (looks)
    {
      karst_machine_set_output (viewer->machine, KARST_OUTPUT_PICTURE);
      reference_draw (&viewer->recent[0], project, &viewer->moment);
    }
  return viewer;
}

void
viewer_free (Viewer *viewer)
{
  karst_profile_free (viewer->profile);
  karst_machine_free (viewer->machine);
  g_array_unref (viewer->frames);
  g_free (viewer);
}

const Game *
viewer_get_game (const Viewer *viewer)
{
  return &viewer->moment.game;
}

static void
keep_frame (Viewer *viewer)
{
  const KarstPicture *picture = karst_machine_get_picture (viewer->machine);
  Playfield shown;

  for (int y = 0; y < PLAYFIELD_HEIGHT; y++)
    memcpy (shown.strips[y], &picture->strips[KARST_BORDER_HEIGHT + y][KARST_BORDER_WIDTH / 8],
            sizeof shown.strips[y]);
  g_array_append_val (viewer->frames, shown);
}

static size_t
find_mark (KarstLocation at)
{
  size_t i = 0;

  while (marks[i].at != at)
    i++;
  return i;
}

/* The engine is entering level_load(), and may want the tape. */
static void
finish_loading (Viewer *viewer)
{
  const KarstMachineState *state = karst_machine_get_state (viewer->machine);
  const uint8_t *stack = &state->memory[state->cpu.sp];

  g_assert_true (karst_builtin_run_until (viewer->machine, viewer->project,
                                          stack[0] | stack[1] << 8, MAX_FRAMES));
}

static void
run (Viewer *viewer, Tick *tick)
{
  const KarstMachineState *state = karst_machine_get_state (viewer->machine);
  KarstLocation stops[G_N_ELEMENTS (marks) + 1] = { [G_N_ELEMENTS (marks)] = ENGINE_LEVEL_LOAD };
  size_t mark = 0;
  bool stopped;

  for (size_t i = 0; i < G_N_ELEMENTS (marks); i++)
    stops[i] = marks[i].at;
  do
    {
      const uint64_t before = karst_machine_clock (state) - state->idle;

      stopped = karst_machine_run (viewer->machine, stops, G_N_ELEMENTS (stops));

      const int work = (int) (karst_machine_clock (state) - state->idle - before);

      tick->work += work;
      tick->parts[marks[mark].part] += work;
      tick->frames += !stopped;
      g_assert_cmpint (tick->frames, <, MAX_FRAMES);
      if (stopped && state->cpu.pc == ENGINE_LEVEL_LOAD)
        {
          finish_loading (viewer);
          stopped = false;
        }
      else if (stopped)
        mark = find_mark (state->cpu.pc);
      else if (viewer->looks)
        keep_frame (viewer);
    }
  while (!stopped || mark != 0);
}

static bool
is_on_screen (const uint8_t *screen, const Playfield *playfield)
{
  for (int y = 0; y < PLAYFIELD_HEIGHT; y++)
    for (int x = 0; x < SCREEN_COLUMNS; x++)
      if (screen[karst_screen_line_offset (y) + x] != playfield->strips[y][x].bits
          || screen[karst_screen_attribute_offset (y) + x] != playfield->strips[y][x].attribute)
        {
          g_test_message ("column %d of line %d is not as the reference has it", x, y);
          return false;
        }
  return true;
}

static bool
is_whole (const Viewer *viewer, const Playfield *frame)
{
  for (int i = 0; i < N_RECENT; i++)
    if (memcmp (frame, &viewer->recent[i], sizeof *frame) == 0)
      return true;
  return false;
}

static void
look (Viewer *viewer, Tick *tick)
{
  const KarstMachineState *state = karst_machine_get_state (viewer->machine);

  memmove (&viewer->recent[1], &viewer->recent[0], (N_RECENT - 1) * sizeof (Playfield));
  reference_draw (&viewer->recent[0], viewer->project, &viewer->moment);
  tick->is_right = is_on_screen (karst_machine_screen (state), &viewer->recent[0]);
  for (guint i = 0; i < viewer->frames->len; i++)
    tick->torn_frames += !is_whole (viewer, &g_array_index (viewer->frames, Playfield, i));
  g_array_set_size (viewer->frames, 0);
}

Tick
viewer_tick (Viewer *viewer, uint8_t keys)
{
  KarstMachineState *state = karst_machine_get_state (viewer->machine);
  Tick tick = { .before = viewer->moment.game };

  state->switches = karst_profile_switches (viewer->profile, keys);
  run (viewer, &tick);
  tick.after = karst_builtin_get_game (state);
  moment_advance (&viewer->moment, &tick.after);
  if (viewer->looks && tick.after.mode < MODE_WON)
    look (viewer, &tick);
  return tick;
}

bool
tick_is_a_break (const Tick *tick)
{
  return (tick->after.events & (EVENT_NEXT_LEVEL | EVENT_NEW_LIFE)) || tick->after.mode >= MODE_WON;
}
