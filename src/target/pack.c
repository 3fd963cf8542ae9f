/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/pack.h"

#include <string.h>

#include "model/tunes.h"
#include "rules/game.h"
#include "target/demo.h"
#include "target/frames.h"
#include "target/lettering.h"
#include "target/sounds.h"
#include "target/squeeze.h"
#include "z80/engine-image.h"
#include "z80/memory.h"

G_STATIC_ASSERT (FIRST_LEVEL_FILE + KARST_MAX_LEVELS <= TITLE_FILE && ENDING_FILE < MAX_FILES);
G_STATIC_ASSERT (KARST_MAX_PACKED_TUNE == KARST_BANK_SIZE - CHECKSUM_SIZE - sizeof (uint16_t));

/* Those that a 48K lacks. */
static const uint8_t spare_banks[] = { 1, 3, 4, 6, 7 };

static const Storage on_tape = { .home = HOME_TAPE };

/* Lays @data below what is resident already, and gives its address. Once the game is too big, it
 * is only counted. */
static uint16_t
add (KarstPack *pack, const void *data, size_t size, KarstShareKind kind, int index)
{
  pack->lowest -= (int) size;
  karst_shares_add (&pack->resident, (KarstShare){ kind, index, (int) size });
  if (pack->lowest >= pack->floor && size > 0)
    memcpy (&pack->memory[pack->lowest], data, size);
  return pack->lowest;
}

static Storage
add_resident (KarstPack *pack, const GByteArray *bytes, KarstShareKind kind, int index)
{
  return (Storage){ .address = add (pack, bytes->data, bytes->len, kind, index),
                    .home = HOME_RESIDENT };
}

/* In the first bank that has room. */
static Storage
add_banked (KarstPack *pack, const GByteArray *bytes, KarstShareKind kind, int index)
{
  const uint16_t length = bytes->len;
  const int size = (int) sizeof length + length;

  for (size_t i = 0; i < G_N_ELEMENTS (spare_banks); i++)
    {
      const uint8_t bank = spare_banks[i];
      const int used = MAX (pack->bank_used[bank], CHECKSUM_SIZE) + size;

      if (used <= KARST_BANK_SIZE)
        {
          uint8_t *to = &pack->memory[karst_location (bank, MEMORY_END - used)];

          memcpy (to, &length, sizeof length);
          memcpy (to + sizeof length, bytes->data, length);
          pack->bank_used[bank] = used;
          pack->launch.empty_banks |= 1 << bank;
          karst_shares_add (&pack->banked, (KarstShare){ kind, index, size });
          return (Storage){ .address = MEMORY_END - used, .home = bank };
        }
    }
  return on_tape;
}

static void
add_code (KarstPack *pack, const GByteArray *menu_cards)
{
  const KarstLink *link = &pack->link;
  const KarstModules resident = link->modules & ~karst_link_get_menu (link);
  g_autoptr (GByteArray) menu = g_byte_array_new ();
  int buffers = MEMORY_END - link->lowest + pack->floor - LOADABLE_AT;

  karst_link_write (link, link->modules, pack->memory);
  for (int i = 0; i < ENGINE_N_MODULES; i++)
    if (resident >> i & 1)
      {
        karst_shares_add (&pack->resident,
                          (KarstShare){ KARST_SHARE_CODE, i, karst_engine_modules[i].size });
        buffers -= karst_engine_modules[i].size;
      }
  karst_shares_add (&pack->resident, (KarstShare){ KARST_SHARE_BUFFERS, 0, buffers });

  pack->lowest = link->lowest;
  karst_squeeze (menu, &pack->memory[STAGE_AT], link->menu_size);
  karst_squeeze (menu, menu_cards->data, menu_cards->len);
  pack->cartridge.menu = add (pack, menu->data, menu->len, KARST_SHARE_MENU, 0);
  pack->cartridge.menu_cards = STAGE_AT + link->menu_size;
  g_assert (pack->cartridge.menu_cards + menu_cards->len <= VIEW_AT);
}

static void
add_words (KarstPack *pack, const KarstProject *project, const KarstLettering *lettering)
{
  Cartridge *cartridge = &pack->cartridge;

  cartridge->cards = add_resident (pack, lettering->set.cards, KARST_SHARE_WORDS, 0).address;
  cartridge->glyphs = add_resident (pack, lettering->glyphs, KARST_SHARE_WORDS, 0).address;
  cartridge->glyph_numbers = add_resident (pack, lettering->numbers, KARST_SHARE_WORDS, 0).address
                             - lettering->lowest_code;
  cartridge->scheme = karst_lettering_get_scheme (project);
  memcpy (pack->launch.keys, project->keys.keys, sizeof pack->launch.keys);
}

static void
add_sprites (KarstPack *pack, const KarstArt *art)
{
  karst_frames_get_sprites (&pack->cartridge.sprites, art);
  if (pack->link.modules & KARST_MODULE (PILOT))
    {
      PilotFrames frames;

      karst_frames_get_pilot (&frames, art);
      pack->cartridge.pilot_frames = add (pack, &frames, sizeof frames, KARST_SHARE_SPRITES, 0);
    }
}

static void
add_things (KarstPack *pack, const KarstArt *art)
{
  const KarstModules pictured = KARST_MODULE (PICKUPS) | KARST_MODULE (SWITCHES)
                                | KARST_MODULE (DOORS) | KARST_MODULE (CHECKPOINTS)
                                | KARST_MODULE (SIGNS);
  ThingLooks looks;

  if (!(pack->link.modules & pictured))
    return;
  karst_frames_get_things (&looks, art);
  pack->cartridge.thing_looks = add (pack, &looks, sizeof looks, KARST_SHARE_SPRITES, 0);
}

static void
add_enemies (KarstPack *pack, const KarstArt *art)
{
  EnemyLook looks[KARST_MAX_ENEMY_TYPES] = { 0 };
  int n_looks = 0;

  for (int type = 0; type < art->n_enemy_types; type++)
    if (pack->cargo.enemy_types >> type & 1)
      {
        g_autoptr (GByteArray) bytes = g_byte_array_new ();

        looks[type] = karst_frames_append_enemy (bytes, &art->enemy_types[type]);

        const uint16_t address = add (pack, bytes->data, bytes->len, KARST_SHARE_ENEMIES, 0);

        looks[type].frames[0] += address;
        looks[type].frames[1] += address;
        n_looks = type + 1;
      }
  pack->cartridge.enemy_looks = add (pack, looks, n_looks * sizeof *looks, KARST_SHARE_ENEMIES, 0);
}

static void
add_decor (KarstPack *pack, const KarstArt *art)
{
  uint16_t addresses[KARST_MAX_DECOR_TYPES] = { 0 };
  int n_addresses = 0;

  for (int type = 0; type < KARST_MAX_DECOR_TYPES; type++)
    if (pack->cargo.decor_frames[type] > 0)
      {
        g_autoptr (GByteArray) bytes = g_byte_array_new ();

        karst_frames_append_decor (bytes, &art->decor_types[type]);
        addresses[type] = add (pack, bytes->data, bytes->len, KARST_SHARE_DECOR, 0);
        n_addresses = type + 1;
      }
  pack->cartridge.decor_frames =
      add (pack, addresses, n_addresses * sizeof *addresses, KARST_SHARE_DECOR, 0);
}

static void
add_demo (KarstPack *pack, const KarstScript *demo, int level)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  karst_demo_append_steps (bytes, demo, G_MAXUINT);
  pack->cartridge.demo = add (pack, bytes->data, bytes->len, KARST_SHARE_DEMO, 0);
  pack->launch.mode = LAUNCH_DEMO;
  pack->launch.level = level;
  pack->launch.scroll = demo->scroll;
  pack->launch.altitude = demo->has_start ? demo->altitude : AT_START;
}

static void
add_effects (KarstPack *pack, const KarstProject *project)
{
  g_autoptr (GByteArray) list = karst_sounds_list_effects (project);
  const SoundEffect motor = karst_sounds_get_effect (project, KARST_ENGINE_SOUND);

  pack->cartridge.effects = add (pack, list->data, list->len, KARST_SHARE_EFFECTS, 0);
  if (pack->link.modules & KARST_MODULE (MOTOR))
    pack->cartridge.motor = add (pack, &motor, sizeof motor, KARST_SHARE_EFFECTS, 0);
}

static Cue
add_tune (KarstPack *pack, const KarstTune *tune)
{
  g_autoptr (KarstPackedTune) packed = karst_tune_pack (tune);

  if (packed->error != NULL)
    return (Cue){ 0 };

  const Storage place = add_banked (pack, packed->phrases.bytes, KARST_SHARE_MUSIC, 0);

  if (place.home == HOME_TAPE)
    {
      pack->music_excess += (int) packed->phrases.bytes->len;
      return (Cue){ 0 };
    }

  Cue cue = { .tune = place.address + sizeof (uint16_t), .bank = place.home };

  karst_phrases_place (&packed->phrases, cue.tune,
                       &pack->memory[karst_location (cue.bank, cue.tune)]);
  if (packed->melody != NULL)
    cue.melody = add (pack, g_bytes_get_data (packed->melody, NULL),
                      g_bytes_get_size (packed->melody), KARST_SHARE_MELODIES, 0);
  return cue;
}

static void
add_music (KarstPack *pack, const KarstProject *project)
{
  const int n_cues = CUE_FIRST_LEVEL + pack->cargo.n_levels;
  Cue tunes[KARST_MAX_TUNES] = { 0 }, cues[KARST_MAX_CUES] = { 0 };

  if (!karst_sounds_have_music (project))
    return;
  for (int i = 0; i < project->n_tunes; i++)
    if (karst_project_plays_tune (project, i))
      tunes[i] = add_tune (pack, &project->tunes[i]);
  for (int i = 0; i < n_cues; i++)
    {
      const int tune = karst_sounds_find_tune (project, i);

      if (tune != KARST_NO_TUNE)
        cues[i] = tunes[tune];
    }
  pack->cartridge.cues = add (pack, cues, n_cues * sizeof *cues, KARST_SHARE_MUSIC, 0);
  memcpy (pack->bank_music, pack->bank_used, sizeof pack->bank_music);
}

static void
add_attraction (KarstPack *pack, const KarstProject *project)
{
  g_autoptr (GByteArray) bytes = karst_demo_get_attraction (project);

  if (bytes->len > 0 && pack->cargo.only == KARST_ALL_LEVELS)
    pack->cartridge.attraction = add_resident (pack, bytes, KARST_SHARE_DEMO, 0).address;
}

/* The title screen shows the first level, and every game needs it, so it stays if it can. */
static bool
stays_resident (const KarstPack *pack, int index)
{
  const KarstCargo *cargo = &pack->cargo;
  const guint size = cargo->levels[index]->len + cargo->tile_sets[cargo->set_of_level[index]]->len;

  return !pack->cartridge.is_by_level || cargo->only == index
         || (index == 0 && pack->lowest - (int) size >= pack->floor);
}

static void
add_levels (KarstPack *pack)
{
  const KarstCargo *cargo = &pack->cargo;
  const size_t table_size = cargo->n_levels * sizeof (Whereabouts);
  Storage sets[KARST_MAX_TILE_SETS];

  for (int set = 0; set < KARST_MAX_TILE_SETS; set++)
    sets[set] = on_tape;
  pack->cartridge.levels = add (pack, pack->whereabouts, table_size, KARST_SHARE_BUFFERS, 0);

  for (int i = 0; i < cargo->n_levels; i++)
    {
      if (cargo->levels[i] == NULL)
        continue;

      const int set = cargo->set_of_level[i];
      Storage (*add_to) (KarstPack *, const GByteArray *, KarstShareKind, int) =
          stays_resident (pack, i) ? add_resident : add_banked;

      if (sets[set].home == HOME_TAPE)
        sets[set] = add_to (pack, cargo->tile_sets[set], KARST_SHARE_TILE_SET, set);

      const Storage level = sets[set].home == HOME_TAPE
                                ? on_tape
                                : add_to (pack, cargo->levels[i], KARST_SHARE_LEVEL, i);

      pack->whereabouts[i] =
          (Whereabouts){ sets[set].address, level.address, sets[set].home, level.home };
    }
  if (pack->lowest >= pack->floor)
    memcpy (&pack->memory[pack->cartridge.levels], pack->whereabouts, table_size);
}

/* They take what room the levels leave. Gives whether they are all resident. */
static bool
add_pictures (KarstPack *pack)
{
  bool all_fit = true;

  for (int i = 0; i < N_SCREEN_PICTURES; i++)
    {
      const GByteArray *bytes = pack->cargo.pictures[i];
      Storage *place = &pack->cartridge.pictures[i];

      if (bytes == NULL)
        continue;
      if (pack->lowest - (int) bytes->len >= pack->floor)
        *place = add_resident (pack, bytes, KARST_SHARE_PICTURE, KARST_SCREEN_OF_PICTURE (i));
      else if (pack->link.modules & KARST_MODULE (LOADER))
        *place = add_banked (pack, bytes, KARST_SHARE_PICTURE, KARST_SCREEN_OF_PICTURE (i));
      else
        *place = on_tape;
      all_fit &= place->home == HOME_RESIDENT;
    }
  return all_fit;
}

/* Of all that a level's file counts on, so that a level exported later still loads if it can. */
static uint16_t
make_stamp (const KarstPack *pack, const char *title, const GByteArray *glyph_numbers)
{
  const EngineModule *core = &karst_engine_modules[ENGINE_MODULE_CORE];
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  uint8_t digest[16];
  size_t size = sizeof digest;

  g_checksum_update (sum, core->code, core->code_size);
  g_checksum_update (sum, (const uint8_t *) title, -1);
  g_checksum_update (sum, glyph_numbers->data, glyph_numbers->len);
  g_checksum_update (sum, (const uint8_t *) &pack->link.modules, sizeof pack->link.modules);
  g_checksum_update (sum, (const uint8_t *) &pack->floor, sizeof pack->floor);
  g_checksum_update (sum, pack->cargo.decor_frames, sizeof pack->cargo.decor_frames);
  g_checksum_update (sum, (const uint8_t *) &pack->cartridge.annex, sizeof pack->cartridge.annex);
  g_checksum_update (sum, (const uint8_t *) &pack->cargo.enemy_types,
                     sizeof pack->cargo.enemy_types);
  g_checksum_get_digest (sum, digest, &size);
  return (digest[0] | digest[1] << 8) % (USUAL_TAG - MAX_FILES);
}

/* Takes over @cargo. */
static KarstPack *
lay_out (const KarstProject *project, const KarstPackOptions *options, const KarstCargo *cargo,
         KarstModules modules, bool is_by_level)
{
  KarstPack *pack = g_new0 (KarstPack, 1);
  Cartridge *cartridge = &pack->cartridge;
  g_auto (KarstLettering) lettering = { 0 };

  pack->cargo = *cargo;
  cartridge->is_by_level = is_by_level;
  pack->link = karst_link (modules);
  pack->launch.modules = pack->link.modules;
  /* A little to spare keeps the stamp the same through most edits of a cover. */
  cartridge->annex =
      COVER_AT + (is_by_level ? WHOLE_PAGES (cargo->tables_size) : cargo->tables_size);
  pack->floor =
      cartridge->annex + (is_by_level ? WHOLE_PAGES (cargo->annex_size) : cargo->annex_size);
  karst_lettering_init (&lettering, project, cargo, modules);

  add_code (pack, lettering.set.menu_cards);
  add_words (pack, project, &lettering);
  add_sprites (pack, &project->art);
  add_things (pack, &project->art);
  add_enemies (pack, &project->art);
  add_decor (pack, &project->art);
  add_effects (pack, project);
  add_music (pack, project);
  if (options->demo != NULL)
    add_demo (pack, options->demo, options->demo_level);
  add_attraction (pack, project);
  add_levels (pack);
  pack->has_all_pictures = add_pictures (pack);
  if (modules & KARST_MODULE (LOADER))
    cartridge->stamp = make_stamp (pack, project->title, lettering.numbers);
  return pack;
}

/* A picture goes into a bank, if the loader's own room does not cost the game its one load. */
static KarstPack *
try_with_loader (KarstPack *pack, const KarstProject *project, const KarstPackOptions *options)
{
  KarstPack *other =
      lay_out (project, options, &pack->cargo, pack->link.modules | KARST_MODULE (LOADER), false);
  const bool fits = other->lowest >= other->floor;

  g_free (fits ? pack : other);
  return fits ? other : pack;
}

KarstPack *
karst_pack_new (const KarstProject *project, const KarstPackOptions *options)
{
  static const KarstPackOptions released = { .only = KARST_ALL_LEVELS };
  KarstCargo cargo;

  if (options == NULL)
    options = &released;
  karst_cargo_init (&cargo, project, options->only);

  const KarstModules modules = cargo.modules | options->modules;
  KarstPack *pack = lay_out (project, options, &cargo, modules, false);
  const int excess = pack->floor - pack->lowest;

  if (excess > 0)
    {
      g_free (pack);
      pack = lay_out (project, options, &cargo, modules | KARST_MODULE (LOADER), true);
      pack->excess = excess;
    }
  else if (!pack->has_all_pictures && !(modules & KARST_MODULE (LOADER)))
    pack = try_with_loader (pack, project, options);
  return pack;
}

void
karst_pack_free (KarstPack *pack)
{
  karst_cargo_clear (&pack->cargo);
  g_free (pack);
}

void
karst_pack_install (const KarstPack *pack, KarstMachineState *state)
{
  uint8_t *memory = state->memory;
  Launch launch = pack->launch;

  memcpy (&memory[pack->lowest], &pack->memory[pack->lowest], pack->link.end - pack->lowest);
  if (state->model == KARST_MODEL_128K)
    {
      memcpy (&memory[KARST_MEMORY_SIZE], &pack->memory[KARST_MEMORY_SIZE],
              KARST_EDITOR_ROM - KARST_MEMORY_SIZE);
      launch.empty_banks = 0;
      state->paging = KARST_PAGING_BASIC;
    }
  memcpy (&memory[ENGINE_CARTRIDGE], &pack->cartridge, sizeof pack->cartridge);
  memcpy (&memory[ENGINE_LAUNCH], &launch, sizeof launch);
  state->cpu = (KarstCpu){ .pc = ENGINE_START, .sp = LOADABLE_AT - 1, .im = 1 };
}
