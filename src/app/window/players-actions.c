/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/players-actions.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

/* Five seconds: enough to see the trouble coming, and to take over. */
#define LEAD_IN_TICKS 125

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KarstParts *parts = data;

  karst_simulator_ask (parts->simulator, karst_editor_get_level_index (parts->editor));
}

static void
on_run_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KarstParts *parts = data;

  for (int level = 0; level < karst_editor_get_project (parts->editor)->n_levels; level++)
    karst_simulator_ask (parts->simulator, level);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KarstParts *parts = data;

  karst_simulator_cancel (parts->simulator);
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const KarstParts *parts = data;
  const KarstScript *death =
      karst_simulator_get_death (parts->simulator, g_variant_get_int32 (parameter));

  if (death == NULL)
    {
      karst_editor_toast (parts->editor, _ ("Deaths can be watched once all have played"));
      return;
    }
  karst_player_watch_end (parts->player, death, LEAD_IN_TICKS);
  karst_editor_toast (parts->editor, _ ("Press any of the game’s keys to take over"));
}

static void
enable_actions (GActionMap *actions, KarstSimulator *simulator)
{
  const bool can_run = karst_simulator_why_missing (simulator) == NULL;

  karst_enable_action (actions, "run", can_run);
  karst_enable_action (actions, "run-all", can_run);
}

void
karst_players_actions_install (KarstParts *parts)
{
  static const GActionEntry entries[] = {
    { .name = "run", on_run },
    { .name = "run-all", on_run_all },
    { .name = "cancel", on_cancel },
    { .name = "watch", on_watch, "i" },
  };
  GActionMap *actions =
      karst_add_actions (parts->window, "players", entries, G_N_ELEMENTS (entries), parts);

  karst_follow (parts->simulator, "changed", enable_actions, actions);
  enable_actions (actions, parts->simulator);
}
