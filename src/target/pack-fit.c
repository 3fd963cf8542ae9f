/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Which machines a pack fits, and why not. */

#include "target/pack.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "z80/memory.h"

gboolean
karst_pack_check (const KarstPack *pack, GError **error)
{
  const KarstCargo *cargo = &pack->cargo;
  const int limit = MEMORY_END - LANDING_AT - CHECKSUM_SIZE;

  if (pack->music_excess > 0)
    return karst_fail (
        error, KARST_ERROR_LIMIT,
        _ ("the banks of a 128K have no room for %d bytes of the music; use fewer or "
           "shorter tunes"),
        pack->music_excess);
  if (pack->lowest < pack->floor)
    {
      g_autofree char *largest = karst_shares_list_largest (&pack->resident);

      return karst_fail (error, KARST_ERROR_LIMIT,
                         _ ("the game is %d bytes too big, even with its levels left on the tape. "
                            "Its largest parts, in bytes: %s"),
                         pack->floor - pack->lowest, largest);
    }
  for (int i = 0; i < cargo->n_levels; i++)
    if (pack->whereabouts[i].level_home != HOME_RESIDENT)
      {
        const int size = cargo->levels[i]->len + cargo->tile_sets[cargo->set_of_level[i]]->len;

        if (size > limit)
          return karst_fail (error, KARST_ERROR_LIMIT,
                             _ ("level %d and its tiles pack into %d bytes, and a game that loads "
                                "its levels one by one takes %d at most; make it plainer"),
                             i + 1, size, limit);
      }
  return TRUE;
}

KarstPack *
karst_pack_new_for_playtest (const KarstProject *project, int index, KarstModules modules,
                             GError **error)
{
  KarstPackOptions options = { .only = KARST_ALL_LEVELS, .modules = modules };

  if (!karst_stage_check (project, index, error))
    return NULL;

  g_autoptr (KarstPack) whole = karst_pack_new (project, &options);

  if (karst_pack_check (whole, NULL))
    return g_steal_pointer (&whole);
  options.only = index;

  g_autoptr (KarstPack) alone = karst_pack_new (project, &options);

  return karst_pack_check (alone, error) ? g_steal_pointer (&alone) : NULL;
}

bool
karst_pack_is_whole (const KarstPack *pack, KarstModel model)
{
  for (int i = 0; i < pack->cargo.n_levels; i++)
    {
      const uint8_t home = pack->whereabouts[i].level_home;

      if (home == HOME_TAPE || (home != HOME_RESIDENT && model == KARST_MODEL_48K))
        return false;
    }
  return true;
}

gboolean
karst_pack_check_whole (const KarstPack *pack, KarstModel model, GError **error)
{
  KarstShares all = pack->resident;

  if (karst_pack_is_whole (pack, model))
    return TRUE;
  for (int i = 0; i < pack->banked.count; i++)
    karst_shares_add (&all, pack->banked.items[i]);

  g_autofree char *largest = karst_shares_list_largest (&all);

  if (karst_pack_is_whole (pack, KARST_MODEL_128K))
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the game is %d bytes too big for a 48K snapshot; make it a 128K one, or "
                          "a tape. Its largest parts, in bytes: %s"),
                       pack->excess, largest);
  return karst_fail (error, KARST_ERROR_LIMIT,
                     _ ("the game is too big for a snapshot, even of a 128K; make it a tape. Its "
                        "largest parts, in bytes: %s"),
                     largest);
}

KarstModel
karst_pack_choose_model (const KarstPack *pack, KarstMachineChoice choice)
{
  const bool suits_48k = karst_pack_is_whole (pack, KARST_MODEL_48K) && !pack->launch.empty_banks;

  return karst_machine_choose (choice, suits_48k ? KARST_MODEL_48K : KARST_MODEL_128K);
}
