/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The "art" actions: all that can be done to the easel's picture, its frames and its bank. */

#pragma once

#include <gtk/gtk.h>

#include "app/art/easel.h"

GActionMap *karst_art_actions_new (KarstEasel *easel);
