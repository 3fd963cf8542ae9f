/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/keymap.h"

#include "app/keyboard.h"

/* These are a profile's directions and fire. Failing that they are the Spectrum's own keys, and the
 * arrows a stick too. */
static const struct
{
  guint value;
  KarstKey meaning;
  const char *own;
} special_keys[] = {
  { GDK_KEY_Right, KARST_KEY_RIGHT, "STICK-RIGHT+CAPS+8" },
  { GDK_KEY_Left, KARST_KEY_LEFT, "STICK-LEFT+CAPS+5" },
  { GDK_KEY_Down, KARST_KEY_DOWN, "STICK-DOWN+CAPS+6" },
  { GDK_KEY_Up, KARST_KEY_UP, "STICK-UP+CAPS+7" },
  { GDK_KEY_space, KARST_KEY_FIRE, "SPACE" },
  { GDK_KEY_Return, KARST_KEY_FIRE, "ENTER" },
  { GDK_KEY_KP_Enter, KARST_KEY_FIRE, "STICK-FIRE" },
  { GDK_KEY_Shift_L, 0, "CAPS" },
  { GDK_KEY_Control_R, 0, "SYMBOL" },
};

static KarstSwitches
named (const char *name)
{
  KarstSwitches switches = 0;

  karst_switches_parse (name, &switches, NULL);
  return switches;
}

/* The letter or digit that a Spectrum has where @key is, or 0. */
static gunichar
legend_at (KarstHostKey key)
{
  const char legend = karst_keyboard_get_legend (key.code);

  return g_ascii_isalnum (legend) ? (gunichar) legend : 0;
}

static KarstSwitches
translate_special (KarstHostKey key, const KarstProfile *profile)
{
  for (size_t i = 0; i < G_N_ELEMENTS (special_keys); i++)
    if (special_keys[i].value == key.value)
      {
        const KarstSwitches meant =
            profile != NULL ? karst_profile_switches (profile, special_keys[i].meaning) : 0;

        return meant != 0 ? meant : named (special_keys[i].own);
      }
  return 0;
}

KarstSwitches
karst_keymap_for_game (KarstHostKey key, const KarstProfile *profile)
{
  const KarstSwitches special = translate_special (key, profile);
  const gunichar legend = legend_at (key);

  if (special != 0)
    return special;
  return karst_switches_for_character (
      legend != 0 ? legend : g_unichar_tolower (gdk_keyval_to_unicode (key.value)));
}

KarstSwitches
karst_keymap_for_program (KarstHostKey key)
{
  const KarstSwitches special = translate_special (key, NULL);
  const KarstSwitches typed = karst_switches_for_character (gdk_keyval_to_unicode (key.value));

  if (special != 0)
    return special;
  return typed != 0 ? typed : karst_switches_for_character (legend_at (key));
}

/* Shift may be down only to type a sign, which the Spectrum has under SYMBOL alone. */
KarstSwitches
karst_keymap_combine (const KarstSwitches *held, int count)
{
  const KarstSwitches caps = named ("CAPS"), symbol = named ("SYMBOL");
  KarstSwitches all = 0;
  bool types_sign = false;

  for (int i = 0; i < count; i++)
    {
      all |= held[i];
      types_sign |= (held[i] & symbol) && held[i] != symbol;
    }
  return types_sign ? all & ~caps : all;
}

bool
karst_keymap_would_edit (KarstHostKey key, GdkModifierType modifiers)
{
  /* As for GTK's shortcuts, a key of another alphabet counts as the Latin one in its place. */
  const gunichar character = gdk_keyval_to_unicode (key.value);
  const gunichar letter = character <= G_MAXINT8 ? character : legend_at (key);

  if (modifiers & GDK_ALT_MASK)
    return key.value == GDK_KEY_Left || key.value == GDK_KEY_Right;
  return key.value == GDK_KEY_Insert || key.value == GDK_KEY_Delete
         || key.value == GDK_KEY_BackSpace || letter == 'x' || letter == 'y';
}
