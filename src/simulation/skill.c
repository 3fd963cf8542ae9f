/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/skill.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id, *title;
} skills[] = {
  [KARST_SKILL_NOVICE] = { "novice", N_ ("Novice") },
  [KARST_SKILL_AVERAGE] = { "average", N_ ("Average") },
  [KARST_SKILL_EXPERT] = { "expert", N_ ("Expert") },
};
G_STATIC_ASSERT (G_N_ELEMENTS (skills) == KARST_N_SKILLS);

const char *
karst_skill_id (KarstSkill skill)
{
  return skills[skill].id;
}

const char *
karst_skill_title (KarstSkill skill)
{
  return _ (skills[skill].title);
}
