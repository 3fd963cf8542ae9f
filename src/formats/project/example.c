/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/example.h"

#include "formats/example-resources.h"
#include "formats/project/file.h"
#include "model/stock-enemies.h"
#include "model/tile.h"

static KarstProject *
load_resource (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (karst_example_get_resource (), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  KarstProject *project = karst_project_parse (bytes, &error);

  g_assert_no_error (error);
  return project;
}

KarstProject *
karst_example_new (void)
{
  return load_resource ("/karst/example.karst");
}

static void
make_modern (KarstProject *project)
{
  KarstArt *art = &project->art;

  project->rules = karst_rules_modern ();
  memset (art->enemy_types, 0, sizeof art->enemy_types);
  art->n_enemy_types = KARST_N_STOCK_ENEMIES;
  for (KarstStockEnemy which = 0; which < KARST_N_STOCK_ENEMIES; which++)
    karst_enemy_type_init_stock (&art->enemy_types[which], which);
}

KarstProject *
karst_starter_new (void)
{
  g_autoptr (KarstProject) source = load_resource ("/karst/starter.karst");
  KarstProject *project = karst_project_new ();

  project->art = source->art;
  make_modern (project);
  return project;
}

/* Where the starter has them. */
enum
{
  STARTER_ROCK = 0x01,
  STARTER_WALL = 0x5D,
  STARTER_PAD = 0x77,
};

/* Gives its number, which is the one after @last. */
static uint8_t
append_tile (KarstTileSet *set, uint8_t *last, const KarstTileSet *from, uint8_t tile)
{
  const KarstTile copy = karst_tile_get (from, tile);

  karst_tile_put (set, ++*last, &copy);
  return *last;
}

KarstProject *
karst_blank_new (void)
{
  g_autoptr (KarstProject) starter = karst_starter_new ();
  KarstProject *project = karst_project_new ();
  const KarstTileSet *from = &starter->art.tile_sets[0];
  KarstTileSet *set = &project->art.tile_sets[0];
  uint8_t last = 0;

  append_tile (set, &last, from, STARTER_ROCK);
  append_tile (set, &last, from, STARTER_WALL);
  append_tile (set, &last, from, STARTER_PAD);
  for (size_t side = 0; side < G_N_ELEMENTS (set->ladder.head); side++)
    set->ladder.head[side] = append_tile (set, &last, from, from->ladder.head[side]);
  for (size_t side = 0; side < G_N_ELEMENTS (set->ladder.rung); side++)
    set->ladder.rung[side] = append_tile (set, &last, from, from->ladder.rung[side]);
  for (int kind = 0; kind < KARST_N_SPRITES; kind++)
    project->art.sprites[kind] = starter->art.sprites[kind];
  make_modern (project);
  return project;
}
