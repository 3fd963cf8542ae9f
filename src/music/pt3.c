/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/pt3.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "music/pt3-channel.h"

/* An entry of a track is any settings and commands, then a note, a rest or nothing, and then the
 * commands' arguments, last command first. Each code here is the first of its range. */
enum
{
  CODE_PATTERN_END = 0x00,
  CODE_SAMPLE_AND_SHAPE = 0x10, /* shape 0 is no envelope */
  CODE_NOISE = 0x20,
  CODE_ORNAMENT = 0x40,
  CODE_NOTE = 0x50,
  CODE_NO_ENVELOPE = 0xB0,
  CODE_ROW_GAP = 0xB1, /* and above it, the shapes from 1 */
  CODE_REST = 0xC0,    /* and the volumes from 1 */
  CODE_NOTHING = 0xD0, /* and the samples from 1 */
  CODE_ORNAMENT_AND_SAMPLE = 0xF0,
};

enum
{
  COMMAND_SLIDE = 1,
  COMMAND_SLIDE_TO_NOTE = 2,
  COMMAND_SAMPLE_STEP = 3,
  COMMAND_ORNAMENT_STEP = 4,
  COMMAND_GATE = 5,
  COMMAND_ENVELOPE_SLIDE = 8,
  COMMAND_TEMPO = 9,
};

/* A tracker writes a few. The limit keeps a damaged module quick to refuse. */
#define MAX_ENTRY_CODES 32

#define FIRST_TO_KEEP_SLIDING 6
#define FIRST_TO_SLIDE_AT_0   7

typedef struct
{
  KarstPt3Module module;
  KarstPt3Channel channels[KARST_AY_CHANNELS];
  KarstScoreFrame frame;
  KarstPt3Offsets offsets;
  KarstPt3Slide envelope_slide;
  uint16_t envelope;
  uint8_t noise;
  uint8_t tempo;
  bool is_lost; /* in a track that is not one */
} Player;

static uint8_t
take_byte (Player *player, KarstPt3Channel *channel)
{
  return karst_pt3_read_byte (&player->module, &channel->track);
}

static int16_t
take_word (Player *player, KarstPt3Channel *channel)
{
  return (int16_t) karst_pt3_read_word (&player->module, &channel->track);
}

static void
take_sample (Player *player, KarstPt3Channel *channel)
{
  channel->sample.start = karst_pt3_find_sample (&player->module, take_byte (player, channel) / 2);
}

static void
set_ornament (Player *player, KarstPt3Channel *channel, int number)
{
  channel->ornament =
      (KarstPt3Cursor){ .start = karst_pt3_find_ornament (&player->module, number) };
}

/* Its period is the one word in the format whose high byte comes first. */
static void
set_envelope (Player *player, KarstPt3Channel *channel, int shape)
{
  channel->has_envelope = shape != 0;
  channel->ornament.step = 0;
  if (shape == 0)
    return;

  const uint8_t high = take_byte (player, channel);

  player->envelope = high << 8 | take_byte (player, channel);
  player->envelope_slide = (KarstPt3Slide){ 0 };
  player->frame.registers[KARST_AY_SHAPE] = shape;
}

static void
apply_setting (Player *player, KarstPt3Channel *channel, int code)
{
  if (code >= CODE_ORNAMENT_AND_SAMPLE)
    {
      set_envelope (player, channel, 0);
      set_ornament (player, channel, code - CODE_ORNAMENT_AND_SAMPLE);
      take_sample (player, channel);
    }
  else if (code > CODE_NOTHING)
    channel->sample.start = karst_pt3_find_sample (&player->module, code - CODE_NOTHING);
  else if (code > CODE_REST)
    channel->volume = code - CODE_REST;
  else if (code > CODE_ROW_GAP)
    set_envelope (player, channel, code - CODE_ROW_GAP);
  else if (code == CODE_ROW_GAP)
    channel->row_gap = take_byte (player, channel);
  else if (code == CODE_NO_ENVELOPE)
    set_envelope (player, channel, 0);
  else if (code >= CODE_ORNAMENT)
    set_ornament (player, channel, code - CODE_ORNAMENT);
  else if (code >= CODE_NOISE)
    player->noise = code - CODE_NOISE;
  else
    {
      set_envelope (player, channel, code - CODE_SAMPLE_AND_SHAPE);
      take_sample (player, channel);
    }
}

/* Gives whether @code is one that ends an entry. */
static bool
apply_note (KarstPt3Channel *channel, int code)
{
  const bool is_note = code >= CODE_NOTE && code < CODE_NOTE + KARST_PT3_N_NOTES;

  if (is_note)
    channel->note = code - CODE_NOTE;
  if (is_note || code == CODE_REST)
    karst_pt3_channel_strike (channel, is_note);
  return is_note || code == CODE_REST || code == CODE_NOTHING;
}

static void
start_slide (Player *player, KarstPt3Channel *channel)
{
  const uint8_t period = take_byte (player, channel);

  karst_pt3_slide_start (&channel->slide, period, take_word (player, channel));
  if (period == 0 && player->module.version >= FIRST_TO_SLIDE_AT_0)
    channel->slide.frames_left = 1;
  channel->has_goal = false;
  channel->gate_left = 0;
}

/* The distance that the file gives is ignored, as it is wrong where the pattern before varies. */
static void
start_slide_to_note (Player *player, KarstPt3Channel *channel, const KarstPt3Channel *before)
{
  const uint16_t *periods = player->module.periods;
  const uint8_t period = take_byte (player, channel);

  take_word (player, channel);

  const int speed = abs (take_word (player, channel));

  channel->has_goal = true;
  channel->goal = channel->note;
  channel->note = before->note;
  channel->goal_distance = periods[channel->goal] - periods[channel->note];
  if (player->module.version >= FIRST_TO_KEEP_SLIDING)
    channel->slide.sum = before->slide.sum;
  karst_pt3_slide_start (&channel->slide, period,
                         (int16_t) (channel->goal_distance < channel->slide.sum ? -speed : speed));
  channel->gate_left = 0;
}

static void
start_gate (Player *player, KarstPt3Channel *channel)
{
  channel->gate_left = channel->gate_on = take_byte (player, channel);
  channel->gate_off = take_byte (player, channel);
  channel->slide = (KarstPt3Slide){ 0 };
}

static void
start_envelope_slide (Player *player, KarstPt3Channel *channel)
{
  const uint8_t period = take_byte (player, channel);

  karst_pt3_slide_start (&player->envelope_slide, period, take_word (player, channel));
}

static void
apply_command (Player *player, KarstPt3Channel *channel, int command, const KarstPt3Channel *before)
{
  if (command == COMMAND_SLIDE)
    start_slide (player, channel);
  else if (command == COMMAND_SLIDE_TO_NOTE)
    start_slide_to_note (player, channel, before);
  else if (command == COMMAND_SAMPLE_STEP)
    channel->sample.step = take_byte (player, channel);
  else if (command == COMMAND_ORNAMENT_STEP)
    channel->ornament.step = take_byte (player, channel);
  else if (command == COMMAND_GATE)
    start_gate (player, channel);
  else if (command == COMMAND_ENVELOPE_SLIDE)
    start_envelope_slide (player, channel);
  else if (command == COMMAND_TEMPO)
    player->tempo = take_byte (player, channel);
}

static void
read_entry (Player *player, KarstPt3Channel *channel)
{
  const KarstPt3Channel before = *channel;
  uint8_t commands[MAX_ENTRY_CODES];
  int n_commands = 0;
  bool has_ended = false;

  for (int i = 0; i < MAX_ENTRY_CODES && !has_ended; i++)
    {
      const uint8_t code = take_byte (player, channel);

      has_ended = apply_note (channel, code);
      if (code < CODE_SAMPLE_AND_SHAPE)
        commands[n_commands++] = code;
      else if (!has_ended)
        apply_setting (player, channel, code);
    }
  while (n_commands > 0)
    apply_command (player, channel, commands[--n_commands], &before);
  channel->rows_left = channel->row_gap;
  player->is_lost |= !has_ended;
}

static void
play_frame (Player *player, KarstScore *score)
{
  KarstScoreFrame *frame = &player->frame;

  frame->registers[KARST_AY_MIXER] = 0;
  player->offsets.envelope = 0;
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    karst_pt3_channel_sound (&player->channels[i], &player->module, i, frame, &player->offsets);
  frame->registers[KARST_AY_NOISE] = player->noise + player->offsets.noise;
  karst_score_frame_set_word (frame, KARST_AY_ENVELOPE,
                              player->envelope + (int8_t) player->offsets.envelope
                                  + player->envelope_slide.sum);
  karst_pt3_slide_advance (&player->envelope_slide);
  karst_score_append (score, *frame);
  frame->registers[KARST_AY_SHAPE] = KARST_SHAPE_KEPT;
}

/* The gap and the tempo count down in a byte, so 0 stands for 256. */
static void
play_row (Player *player, KarstScore *score)
{
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    if (--player->channels[i].rows_left == 0)
      read_entry (player, &player->channels[i]);

  uint8_t frames_left = player->tempo;

  do
    play_frame (player, score);
  while (--frames_left > 0);
}

static bool
is_pattern_over (Player *player)
{
  const KarstPt3Channel *first = &player->channels[0];

  return first->rows_left == 1
         && karst_pt3_read_byte (&player->module, &(size_t){ first->track }) == CODE_PATTERN_END;
}

/* @first_frame is that of this pass through the order. */
static gboolean
play_position (Player *player, int position, KarstScore *score, guint first_frame, GError **error)
{
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    player->channels[i].track = karst_pt3_find_track (&player->module, position, i);
  player->noise = 0;

  for (bool is_over = false; !is_over;)
    {
      play_row (player, score);
      is_over = is_pattern_over (player);
      if (player->module.overrun)
        return karst_fail (error, KARST_ERROR_INVALID,
                           _ ("the module is damaged: position %d needs more than the file holds"),
                           position);
      if (player->is_lost)
        return karst_fail (error, KARST_ERROR_INVALID,
                           _ ("the module is damaged: the pattern at position %d makes no sense"),
                           position);
      if (!karst_score_check_length (score->frames->len - first_frame, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
play_order (Player *player, int from, int to, KarstScore *score, guint first_frame, GError **error)
{
  for (int position = from; position < to; position++)
    if (!play_position (player, position, score, first_frame, error))
      return FALSE;
  return TRUE;
}

/* What no channel lets through may differ. */
static bool
sound_alike (const KarstScoreFrame *one, const KarstScoreFrame *other)
{
  const uint8_t *a = one->registers, *b = other->registers;
  bool are_alike = a[KARST_AY_SHAPE] == b[KARST_AY_SHAPE];

  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    {
      const int volume = a[KARST_AY_VOLUME + i], tone = KARST_AY_TONE + 2 * i;
      const int mutes = a[KARST_AY_MIXER] >> i, other_mutes = b[KARST_AY_MIXER] >> i;

      are_alike &= volume == b[KARST_AY_VOLUME + i];
      if (volume == 0)
        continue;
      are_alike &= ((mutes ^ other_mutes) & (KARST_MUTE_TONE | KARST_MUTE_NOISE)) == 0;
      are_alike &= (mutes & KARST_MUTE_TONE) || memcmp (a + tone, b + tone, 2) == 0;
      are_alike &= (mutes & KARST_MUTE_NOISE) || a[KARST_AY_NOISE] == b[KARST_AY_NOISE];
      are_alike &= volume <= KARST_MAX_VOLUME
                   || memcmp (a + KARST_AY_ENVELOPE, b + KARST_AY_ENVELOPE, 2) == 0;
    }
  return are_alike;
}

/* Notes and settings carry over from the tune's end, so its loop may begin differently the second
 * time round. @score has both, the second from frame @again; it need go on only until they agree.
 */
static void
close_loop (KarstScore *score, guint again)
{
  const guint length = again - score->loop;
  guint end = score->frames->len;

  if (end - again != length)
    {
      score->loop = again;
      return;
    }
  while (end > again
         && sound_alike (karst_score_get_frame (score, end - 1),
                         karst_score_get_frame (score, end - 1 - length)))
    end--;
  g_array_set_size (score->frames, end);
  score->loop = end - length;
}

static void
start (Player *player)
{
  player->tempo = player->module.tempo;
  player->frame.registers[KARST_AY_SHAPE] = KARST_SHAPE_KEPT;
  for (int i = 0; i < KARST_AY_CHANNELS; i++)
    player->channels[i] = (KarstPt3Channel){
      .row_gap = 1,
      .rows_left = 1,
      .volume = KARST_MAX_VOLUME,
      .sample.start = karst_pt3_find_sample (&player->module, 1),
      .ornament.start = karst_pt3_find_ornament (&player->module, 0),
    };
}

KarstScore *
karst_pt3_read (const uint8_t *data, size_t size, GError **error)
{
  g_autoptr (KarstScore) score = karst_score_new ();
  Player player = { 0 };

  if (!karst_pt3_module_open (&player.module, data, size, error))
    return NULL;

  const int loop = player.module.loop_position, end = player.module.n_positions;

  start (&player);
  if (!play_order (&player, 0, loop, score, 0, error))
    return NULL;
  score->loop = score->frames->len;
  if (!play_order (&player, loop, end, score, 0, error))
    return NULL;

  const guint again = score->frames->len;

  if (!play_order (&player, loop, end, score, again, error))
    return NULL;
  close_loop (score, again);
  return g_steal_pointer (&score);
}
