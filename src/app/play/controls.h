/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that can work a play-test's machine: the keyboard, gamepads, and a script that plays until
 * one of those takes over. */

#pragma once

#include "app/play/keymap.h"
#include "playtest/session.h"

typedef struct KarstControls KarstControls;

KarstControls *karst_controls_new (void);
void karst_controls_free (KarstControls *controls);

/* For a new session. @script has the KarstKey bits of each tick, or is NULL. */
void karst_controls_reset (KarstControls *controls, GBytes *script);

/* Finding gamepads takes a while, so it waits until this is called. */
void karst_controls_find_gamepads (KarstControls *controls);

/* Whether the key is the Spectrum's. One that is let go before the next tick still counts for it.
 */
bool karst_controls_press (KarstControls *controls, const KarstSession *session, KarstHostKey key,
                           GdkModifierType modifiers);
void karst_controls_release (KarstControls *controls, KarstHostKey key);
void karst_controls_release_all (KarstControls *controls);

/* The switches for the tick that @session is about to begin. */
KarstSwitches karst_controls_take (KarstControls *controls, const KarstSession *session);

/* Whether @session has just played the script's last tick. */
bool karst_controls_is_script_over (const KarstControls *controls, const KarstSession *session);
