/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/object-kind.h"

#include <glib/gi18n.h>

KarstObjectKind
karst_object_kind_from_id (const char *id)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (g_ascii_strcasecmp (id, karst_object_describe (kind)->id) == 0)
      return kind;
  return KARST_OBJECT_NONE;
}

const char *
karst_object_kind_id (KarstObjectKind kind)
{
  return karst_object_describe (kind)->id;
}

const char *
karst_object_kind_title (KarstObjectKind kind)
{
  return _ (karst_object_describe (kind)->title);
}

int
karst_object_limit (KarstObjectKind kind)
{
  return karst_object_describe (kind)->limit;
}

const KarstField *
karst_object_find_field (KarstObjectKind kind, KarstFieldRole role)
{
  for (const KarstField *field = karst_object_describe (kind)->fields; field->id != NULL; field++)
    if (field->role == role)
      return field;
  return NULL;
}

bool
karst_object_kind_has_width (KarstObjectKind kind)
{
  return karst_object_describe (kind)->width == 0;
}

bool
karst_object_kind_has_height (KarstObjectKind kind)
{
  return karst_object_describe (kind)->height == 0;
}

bool
karst_object_kind_has_types (KarstObjectKind kind)
{
  return karst_object_describe (kind)->types != NULL
         || karst_object_find_field (kind, KARST_ROLE_TYPE) != NULL;
}

KarstFeature
karst_object_type_feature (KarstObjectKind kind, int type)
{
  return kind == KARST_OBJECT_ENEMY && type > 0 ? KARST_FEATURE_ENEMY_TYPES
                                                : karst_object_describe (kind)->feature;
}

int
karst_object_count_types (const KarstArt *art, KarstObjectKind kind)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (kind);

  if (descriptor->types != NULL)
    return descriptor->types->count;
  return karst_object_kind_has_types (kind) ? karst_bank_size (art, descriptor->picture.bank) : 1;
}

bool
karst_object_kind_picture (const KarstArt *art, KarstObjectKind kind, int type,
                           KarstPictureRef *picture)
{
  *picture = karst_object_describe (kind)->picture;
  picture->index += type;
  return karst_object_describe (kind)->look != KARST_SHOWN_AS_OUTLINE
         && type < karst_object_count_types (art, kind);
}

char *
karst_object_type_title (const KarstArt *art, KarstObjectKind kind, int type)
{
  KarstPictureRef picture;

  if (karst_object_kind_has_types (kind) && karst_object_kind_picture (art, kind, type, &picture))
    return karst_picture_title (art, picture);
  return g_strdup (karst_object_kind_title (kind));
}
