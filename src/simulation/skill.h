/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

typedef enum
{
  KARST_SKILL_NOVICE,
  KARST_SKILL_AVERAGE,
  KARST_SKILL_EXPERT,
  KARST_N_SKILLS,
} KarstSkill;

/* For the command line and JSON, and translated. */
const char *karst_skill_id (KarstSkill skill);
const char *karst_skill_title (KarstSkill skill);
