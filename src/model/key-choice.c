/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/key-choice.h"

enum
{
  Z = 1,
  X = 2,
  A = 5,
  G = 9,
  Q = 10,
  P = 25,
  O = 26,
  L = 31,
  H = 34,
  SPACE = 35,
};

const KarstKeyChoice karst_usual_keys = { { Q, A, O, P, SPACE, L, Z, G, H, X }, true };

void
karst_key_choice_set (KarstKeyChoice *choice, KarstControl control, uint8_t key)
{
  for (int other = 0; other < KARST_N_CONTROLS; other++)
    if (choice->keys[other] == key)
      choice->keys[other] = choice->keys[control];
  choice->keys[control] = key;
}
