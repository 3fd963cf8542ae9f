/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/pack.h"

#include <glib/gi18n.h>
#include <lz4hc.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "z80/engine-image.h"

/* Takes @bytes below what is there already, and gives their address. Once the game is too big,
 * they are only counted. */
static uint16_t
add (KarstPack *pack, const GByteArray *bytes, int *account)
{
  pack->lowest -= (int) bytes->len;
  *account += (int) bytes->len;
  if (pack->lowest > KARST_BUILTIN_CLEAR)
    memcpy (&pack->memory[pack->lowest], bytes->data, bytes->len);
  return pack->lowest;
}

static GByteArray *
compress (const void *data, int size)
{
  char block[2 + LZ4_COMPRESSBOUND (sizeof (Stage))];
  const int length =
      LZ4_compress_HC (data, block + 2, size, sizeof block - 2, LZ4HC_CLEVEL_OPT_MIN);

  block[0] = (char) (length & 0xFF);
  block[1] = (char) (length >> 8);
  return g_byte_array_append (g_byte_array_new (), (const uint8_t *) block, 2 + length);
}

static void
append_strips (GByteArray *bytes, const KarstBitmap *frame, int width, int height)
{
  for (int strip = 0; strip < width / CELL_SIZE; strip++)
    for (int line = 0; line < height; line++)
      g_byte_array_append (bytes, &frame->lines[line][strip], 1);
}

static void
set_sprites (Sprites *sprites, const KarstArt *art)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (int kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);

      for (int i = 0; i < shape->n_frames; i++)
        append_strips (bytes, &art->sprites[kind].frames[i], shape->width, shape->height);
    }
  for (int pose = 0; pose < N_POSES; pose++)
    {
      const KarstBitmap leftward = karst_bitmap_flip_x (
          &art->sprites[KARST_SPRITE_PILOT].frames[pose], KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);

      append_strips (bytes, &leftward, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
    }
  g_assert (bytes->len == sizeof *sprites);
  memcpy (sprites, bytes->data, sizeof *sprites);
}

static void
add_decor (KarstPack *pack, const KarstLevel *level, const KarstArt *art)
{
  for (int i = 0; i < level->n_decor; i++)
    {
      const int type = level->decor[i].type;
      g_autoptr (GByteArray) bytes = g_byte_array_new ();

      if (type >= art->n_decor_types || pack->decor_frames[type] != 0)
        continue;
      for (int frame = 0; frame < art->decor_types[type].n_frames; frame++)
        append_strips (bytes, &art->decor_types[type].frames[frame], KARST_BITMAP_SIZE,
                       KARST_BITMAP_SIZE);
      pack->decor_frames[type] = add (pack, bytes, &pack->budget.shared);
    }
}

static void
add_tiles (KarstPack *pack, const KarstTileSet *set)
{
  uint8_t pictures[CELL_SIZE][N_PICTURES];

  for (int tile = 0; tile < KARST_TILES; tile++)
    for (int line = 0; line < CELL_SIZE; line++)
      pictures[line][tile] = pack->tiles[tile] ? set->tiles[tile][line] : 0;

  g_autoptr (GByteArray) bytes = compress (pictures, sizeof pictures);

  pack->cartridge.tiles = add (pack, bytes, &pack->budget.shared);
}

static void
add_level (KarstPack *pack, const KarstProject *project, int index)
{
  KarstStage level;

  karst_pack_get_stage (pack, project, index, &level);

  g_autoptr (GByteArray) bytes = compress ((uint8_t *) &level.stage + offsetof (Stage, cover_cells),
                                           sizeof (Stage) - offsetof (Stage, cover_cells));
  const guint count_at = bytes->len;

  g_byte_array_append (bytes, &(uint8_t){ 0 }, 1);
  for (int number = 0; number < N_PICTURES; number++)
    if (level.is_cover[number])
      {
        bytes->data[count_at]++;
        g_byte_array_append (bytes, &(uint8_t){ number }, 1);
        for (int line = 0; line < CELL_SIZE; line++)
          g_byte_array_append (bytes, &level.stage.pictures[line][number], 1);
      }
  pack->cartridge.levels[index] = add (pack, bytes, &pack->budget.levels[index]);
}

static void
add_demo (KarstPack *pack, const GByteArray *keys)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (guint i = 0; i < keys->len;)
    {
      uint8_t step[] = { 0, keys->data[i] };

      for (; i < keys->len && keys->data[i] == step[1] && step[0] < UINT8_MAX; i++)
        step[0]++;
      g_byte_array_append (bytes, step, sizeof step);
    }
  g_byte_array_append (bytes, &(uint8_t){ 0 }, 1);
  pack->cartridge.demo = add (pack, bytes, &pack->budget.shared);
}

static bool
has_level (const KarstPack *pack, int index)
{
  return pack->only == KARST_ALL_LEVELS || pack->only == index;
}

KarstPack *
karst_pack_new (const KarstProject *project, int only, const KarstScript *demo)
{
  KarstPack *pack = g_new0 (KarstPack, 1);
  Cartridge *cartridge = &pack->cartridge;
  KarstBudget *budget = &pack->budget;

  pack->only = only;
  pack->lowest = ENGINE_CARTRIDGE;
  budget->capacity = KARST_MEMORY_SIZE - (KARST_BUILTIN_CLEAR + 1);
  budget->engine = KARST_MEMORY_SIZE - ENGINE_START;
  budget->shared = sizeof *cartridge;

  karst_text_to_capitals (cartridge->title, sizeof cartridge->title, project->title);
  karst_text_to_capitals (cartridge->author, sizeof cartridge->author, project->author);
  set_sprites (&cartridge->sprites, &project->art);
  for (int i = 0; i < project->n_levels; i++)
    if (has_level (pack, i))
      {
        karst_stage_mark_tiles (&project->levels[i], pack->tiles);
        add_decor (pack, &project->levels[i], &project->art);
      }
  add_tiles (pack, &project->art.tile_sets[0]);
  for (int i = 0; i < project->n_levels; i++)
    if (has_level (pack, i))
      add_level (pack, project, i);
  if (demo != NULL)
    add_demo (pack, demo->keys);

  budget->used = KARST_MEMORY_SIZE - pack->lowest;
  budget->free = budget->capacity - budget->used;
  return pack;
}

void
karst_pack_get_stage (const KarstPack *pack, const KarstProject *project, int index,
                      KarstStage *stage)
{
  karst_stage_init (stage, project, index, pack->tiles);
  for (int i = 0; i < stage->stage.n_decor; i++)
    stage->stage.decor[i].frames = pack->decor_frames[stage->stage.decor[i].frames];
  stage->stage.level.is_last |= pack->only == index;
}

gboolean
karst_pack_check_pictures (const KarstProject *project, int index, GError **error)
{
  const bool tiles[KARST_TILES] = { false };
  KarstStage level;

  karst_stage_init (&level, project, index, tiles);
  if (level.n_pictures > N_PICTURES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("level %d shows %d different 8×8 pictures, cover included; the limit "
                          "is %d"),
                       index + 1, level.n_pictures, N_PICTURES);
  if (level.n_quads > N_QUADS)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("level %d shows %d different overlay pieces, counting flips; the limit "
                          "is %d"),
                       index + 1, level.n_quads - 1, N_QUADS - 1);
  return TRUE;
}

gboolean
karst_pack_check (const KarstPack *pack, const KarstProject *project, GError **error)
{
  const KarstBudget *budget = &pack->budget;
  g_autoptr (GString) shares = g_string_new (NULL);

  for (int i = 0; i < project->n_levels; i++)
    if (has_level (pack, i))
      {
        if (!karst_pack_check_pictures (project, i, error))
          return FALSE;
        g_string_append (shares, ", ");
        g_string_append_printf (shares, _ ("level %d takes %d"), i + 1, budget->levels[i]);
      }
  if (budget->free < 0)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the game is %d bytes too big for 48K: the engine takes %d, the art "
                          "takes %d%s. Remove a level, or make one plainer"),
                       -budget->free, budget->engine, budget->shared, shares->str);
  return TRUE;
}

int
karst_pack_install (const KarstPack *pack, uint8_t memory[KARST_MEMORY_SIZE])
{
  memcpy (&memory[pack->lowest], &pack->memory[pack->lowest], ENGINE_CARTRIDGE - pack->lowest);
  memcpy (&memory[ENGINE_CARTRIDGE], &pack->cartridge, sizeof pack->cartridge);
  memcpy (&memory[ENGINE_START], karst_engine_code, sizeof karst_engine_code);
  return ENGINE_START + sizeof karst_engine_code;
}

KarstBudget
karst_pack_measure (const KarstProject *project)
{
  g_autoptr (KarstPack) pack = karst_pack_new (project, KARST_ALL_LEVELS, NULL);

  return pack->budget;
}
