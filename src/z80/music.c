/* SPDX-License-Identifier: MIT */

/* Which tune plays when: on the AY once a 128K has loaded its banks, and otherwise on the beeper.
 */

#include "z80/engine.h"

/* Longer than a tick, so that a late one leaves no gap. An effect then ends by itself. */
#define EFFECT_FRAMES 3

#define MUTE_NOISE_C 0x20

static const Cue no_tune = { 0 };
static uint16_t playing; /* the tune's address */

static const Cue *
find_cue (uint8_t number)
{
  return cartridge.cues ? (const Cue *) at_address (cartridge.cues) + number : &no_tune;
}

/* A tune that is playing already goes on. The interrupt leaves the streams alone without a bank. */
static void
play (const Cue *cue)
{
  melody_start ((const MelodyNote *) at_address (cue->melody));
  if (cartridge.cues && !launch.empty_banks)
    player_is_on = true;
  if (cue->bank == player_bank && cue->tune == playing)
    return;

  player_bank = 0;
  player_rewind (playing = cue->tune);
  player_bank = cue->bank;
}

bool
music_start (uint8_t cue)
{
  play (find_cue (cue));
  return player_bank;
}

void
music_stop (void)
{
  play (&no_tune);
}

void
music_follow_level (void)
{
  music_start (CUE_FIRST_LEVEL + game.level);
}

/* A key that was held at the start must be let go before it counts. */
void
music_introduce_level (void)
{
  if (player_is_on || launch.mode != LAUNCH_TITLE)
    return;
  for (uint8_t held = UINT8_MAX; melody_continue ();)
    {
      const uint8_t keys = keyboard_read ();

      if (keys & ~held)
        break;
      held = keys;
    }
}

void
music_wait (void)
{
  if (player_is_on || !melody_continue ())
    tick_wait ();
}

void
music_end_game (void)
{
  if (game.mode == MODE_WON)
    music_start (CUE_ENDING);
  else
    music_stop ();
}

/* The AY counts half a wave in units of 16 T, so the pitch is the beeper's. */
bool
music_play_effect (const SoundEffect *effect)
{
  if (!player_is_on)
    return false;
  player_effect_tone = effect->period * (BEEP_UNIT_TSTATES / 16) + BEEP_EXTRA_TSTATES / 16;
  player_effect_noise = effect->noise;
  player_effect_mutes = effect->noise ? 0 : MUTE_NOISE_C;
  player_effect_volume = effect->volume;
  player_effect_frames = EFFECT_FRAMES;
  return true;
}
