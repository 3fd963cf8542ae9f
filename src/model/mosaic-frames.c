/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/mosaic-frames.h"

/* Lists the pictures that take part, and gives each the mosaic's number of frames. If none would,
 * the first does, which can then say why it cannot. */
static int
line_up (const KarstMosaic *mosaic, KarstArt *art, int frame, bool with_still,
         KarstPictureRef refs[KARST_TILES])
{
  const int n_frames = karst_mosaic_shape (mosaic, art).n_frames;
  int indices[KARST_TILES], count = 0;
  const int n_pictures = karst_mosaic_list (mosaic, indices);

  for (int i = 0; i < n_pictures; i++)
    {
      const KarstPictureRef ref = { mosaic->bank, indices[i], frame, mosaic->tile_set };
      const bool is_air = ref.bank == KARST_BANK_TILES && ref.index == 0;

      if (!is_air && (with_still || karst_picture_shape (art, ref).n_frames > 1))
        {
          karst_picture_repeat_frames (art, ref, n_frames);
          refs[count++] = ref;
        }
    }
  if (count == 0)
    refs[count++] = karst_mosaic_ref (mosaic, frame);
  return count;
}

gboolean
karst_mosaic_duplicate_frame (const KarstMosaic *mosaic, KarstArt *art, int frame, GError **error)
{
  const int n_frames = karst_mosaic_shape (mosaic, art).n_frames;
  KarstPictureRef refs[KARST_TILES];

  if (!karst_bank_check_room_for_frame (mosaic->bank, n_frames, error))
    return FALSE;

  const int count = line_up (mosaic, art, frame, true, refs);

  for (int i = 0; i < count; i++)
    if (!karst_picture_duplicate_frame (art, refs[i], error))
      return FALSE;
  return TRUE;
}

gboolean
karst_mosaic_remove_frame (const KarstMosaic *mosaic, KarstArt *art, int frame, GError **error)
{
  KarstPictureRef refs[KARST_TILES];
  const int count = line_up (mosaic, art, frame, false, refs);

  for (int i = 0; i < count; i++)
    if (!karst_picture_remove_frame (art, refs[i], error))
      return FALSE;
  return TRUE;
}

void
karst_mosaic_swap_frames (const KarstMosaic *mosaic, KarstArt *art, int frame, int other_frame)
{
  KarstPictureRef refs[KARST_TILES];
  const int count = line_up (mosaic, art, frame, false, refs);

  for (int i = 0; i < count; i++)
    karst_picture_swap_frames (art, refs[i], other_frame);
}
