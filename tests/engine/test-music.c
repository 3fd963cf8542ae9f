/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Music and effects, as the Z80 plays them. */

#include "formats/project/file.h"
#include "model/tunes.h"
#include "playtest/audition.h"
#include "playtest/session.h"
#include "support/big-game.h"
#include "support/caves.h"
#include "support/fuse.h"
#include "support/tunes.h"
#include "target/budget.h"
#include "target/builtin.h"
#include "target/sounds.h"
#include "z80/engine-image.h"

#define cli(scratch, ...) g_assert_cmpint (scratch_run (scratch, "karst-cli", __VA_ARGS__), ==, 0)

#define MAX_PLAYER_TSTATES 2500
#define WAVE_HEADER_SIZE   44
#define CHANNEL_C          2

/* A game on a 128K, with a check on each frame that the player sets. */
typedef struct
{
  KarstPack *pack;
  KarstMachine *machine;
  KarstMachineState *state;
  const KarstScore *score;
  guint next; /* the frame of @score that is due */
} Listener;

static Listener
listen_to (const KarstProject *project, const KarstScript *demo, const KarstScore *score)
{
  Listener it = {
    .pack = karst_builtin_pack (project, demo, 0, NULL),
    .machine = karst_machine_new (KARST_MODEL_128K),
    .score = score,
  };

  it.state = karst_machine_get_state (it.machine);
  karst_pack_install (it.pack, it.state);
  while (it.state->memory[karst_link_find (&it.pack->link, "player_bank")] == 0)
    karst_machine_run_frame (it.machine);
  return it;
}

static void
stop_listening (Listener *it)
{
  karst_machine_free (it->machine);
  karst_pack_free (it->pack);
}

/* Gives the registers that are due. No frame may pass without the player. */
static const uint8_t *
hear_frame (Listener *it)
{
  const uint8_t *due =
      karst_score_get_frame (it->score, it->next++ % it->score->frames->len)->registers;
  const uint32_t frame = it->state->frame, starts = it->state->ay.envelope_starts;

  g_assert_cmpint (tunes_time_player (it->machine, it->pack), <=, MAX_PLAYER_TSTATES);
  g_assert_cmpuint (it->state->frame, ==, frame);
  g_assert_cmpuint (it->state->ay.envelope_starts - starts, ==,
                    due[KARST_AY_SHAPE] != KARST_SHAPE_KEPT);
  if (due[KARST_AY_SHAPE] != KARST_SHAPE_KEPT)
    g_assert_cmpint (it->state->ay.registers[KARST_AY_SHAPE], ==, due[KARST_AY_SHAPE]);
  karst_machine_run_frame (it->machine);
  return due;
}

static void
hear_tune_alone (Listener *it)
{
  const uint8_t *due = hear_frame (it);

  g_assert_cmpmem (it->state->ay.registers, KARST_AY_SHAPE, due, KARST_AY_SHAPE);
}

static const char *
add_score (KarstProject *project, const char *name, const KarstScore *score)
{
  g_autoptr (GBytes) file = tunes_print (score);

  return tunes_add_file (project, name, file);
}

static KarstSoundEffect *
find_effect (KarstProject *project, const char *id)
{
  int index = 0;

  while (!g_str_equal (karst_sound_effect_describe (index)->id, id))
    index++;
  return &project->effects[index];
}

static void
silence_effects (KarstProject *project)
{
  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    project->effects[i].values[KARST_SOUND_LENGTH] = 0;
}

static void
test_frame_for_frame (void)
{
  static const guint lengths[] = { 1, 2, 300, 3000 };

  for (size_t i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (KarstProject) project = karst_project_new ();
      g_autoptr (KarstScore) score = tunes_make_storm (i, lengths[i]);

      add_score (project, "title", score);

      Listener it = listen_to (project, NULL, score);

      while (it.next < lengths[i] + 300)
        hear_tune_alone (&it);
      stop_listening (&it);
    }
}

/* The later levels come from banks. */
static void
test_level_changes (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (KarstScript) demo = big_game_script (project, 0, 3);
  g_autoptr (KarstScore) score = tunes_make_storm (7, 500);
  const char *name = add_score (project, "cave", score);

  silence_effects (project);
  for (int i = 0; i < project->n_levels; i++)
    project->levels[i].tune = name;

  Listener it = listen_to (project, demo, score);

  g_assert_cmpint (it.pack->whereabouts[1].level_home, !=, HOME_RESIDENT);
  while (karst_builtin_get_game (it.state).level < 3 || karst_builtin_get_game (it.state).hold)
    hear_tune_alone (&it);
  stop_listening (&it);
}

/* Pitch 156 is half a wave of 32 x 100 + 48 T, which the AY counts in 16s. */
static void
test_effect_takes_one_channel (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstScript) demo = karst_script_parse ("10 none\n1 fire\n", NULL);
  g_autoptr (KarstScore) score = tunes_make_storm (3, 200);
  int n_frames = 0;

  project->levels[0].tune = add_score (project, "cave", score);
  *find_effect (project, "laser") = (KarstSoundEffect){ { 156, 0, 0, 10, 11 } };

  Listener it = listen_to (project, demo, score);
  const uint8_t *heard = it.state->ay.registers;

  while (it.next < 100)
    {
      uint8_t due[KARST_AY_SHAPE];

      memcpy (due, hear_frame (&it), sizeof due);
      if (memcmp (heard, due, sizeof due) == 0)
        continue;
      memcpy (&due[KARST_AY_TONE + 2 * CHANNEL_C], (uint8_t[]){ 203, 0 }, 2);
      due[KARST_AY_VOLUME + CHANNEL_C] = 11;
      due[KARST_AY_MIXER] &= ~(KARST_MUTE_TONE << CHANNEL_C);
      due[KARST_AY_MIXER] |= KARST_MUTE_NOISE << CHANNEL_C;
      g_assert_cmpmem (heard, sizeof due, due, sizeof due);
      n_frames++;
    }
  g_assert_cmpint (ABS (n_frames - 20), <=, 1);
  stop_listening (&it);
}

static KarstSession *
start_session (const KarstProject *project, KarstMachineChoice machine)
{
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);

  return karst_session_new (target, project, &(KarstStart){ .machine = machine }, NULL, NULL);
}

/* Channel A's tone period after a few ticks, or 0 if it is silent. */
static int
play_on (KarstSession *session, uint8_t keys, int n_ticks)
{
  const uint8_t *registers = karst_session_get_state (session)->ay.registers;

  for (int i = 0; i < n_ticks; i++)
    karst_session_step (session,
                        karst_profile_switches (karst_session_get_profile (session), keys));
  return registers[KARST_AY_VOLUME] > 0 ? registers[0] | registers[1] << 8 : 0;
}

/* Each is one long note, whose period is 252 for O5 a and doubles with each octave down. */
static void
test_each_place (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  karst_project_insert_level (project, 1, NULL, NULL);
  karst_project_insert_level (project, 2, NULL, NULL);
  project->levels[0].tune = tunes_add_notes (project, "first", "T30 9a");
  project->levels[2].tune = tunes_add_notes (project, "third", "T30 O4 9a");
  tunes_add_notes (project, "Ending", "T30 O3 9a");

  g_autoptr (KarstSession) session = start_session (project, KARST_MACHINE_AUTO);
  const KarstMachineState *state = karst_session_get_state (session);

  g_assert_cmpint (play_on (session, 0, 2), ==, 252);
  while (karst_builtin_get_game (state).level < 1)
    play_on (session, KEY_DOWN, 1);
  g_assert_cmpint (play_on (session, 0, 2), ==, 0);
  while (karst_builtin_get_game (state).level < 2)
    play_on (session, KEY_DOWN, 1);
  g_assert_cmpint (play_on (session, 0, 2), ==, 504);
  while (karst_builtin_get_game (state).mode != MODE_WON)
    play_on (session, KEY_DOWN, 1);
  g_assert_cmpint (play_on (session, 0, 2), ==, 1008);
}

static int
retype (KarstSession *session, KarstProject *project, const char *notes)
{
  karst_project_set_tune_notes (project, 0, notes, NULL);
  karst_session_edit (session, project);
  g_assert_null (karst_session_get_edit_error (session));
  return play_on (session, 0, 3);
}

static void
test_live_edits (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstSession) session = start_session (project, KARST_MACHINE_128K);

  project->levels[0].tune = tunes_add_notes (project, "cave", "");
  g_assert_cmpint (retype (session, project, "T125 5a O4 9a"), ==, 252);
  g_assert_cmpint (play_on (session, 0, 12), ==, 504);

  /* Painting leaves the tune where it has got to. */
  caves_fill (&project->levels[0], 100, 4, 9, 9, ROCK);
  g_assert_cmpint (retype (session, project, "T125 5a O4 9a"), ==, 504);
  g_assert_cmpint (retype (session, project, "T125 5A O4 9a"), ==, 126);
  g_assert_cmpint (retype (session, project, "T125 5A q"), ==, 0);
  g_assert_cmpint (retype (session, project, "T125 9a"), ==, 252);
}

/* A stretch of sound between two silences. */
typedef struct
{
  double start, hertz, level;
} Tone;

/* Tones are found by their edges, which in a square wave are far steeper than anything else. */
static GArray *
find_tones (const int16_t *samples, size_t count, double rate)
{
  GArray *tones = g_array_new (FALSE, FALSE, sizeof (Tone));
  size_t first = 0, last = 0;
  int n_edges = 0, highest = 0;

  for (size_t i = 2; i < count; i++)
    {
      const int step = ABS (samples[i] - samples[i - 2]);

      if (n_edges > 0 && (double) (i - last) > rate / 80)
        {
          const Tone tone = { (double) first / rate,
                              rate * (n_edges - 1) / 2 / (double) (last - first), highest };

          g_array_append_val (tones, tone);
          n_edges = highest = 0;
        }
      if (step < 500)
        continue;
      highest = MAX (highest, step);
      if (n_edges > 0 && i - last <= 3)
        continue;
      first = n_edges++ == 0 ? i : first;
      last = i;
    }
  return tones;
}

/* At T120 a minim is a second. V11 is 373 thousandths of V15 on the chip, and a channel at V15
 * swings as far as the beeper: 8,000. */
static void
test_recording (gconstpointer machine)
{
  static const double hertz[] = { 440, 261.63, 880, 440 };
  const bool has_ay = g_str_equal (machine, "128");
  const KarstHardware *hardware = karst_hardware (has_ay ? KARST_MODEL_128K : KARST_MODEL_48K);
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "title.play", "T120 7a c V11 A", -1);
  cli (scratch, "new", "a.karst", "--blank");
  cli (scratch, "import", "a.karst", "title.play");
  cli (scratch, "export", "a.karst", "-o", "a.szx", "--machine", machine);
  cli (scratch, "run", "a.szx", "--frames", "290", "--sound", "a.wav");

  g_autoptr (GBytes) wave = scratch_read (scratch, "a.wav");
  g_autoptr (GArray) tones =
      find_tones ((const int16_t *) g_bytes_get_data (wave, NULL) + WAVE_HEADER_SIZE / 2,
                  (g_bytes_get_size (wave) - WAVE_HEADER_SIZE) / 2, hardware->sample_rate);
  const Tone *tone = (const Tone *) tones->data;

  g_assert_cmpuint (tones->len, >=, G_N_ELEMENTS (hertz));
  for (size_t i = 0; i < G_N_ELEMENTS (hertz); i++)
    {
      g_test_message ("%.3f s, %.2f Hz, %.0f", tone[i].start, tone[i].hertz, tone[i].level);
      g_assert_cmpfloat_with_epsilon (tone[i].hertz / hertz[i], 1, 0.006);
      g_assert_cmpfloat_with_epsilon (tone[i].start - tone[0].start, i, 0.02 + 0.01 * !has_ay * i);
      g_assert_cmpfloat_with_epsilon (tone[i].level, has_ay && i == 2 ? 2984 : 8000, 200);
    }
}

static GArray *
record (KarstAudition *audition)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (int16_t));

  while (karst_audition_run_frame (audition))
    g_array_append_vals (samples, karst_machine_get_sound (karst_audition_get_machine (audition)),
                         KARST_FRAME_SAMPLES);
  return samples;
}

static int
count_waves (const KarstProject *project, int index, KarstModel model)
{
  g_autoptr (KarstAudition) audition = karst_audition_new_effect (project, index, model);
  g_autoptr (GArray) samples = record (audition);
  const int16_t *sample = (const int16_t *) samples->data;
  int count = 0;

  for (guint i = 2; i < samples->len; i++)
    if (sample[i] - sample[i - 2] > 500)
      {
        count++;
        i += 2;
      }
  return count;
}

static void
test_every_effect_is_heard (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    for (KarstModel model = 0; model < KARST_N_MODELS; model++)
      {
        project->effects[i].values[KARST_SOUND_LENGTH] = 2;
        g_assert_cmpint (count_waves (project, i, model), >, 0);
      }
  project->effects[0].values[KARST_SOUND_LENGTH] = 0;
  g_assert_cmpint (count_waves (project, 0, KARST_MODEL_48K), ==, 0);
}

/* Whatever the numbers, a tick ends: this sweep passes through every kind of period, 0 included. */
static void
test_shaping (gconstpointer data)
{
  const KarstModel model = GPOINTER_TO_INT (data);
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstSoundEffect *death = &project->effects[0];

  *death = (KarstSoundEffect){ { 200, 0, 0, 10, 15 } };

  const int plain = count_waves (project, 0, model);

  death->values[KARST_SOUND_SWEEP] = 4;
  g_assert_cmpint (count_waves (project, 0, model), >, plain * 5 / 4);
  death->values[KARST_SOUND_SWEEP] = 0;
  death->values[KARST_SOUND_NOISE] = 20;
  g_assert_cmpint (ABS (count_waves (project, 0, model) - plain), >, plain / 10);
  *death = (KarstSoundEffect){ { 248, 8, 0, 40, 15 } };
  g_assert_cmpint (count_waves (project, 0, model), >, 0);
}

static void
test_engine_sounds_in_flight (void)
{
  g_autoptr (KarstProject) project = caves_new ();

  project->levels[0].tune = tunes_add_notes (project, "silence", "");
  project->effects[KARST_ENGINE_SOUND].values[KARST_SOUND_LENGTH] = 1;

  g_autoptr (KarstSession) session = start_session (project, KARST_MACHINE_128K);
  const uint8_t *volume =
      &karst_session_get_state (session)->ay.registers[KARST_AY_VOLUME + CHANNEL_C];

  play_on (session, KEY_DOWN, 4);
  g_assert_cmpint (*volume, ==, 0);
  play_on (session, KEY_RIGHT, 4);
  g_assert_cmpint (*volume, >, 0);
  play_on (session, 0, 4);
  g_assert_cmpint (*volume, ==, 0);
}

/* The table of Karst 0.1.0, in its order: events, period, slide and ticks. */
static void
test_usual_effects (void)
{
  static const int released[][4] = {
    { EVENT_DEATH, 30, 7, 28 },     { EVENT_NEXT_LEVEL, 110, -6, 15 },
    { EVENT_REFILL, 130, -4, 24 },  { EVENT_RESCUE, 44, -5, 6 },
    { EVENT_KILL, 50, 12, 4 },      { EVENT_BALL_LOST, 40, 9, 7 },
    { EVENT_BREAK, 22, 6, 2 },      { EVENT_HATCH, 70, -14, 3 },
    { EVENT_LASER, 12, 7, 3 },      { EVENT_HIT, 95, 0, 1 },
    { EVENT_JUMP, 60, -9, 3 },      { EVENT_BOUNCE, 48, 0, 1 },
    { EVENT_ENEMY_FIRE, 28, 3, 2 }, { EVENT_DISSOLVE, 180, 0, 1 },
  };
  g_autoptr (KarstProject) project = karst_project_new ();
  size_t n_found = 0;

  for (int i = 0; i < KARST_N_SOUND_EFFECTS && n_found < G_N_ELEMENTS (released); i++)
    {
      const SoundEffect effect = karst_sounds_get_effect (project, i);
      const int found[] = { effect.events, effect.period, effect.slide, effect.ticks };

      n_found += effect.noise == 0 && memcmp (found, released[n_found], sizeof found) == 0;
    }
  g_assert_cmpuint (n_found, ==, G_N_ELEMENTS (released));
}

static int
count_frames_to_first_tick (const KarstProject *project, int tap_at)
{
  g_autoptr (KarstProfile) profile = karst_profile_new_builtin ();
  g_autoptr (KarstMachine) machine = karst_builtin_boot (
      project, &(KarstStart){ .machine = KARST_MACHINE_48K, .at_title = true }, NULL);
  KarstMachineState *state = karst_machine_get_state (machine);

  g_assert_false (karst_machine_run_until (machine, ENGINE_INPUT_READ, 100));
  state->switches = karst_profile_switches (profile, KEY_FIRE);
  if (!karst_machine_run_until (machine, ENGINE_INPUT_READ, tap_at))
    state->switches = karst_profile_switches (profile, KEY_RIGHT);
  karst_machine_run_until (machine, ENGINE_INPUT_READ, 1000);
  return (int) state->frame;
}

/* Fire is still held from the title screen, and does not cut it short. */
static void
test_beeper_opens_a_level (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  const int without = count_frames_to_first_tick (project, 1000);

  project->levels[0].tune = tunes_add_notes (project, "cave", "T125 9ce");
  g_assert_cmpint (ABS (count_frames_to_first_tick (project, 1000) - without - 192), <, 10);
  g_assert_cmpint (count_frames_to_first_tick (project, 80), <, 190);
}

static void
test_what_it_costs (void)
{
  const KarstModules sound = KARST_MODULE (MELODY) | KARST_MODULE (MOTOR) | KARST_MODULE (MUSIC)
                             | KARST_MODULE (NOISE) | KARST_MODULE (LOADER);
  g_autoptr (KarstProject) project = karst_project_new ();

  tunes_add_notes (project, "unused", tunes_march);

  g_autoptr (KarstPack) without = karst_pack_new (project, NULL);

  g_assert_cmphex (without->link.modules & sound, ==, 0);
  g_assert_cmpint (without->banked.count, ==, 0);

  karst_project_insert_level (project, 1, NULL, NULL);
  karst_project_rename_tune (project, 0, "title", NULL);

  const KarstBudget budget = karst_budget_measure (project);
  const KarstRoom *small = &budget.machines[KARST_MODEL_48K];
  const KarstRoom *large = &budget.machines[KARST_MODEL_128K];

  g_assert_cmpint (small->fit, ==, KARST_FIT_ONE_LOAD);
  g_assert_cmpint (large->used, >, small->used);
  g_assert_cmpfloat (large->seconds, >, small->seconds);
}

/* Fuse loads the tape, and stops once the tune has got to its second note. */
static void
test_in_fuse (gconstpointer machine)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (KarstScript) demo = karst_script_parse ("1 none\n", NULL);

  project->levels[0].tune = tunes_add_notes (project, "cave", "T125 5A 9a");
  karst_project_save (project, scratch_path (scratch, "a.karst"), NULL);
  scratch_write (scratch, "keys.txt", "1 none\n", -1);
  cli (scratch, "export", "a.karst", "-o", "a.tap", "--demo", "keys.txt");

  g_autoptr (KarstPack) pack = karst_builtin_pack (project, demo, 0, NULL);
  const bool has_ay = !g_str_equal (machine, "48");
  g_autofree char *breakpoint =
      has_ay ? g_strdup_printf ("port write 0xBFFD if [z80:hl]==252 && z80:a==0")
             : g_strdup_printf ("%d if [%d]==20", ENGINE_INPUT_READ, ENGINE_TICKS);
  g_autoptr (GBytes) is_on =
      fuse_run (scratch,
                &(FuseRun){ .file = "a.tap",
                            .breakpoint = breakpoint,
                            .first = karst_link_find (&pack->link, "player_is_on"),
                            .count = 1,
                            .machine = machine },
                NULL);

  g_assert_cmpmem (g_bytes_get_data (is_on, NULL), 1, (uint8_t[]){ has_ay }, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/music/plays-frame-for-frame-and-loops", test_frame_for_frame);
  g_test_add_func ("/music/keeps-time-through-level-changes", test_level_changes);
  g_test_add_func ("/music/each-place-has-its-tune", test_each_place);
  g_test_add_func ("/music/follows-live-edits", test_live_edits);
  g_test_add_func ("/music/the-beeper-opens-a-level", test_beeper_opens_a_level);
  g_test_add_func ("/music/costs-only-when-played", test_what_it_costs);
  g_test_add_data_func ("/music/pitch-tempo-and-level/beeper", "48", test_recording);
  g_test_add_data_func ("/music/pitch-tempo-and-level/ay", "128", test_recording);
  g_test_add_data_func ("/music/in-fuse/48k", "48", test_in_fuse);
  g_test_add_data_func ("/music/in-fuse/128k", "128", test_in_fuse);
  g_test_add_data_func ("/music/in-fuse/plus2a", "plus2a", test_in_fuse);
  g_test_add_func ("/effects/take-one-channel", test_effect_takes_one_channel);
  g_test_add_func ("/effects/the-usual-are-as-released", test_usual_effects);
  g_test_add_func ("/effects/each-is-heard", test_every_effect_is_heard);
  g_test_add_func ("/effects/the-engine-sounds-in-flight", test_engine_sounds_in_flight);
  g_test_add_data_func ("/effects/are-shaped/beeper", GINT_TO_POINTER (KARST_MODEL_48K),
                        test_shaping);
  g_test_add_data_func ("/effects/are-shaped/ay", GINT_TO_POINTER (KARST_MODEL_128K), test_shaping);
  return g_test_run ();
}
