/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whatever gamepads are plugged in, as the game's keys. */

#pragma once

#include <glib-object.h>
#include <stdint.h>

#define KARST_TYPE_GAMEPAD (karst_gamepad_get_type ())
G_DECLARE_FINAL_TYPE (KarstGamepad, karst_gamepad, KARST, GAMEPAD, GObject)

KarstGamepad *karst_gamepad_new (void);

/* KarstKey bits. */
uint8_t karst_gamepad_get_keys (KarstGamepad *self);

/* What a device's events come to. @code is Linux's BTN_ or ABS_ number. */
void karst_gamepad_set_button (KarstGamepad *self, int code, gboolean pressed);
void karst_gamepad_set_axis (KarstGamepad *self, int code, double value);
