/* SPDX-License-Identifier: MIT */

/* Animated tiles. Each takes its frame as its picture, and the pass redraws the cells that show it.
 */

#include "z80/engine.h"

static uint8_t shown_beat;

static const Animations *
find_animations (void)
{
  return (const Animations *) at_address (stage.animations);
}

void
animation_set_frames (void)
{
  static uint8_t shown[MAX_TILE_FRAMES + 1], skipped[MAX_TILE_FRAMES + 1];
  const uint8_t *record;

  if (!stage.animations)
    return;
  shown_beat = BEAT_NOW;
  for (uint8_t n = 2; n <= MAX_TILE_FRAMES; n++)
    {
      shown[n] = frame_now (n) * CELL_SIZE;
      skipped[n] = n * CELL_SIZE;
    }

  record = find_animations ()->records;
  for (uint8_t tile; (tile = *record++) != 0;)
    {
      const uint8_t n_frames = *record++;

      picture_set (tile, record + shown[n_frames]);
      record += skipped[n_frames];
    }
}

void
animation_update (void)
{
  const uint8_t *row;

  if (!stage.animations || shown_beat == BEAT_NOW)
    return;
  animation_set_frames ();
  animated_tiles = find_animations ()->is_animated;
  row = find_animations ()->chores;
  for (uint8_t *chores = view_chores; chores != view_chores + CAVE_ROWS; chores++)
    *chores |= *row++;
  view_has_chores = true;
}
