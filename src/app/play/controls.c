/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/controls.h"

#include <string.h>

#include "app/play/gamepad.h"

#define N_KEYCODES 256

struct KarstControls
{
  KarstSwitches by_key[N_KEYCODES]; /* by code, since a key's meaning may change while it is down */
  KarstSwitches held;
  KarstSwitches tapped; /* pressed since the latest tick began */
  guint symbol_code;    /* of the Control key that is down as SYMBOL SHIFT, or 0 */
  KarstGamepad *gamepad;
  GBytes *script;
};

KarstControls *
karst_controls_new (void)
{
  return g_new0 (KarstControls, 1);
}

void
karst_controls_free (KarstControls *controls)
{
  g_clear_object (&controls->gamepad);
  g_clear_pointer (&controls->script, g_bytes_unref);
  g_free (controls);
}

void
karst_controls_reset (KarstControls *controls, GBytes *script)
{
  g_clear_pointer (&controls->script, g_bytes_unref);
  controls->script = script != NULL ? g_bytes_ref (script) : NULL;
  controls->tapped = 0;
}

void
karst_controls_find_gamepads (KarstControls *controls)
{
  if (controls->gamepad == NULL)
    controls->gamepad = karst_gamepad_new ();
}

static void
set_key (KarstControls *controls, KarstHostKey key, KarstSwitches switches)
{
  const KarstSwitches before = controls->held;

  controls->by_key[key.code % N_KEYCODES] = switches;
  controls->held = karst_keymap_combine (controls->by_key, N_KEYCODES);
  controls->tapped |= controls->held & ~before;
}

bool
karst_controls_press (KarstControls *controls, const KarstSession *session, KarstHostKey key,
                      GdkModifierType modifiers)
{
  const bool is_shortcut =
      (modifiers & GDK_ALT_MASK) || ((modifiers & GDK_CONTROL_MASK) && controls->symbol_code == 0);

  if (is_shortcut)
    return false;

  const KarstSwitches switches =
      karst_target_is_program (karst_session_get_target (session))
          ? karst_keymap_for_program (key)
          : karst_keymap_for_game (key, karst_session_get_profile (session));

  if (key.value == GDK_KEY_Control_R)
    controls->symbol_code = key.code;
  set_key (controls, key, switches);
  return switches != 0;
}

void
karst_controls_release (KarstControls *controls, KarstHostKey key)
{
  if (key.code == controls->symbol_code)
    controls->symbol_code = 0;
  set_key (controls, key, 0);
}

void
karst_controls_release_all (KarstControls *controls)
{
  memset (controls->by_key, 0, sizeof controls->by_key);
  controls->held = 0;
  controls->symbol_code = 0;
}

KarstSwitches
karst_controls_take (KarstControls *controls, const KarstSession *session)
{
  const KarstProfile *profile = karst_session_get_profile (session);
  const size_t position = karst_session_get_position (session);
  const uint8_t pad = controls->gamepad != NULL ? karst_gamepad_get_keys (controls->gamepad) : 0;
  const KarstSwitches switches =
      controls->held | controls->tapped | karst_profile_switches (profile, pad);

  controls->tapped = 0;
  if (switches != 0)
    g_clear_pointer (&controls->script, g_bytes_unref);
  if (controls->script == NULL || position >= g_bytes_get_size (controls->script))
    return switches;

  const uint8_t *keys = g_bytes_get_data (controls->script, NULL);

  return karst_profile_switches (profile, keys[position]);
}

bool
karst_controls_is_script_over (const KarstControls *controls, const KarstSession *session)
{
  return controls->script != NULL
         && (size_t) karst_session_get_position (session) == g_bytes_get_size (controls->script);
}
