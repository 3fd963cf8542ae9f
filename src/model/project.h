/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project is plain data but for its shelf, so a copy is cheap, and is a snapshot that another
 * thread can read. Each name in it is interned with g_intern_string(), and only decor's may be
 * NULL. Whatever may be long lies on the shelf, and a level that is copied out of its project only
 * borrows that. A project is too big for the stack; use karst_project_new() and
 * karst_project_copy(). */

#pragma once

#include <glib.h>

#include "model/art.h"
#include "model/feature.h"
#include "model/game-rules.h"
#include "model/key-choice.h"
#include "model/level.h"
#include "model/scheme.h"
#include "model/shelf.h"
#include "model/sound-effect.h"
#include "model/texts.h"
#include "model/tune.h"

#define KARST_MAX_LEVELS 32

/* The engine that the project is made for. All three are "" for the built-in one. */
typedef struct
{
  const char *profile;     /* the name of a shipped profile, or the path of the user's own */
  const char *base;        /* the path of the tape or snapshot that holds the engine */
  const char *base_sha256; /* of that file */
} KarstTargetChoice;

typedef struct
{
  const char *title;
  const char *author;
  KarstTargetChoice target;
  KarstTexts texts;
  KarstScheme scheme;
  KarstKeyChoice keys;
  KarstTune tunes[KARST_MAX_TUNES];
  uint8_t n_tunes;
  KarstSoundEffect effects[KARST_N_SOUND_EFFECTS];
  KarstArt art;
  KarstRules rules;
  uint8_t n_levels; /* at least 1 */
  KarstLevel levels[KARST_MAX_LEVELS];
  KarstShelf *shelf;
} KarstProject;

/* The bytes that say what a project is. */
#define KARST_PROJECT_PLAIN_SIZE offsetof (KarstProject, shelf)

/* Blank art, the classic rules and one empty level. */
KarstProject *karst_project_new (void);
KarstProject *karst_project_copy (const KarstProject *project);
/* In place of *to = *from. */
void karst_project_assign (KarstProject *to, const KarstProject *from);
bool karst_project_equal (const KarstProject *a, const KarstProject *b);
/* Whether they have as many levels, and are equal in all that lies outside those. */
bool karst_project_equal_but_for_levels (const KarstProject *a, const KarstProject *b);
/* The bytes up to the last level of either. Those of the unused levels are all zero. */
size_t karst_project_get_size_in_use (const KarstProject *a, const KarstProject *b);
void karst_project_free (KarstProject *project);

/* Level indices count from 0 in code, and from 1 wherever a user sees them. */

/* Inserts a copy of @level, or an empty level if that is NULL. Fails at KARST_MAX_LEVELS. */
gboolean karst_project_insert_level (KarstProject *project, int index, const KarstLevel *level,
                                     GError **error);
/* The project must have another level. */
void karst_project_remove_level (KarstProject *project, int index);
void karst_project_move_level (KarstProject *project, int from, int to);

/* Whether it is made for an engine other than the built-in one. */
bool karst_project_is_foreign (const KarstProject *project);
/* Whether its engine can have @feature. Where that is up to a profile, the target can tell more. */
bool karst_project_may_have (const KarstProject *project, KarstFeature feature);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProject, karst_project_free)
