/* SPDX-License-Identifier: MIT */

/* Unpacking a level into the stage. */

#include "z80/engine.h"

const uint8_t *level_story;

const Whereabouts *
level_find (uint8_t level)
{
  return (const Whereabouts *) at_address (cartridge.levels) + level;
}

bool
level_is_resident (uint8_t level)
{
  return level_find (level)->level_home == HOME_RESIDENT;
}

/* The tiles are there already. */
void
level_unpack (const uint8_t *packed)
{
  packed = unpack (unpack (packed, (void *) at_address (cartridge.annex)), &cover_tables);
  for (uint8_t count = *packed++; count; count--)
    {
      const uint8_t picture = *packed;

      packed = picture_set (picture, packed + 1);
      stage.picture_colours[picture] = *packed++;
    }
  level_story = unpack (unpack_map (packed), (uint8_t *) &stage + AFTER_MAP);

  for (uint8_t *colour = stage.picture_colours; colour != stage.picture_colours + N_PICTURES;
       colour++)
    *colour = *colour ? *colour & ~OWN_COLOUR : stage.colour;
}

/* A play-test stops here, and delivers what a tape would. */
void
level_request (uint8_t level)
{
  loader_fetch (level);
}

void
level_load (uint8_t level)
{
  const Whereabouts *where = level_find (level);

  if (where->level_home == HOME_RESIDENT)
    {
      unpack (at_address (where->tiles), stage.pictures);
      level_unpack (at_address (where->level));
    }
  else
    level_request (level);
}
