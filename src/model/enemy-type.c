/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/enemy-type.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/attribute.h"
#include "model/game-rules.h"
#include "model/list.h"

#define MAX_ARMOUR 99

#define TRAIT(member, title, role, min, max, usual)                                                \
  KARST_FIELD (KarstEnemyType, member, title, role, min, max, usual)

static const KarstChoice sizes[] = { { "8x8", N_ ("8×8") },
                                     { "16x8", N_ ("16×8") },
                                     { "16x16", N_ ("16×16") } };
G_STATIC_ASSERT (G_N_ELEMENTS (sizes) == KARST_N_SIZES);

const KarstField karst_enemy_type_fields[] = {
  { TRAIT (size, N_ ("Size"), CHOICE, 0, KARST_N_SIZES - 1, KARST_SIZE_8X8), .choices = sizes },
  { TRAIT (armour, N_ ("Armour"), NUMBER, 0, MAX_ARMOUR, 1),
    .hint = N_ ("Shots that it takes to kill; with 0, none can") },
  { TRAIT (harm, N_ ("Harm"), NUMBER, 0, KARST_DEADLY, KARST_DEADLY),
    .hint = N_ ("Units of shield that a touch costs; 95 always kills") },
  { TRAIT (score, N_ ("Score"), NUMBER, 0, KARST_MAX_SCORE, 15), .hint = N_ ("For killing it") },
  { TRAIT (mirrored, N_ ("Mirrored"), SWITCH, false, true, true),
    .hint = N_ ("Its pictures are flipped while it faces left") },
  { TRAIT (sleeps, N_ ("Sleeps"), SWITCH, false, true, true),
    .hint = N_ ("It does nothing while it is far from the screen") },
  { TRAIT (guardian, N_ ("Guardian"), SWITCH, false, true, false),
    .hint = N_ ("The exit stays shut while it lives") },
  { NULL },
};

void
karst_enemy_type_init (KarstEnemyType *type, const char *name)
{
  memset (type, 0, sizeof *type);
  type->name = g_intern_string (name);
  type->sprite.n_frames = 1;
  type->sprite.colour = KARST_BRIGHT_WHITE;
  karst_fields_reset (karst_enemy_type_fields, type);
}

int
karst_enemy_type_width (const KarstEnemyType *type)
{
  return type->size == KARST_SIZE_8X8 ? KARST_BITMAP_SIZE / 2 : KARST_BITMAP_SIZE;
}

int
karst_enemy_type_height (const KarstEnemyType *type)
{
  return type->size == KARST_SIZE_16X16 ? KARST_BITMAP_SIZE : KARST_BITMAP_SIZE / 2;
}

void
karst_enemy_type_set_size (KarstEnemyType *type, KarstEnemySize size)
{
  type->size = size;
  for (int i = 0; i < type->sprite.n_frames; i++)
    type->sprite.frames[i] = karst_bitmap_crop (
        &type->sprite.frames[i], karst_enemy_type_width (type), karst_enemy_type_height (type));
}

void
karst_enemy_type_insert_step (KarstEnemyType *type, int index, KarstRoutineStep step)
{
  g_return_if_fail (type->n_steps < KARST_MAX_STEPS && index >= 0 && index <= type->n_steps);

  memmove (&type->routine[index + 1], &type->routine[index],
           (size_t) (type->n_steps++ - index) * sizeof step);
  type->routine[index] = step;
}

void
karst_enemy_type_remove_step (KarstEnemyType *type, int index)
{
  karst_list_remove (type->routine, &type->n_steps, index);
}
