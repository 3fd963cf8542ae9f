/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/transfer-types.h"

#include <string.h>

#include "model/bank.h"
#include "model/object-record.h"

#define NO_TYPE (-1)

/* A difference in padding alone only costs a needless copy. */
static bool
is_equal (KarstObjectKind kind, const KarstArt *a, int a_type, const KarstArt *b, int b_type)
{
  const bool is_enemy = kind == KARST_OBJECT_ENEMY;
  const void *one = is_enemy ? (const void *) &a->enemy_types[a_type] : &a->decor_types[a_type];
  const void *other = is_enemy ? (const void *) &b->enemy_types[b_type] : &b->decor_types[b_type];

  return memcmp (one, other, is_enemy ? sizeof (KarstEnemyType) : sizeof (KarstSprite)) == 0;
}

/* Its own number comes first. */
static int
find_equal (const KarstArt *art, const KarstArt *from, KarstObjectKind kind, int type)
{
  const int count = karst_object_count_types (art, kind);

  for (int i = 0; i < count; i++)
    if (is_equal (kind, from, type, art, (type + i) % count))
      return (type + i) % count;
  return NO_TYPE;
}

static gboolean
add_type (KarstProject *project, const KarstArt *from, KarstObjectKind kind, int type,
          GError **error)
{
  KarstArt *art = &project->art;

  if (kind == KARST_OBJECT_ENEMY)
    return karst_bank_add_enemy_type (project, &from->enemy_types[type], error);
  if (!karst_bank_add_decor_type (project, error))
    return FALSE;
  memcpy (&art->decor_types[art->n_decor_types - 1], &from->decor_types[type],
          sizeof (KarstSprite));
  return TRUE;
}

static gboolean
transfer_kind (KarstProject *project, const KarstArt *from, bool is_home, KarstObjectKind kind,
               KarstLevel *level, GError **error)
{
  const int n_types = karst_object_count_types (from, kind);
  /* Only the removal of a type changes the numbers of others. */
  const bool numbers_hold = is_home && karst_object_count_types (&project->art, kind) >= n_types;

  for (KarstObject object = { kind, 0 }; karst_object_exists (level, object); object.index++)
    {
      const int type = karst_object_get_type (level, object);
      int place = type < n_types ? find_equal (&project->art, from, kind, type) : type;

      if (place == NO_TYPE && numbers_hold)
        place = type;
      if (place == NO_TYPE)
        {
          place = karst_object_count_types (&project->art, kind);
          if (!add_type (project, from, kind, type, error))
            return FALSE;
        }
      karst_object_store_type (level, object, place);
    }
  return TRUE;
}

gboolean
karst_transfer_types (KarstProject *project, const KarstArt *from, bool is_home, KarstLevel *level,
                      GError **error)
{
  g_autoptr (KarstProject) trial = karst_project_copy (project);

  if (!transfer_kind (trial, from, is_home, KARST_OBJECT_ENEMY, level, error)
      || !transfer_kind (trial, from, is_home, KARST_OBJECT_DECOR, level, error))
    return FALSE;
  karst_project_assign (project, trial);
  return TRUE;
}
