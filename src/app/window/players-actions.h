/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The actions "players.run", "players.run-all", "players.cancel" and "players.watch". */

#pragma once

#include "app/window/parts.h"

void karst_players_actions_install (KarstParts *parts);
