/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/card-set.h"

#include <string.h>

#include "model/replay.h"
#include "z80/engine-image.h"

KarstCardTraits
karst_card_set_get_traits (const KarstProject *project, KarstModules modules)
{
  int level;

  return (modules & KARST_MODULE (PILOT) ? KARST_CARDS_OF_PILOT : 0)
         | (modules & KARST_MODULE (LOADER) ? KARST_CARDS_OF_LOADER : 0)
         | (karst_project_find_demo (project, &level) != NULL ? KARST_CARDS_OF_DEMO : 0);
}

static bool
can_be_shown (int card, const KarstProject *project, KarstCardTraits traits)
{
  if (card >= CARD_LEVEL && card <= CARD_STOP_TAPE)
    return traits & KARST_CARDS_OF_LOADER;
  if (card == CARD_CONTROLS || card == CARD_PRESS_KEY)
    return project->keys.has_menu;
  if (card == CARD_TITLE_FOOT)
    return project->art.screens[KARST_SCREEN_TITLE].present;
  return card != CARD_DEMO || (traits & KARST_CARDS_OF_DEMO);
}

static GByteArray *
write_cards (KarstTypesetter *setter, KarstCardTraits traits, int first, int end)
{
  GByteArray *bytes = setter->bytes = g_byte_array_new ();

  for (int card = first; card < end; card++)
    {
      uint16_t size = 0;
      const guint start = g_byte_array_append (bytes, (const uint8_t *) &size, sizeof size)->len;

      if (can_be_shown (card, setter->project, traits))
        karst_card_write (setter, card);
      else
        g_byte_array_append (bytes, &(uint8_t){ 0 }, 1);
      size = bytes->len - start;
      memcpy (&bytes->data[start - sizeof size], &size, sizeof size);
    }
  return bytes;
}

KarstCardSet
karst_card_set_make (const KarstProject *project, KarstCardTraits traits)
{
  KarstCardSet set = { NULL };
  KarstTypesetter setter = { project, .has_pilot = traits & KARST_CARDS_OF_PILOT,
                             .used = set.codes };

  set.cards = write_cards (&setter, traits, 0, FIRST_MENU_CARD);
  set.menu_cards = write_cards (&setter, traits, FIRST_MENU_CARD, N_CARDS);
  return set;
}

KarstCardSet
karst_card_set_copy (const KarstCardSet *set)
{
  g_byte_array_ref (set->cards);
  g_byte_array_ref (set->menu_cards);
  return *set;
}

void
karst_card_set_clear (KarstCardSet *set)
{
  g_clear_pointer (&set->cards, g_byte_array_unref);
  g_clear_pointer (&set->menu_cards, g_byte_array_unref);
}
