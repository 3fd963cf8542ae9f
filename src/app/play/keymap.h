/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a key of the computer's keyboard is on the Spectrum's.
 *
 * In a game, a letter or digit goes by the key's place, so that Q, A, O and P lie under the same
 * fingers with any layout. A bare program may want text, so there a key types its own character if
 * the Spectrum has it. */

#pragma once

#include <gdk/gdk.h>

#include "target/profile.h"

/* As a key event has it. */
typedef struct
{
  guint value;
  guint code;
} KarstHostKey;

/* Each gives 0 for a key that the Spectrum lacks. */
KarstSwitches karst_keymap_for_game (KarstHostKey key, const KarstProfile *profile);
KarstSwitches karst_keymap_for_program (KarstHostKey key);

/* What @count keys that are down at once come to. */
KarstSwitches karst_keymap_combine (const KarstSwitches *held, int count);

/* Whether the window would take this key as an edit of the level. */
bool karst_keymap_would_edit (KarstHostKey key, GdkModifierType modifiers);
