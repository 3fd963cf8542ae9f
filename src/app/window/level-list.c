/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/level-list.h"

struct _KarstLevelItem
{
  GObject parent_instance;
  int index;
  const char *name; /* interned */
};

G_DEFINE_FINAL_TYPE (KarstLevelItem, karst_level_item, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
};

int
karst_level_item_get_index (KarstLevelItem *self)
{
  return self->index;
}

static void
karst_level_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const KarstLevelItem *self = KARST_LEVEL_ITEM (object);
  char *title = g_strdup_printf ("%d. %s", self->index + 1, self->name);

  g_value_take_string (value, g_strdelimit (title, "\r\n", ' '));
}

static void
karst_level_item_class_init (KarstLevelItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = karst_level_item_get_property;
  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
karst_level_item_init (KarstLevelItem *self)
{
}

static void
set_place (GListStore *list, int index, const char *name)
{
  g_autoptr (KarstLevelItem) item = g_list_model_get_item (G_LIST_MODEL (list), index);

  if (item == NULL)
    {
      item = g_object_new (KARST_TYPE_LEVEL_ITEM, NULL);
      item->index = index;
      item->name = name;
      g_list_store_append (list, item);
    }
  else if (item->name != name)
    {
      item->name = name;
      g_object_notify (G_OBJECT (item), "title");
    }
}

static void
on_changed (KarstEditor *editor, guint changes, GListStore *list)
{
  const KarstProject *project = karst_editor_get_project (editor);

  for (int i = 0; i < project->n_levels; i++)
    set_place (list, i, project->levels[i].name);

  const guint extra = g_list_model_get_n_items (G_LIST_MODEL (list)) - project->n_levels;

  if (extra > 0)
    g_list_store_splice (list, project->n_levels, extra, NULL, 0);
}

GListModel *
karst_level_list_new (KarstEditor *editor)
{
  GListStore *list = g_list_store_new (KARST_TYPE_LEVEL_ITEM);

  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), list, 0);
  on_changed (editor, 0, list);
  return G_LIST_MODEL (list);
}
