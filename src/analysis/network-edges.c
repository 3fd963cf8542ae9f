/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/network-private.h"

#include "analysis/trips.h"

typedef struct
{
  KarstNetwork *network;
  const KarstAtlas *atlas;
  KarstNetworkTerms terms;
  bool minds_checkpoints;
  KarstTrips *trips;
  uint16_t trip_walls; /* those that must be gone before a landing */
  uint16_t *sights;    /* by spot: a bit for each guardian that is in the line of fire */

  /* The index of each node that there is so far, or 0. */
  uint32_t births[KARST_MAX_BIRTHPLACES][KARST_PHASES];
  uint32_t *shafts[KARST_MAX_BIRTHPLACES][KARST_PHASES]; /* by spot */
  uint32_t *districts[KARST_MAX_BIRTHPLACES];

  /* The node whose edges are being added. */
  uint32_t from;
  KarstNode node;
} Builder;

static uint32_t
add_node (const Builder *builder, KarstNode node)
{
  g_array_append_val (builder->network->nodes, node);
  return builder->network->nodes->len - 1;
}

static uint32_t
find_birth (Builder *builder, int checkpoint, int phase)
{
  uint32_t *index = &builder->births[checkpoint][phase];

  if (*index == 0)
    *index = add_node (
        builder,
        (KarstNode){ .place = KARST_PLACE_BIRTH, .phase = phase, .checkpoint = checkpoint });
  return *index;
}

static uint32_t
find_district (Builder *builder, int checkpoint, uint32_t district)
{
  if (builder->districts[checkpoint] == NULL)
    builder->districts[checkpoint] = g_new0 (uint32_t, builder->network->districts->count);

  uint32_t *index = &builder->districts[checkpoint][district];

  if (*index == 0)
    *index = add_node (
        builder,
        (KarstNode){ .where = district, .place = KARST_PLACE_DISTRICT, .checkpoint = checkpoint });
  builder->network->walked[district] = true;
  return *index;
}

/* Where a can, a key or a checkpoint may be forced on the ship, each spot is a shaft of its own. */
static bool
is_open_downwards (const Builder *builder, int phase, int spot)
{
  const KarstSpotFacts *upper = karst_atlas_spot (builder->atlas, phase, spot);

  if (!(upper->moves & KEY_DOWN))
    return false;

  const KarstSpotFacts *lower = upper + CAVE_COLUMNS;

  return (lower->moves & KEY_UP) && !(upper->barriers[KARST_DOWN] | lower->barriers[KARST_UP])
         && !((upper->sure_finds | lower->sure_finds) & ~builder->atlas->wiring.workers)
         && !(builder->minds_checkpoints && (upper->sure_checkpoint || lower->sure_checkpoint));
}

static uint32_t
find_shaft (Builder *builder, int checkpoint, int phase, int spot)
{
  if (builder->shafts[checkpoint][phase] == NULL)
    builder->shafts[checkpoint][phase] = g_new0 (uint32_t, KARST_SPOTS);

  uint32_t *indices = builder->shafts[checkpoint][phase];
  KarstNode node = { spot, 0, KARST_PLACE_SHAFT, 0, phase, checkpoint };

  if (indices[spot] != 0)
    return indices[spot];
  while (node.where >= CAVE_COLUMNS
         && is_open_downwards (builder, phase, (int) node.where - CAVE_COLUMNS))
    node.where -= CAVE_COLUMNS;
  for (int each = (int) node.where;; each += CAVE_COLUMNS)
    {
      indices[each] = builder->network->nodes->len;
      node.n_rows++;
      if (!is_open_downwards (builder, phase, each))
        return add_node (builder, node);
    }
}

static void
add_edge (const Builder *builder, KarstEdge edge)
{
  edge.from = builder->from;
  g_array_append_val (builder->network->edges, edge);
}

/* The spots of a shaft mostly have the same edges. */
static void
add_new_edge (const Builder *builder, const KarstEdge *edge)
{
  const KarstNetwork *network = builder->network;

  for (guint i = network->edges->len; i-- > builder->node.first_edge;)
    {
      const KarstEdge *known = karst_network_edge (network, i);

      if (known->to == edge->to && known->act == edge->act && known->gains == edge->gains
          && known->cans == edge->cans && known->walls == edge->walls)
        return;
    }
  add_edge (builder, *edge);
}

static bool
can_shoot (const Builder *builder, uint16_t walls)
{
  return !(karst_things_from_doors (walls) & ~builder->network->shootable);
}

/* A task that leaves the ship where it is, in the same phase. */
static void
add_task (const Builder *builder, KarstAct act, int spot, KarstThings gains, uint16_t walls)
{
  if (can_shoot (builder, walls))
    add_new_edge (builder, &(KarstEdge){ gains, .to = builder->from, .walls = walls, .spot = spot,
                                         .act = act });
}

static void
add_task_for_each (const Builder *builder, KarstAct act, int spot, KarstThings things,
                   uint16_t walls)
{
  for (things &= ~builder->network->held; things != 0; things &= things - 1)
    add_task (builder, act, spot, things & -things, walls);
}

static void
add_moves (Builder *builder, int spot)
{
  const KarstNode *node = &builder->node;
  const KarstSpotFacts *from = karst_atlas_spot (builder->atlas, node->phase, spot);
  const KarstThings cans = builder->atlas->wiring.cans & ~builder->network->held;

  for (KarstWay way = 0; way < KARST_N_WAYS; way++)
    {
      if (!karst_atlas_can_move (builder->atlas, node->phase, spot, way)
          || !can_shoot (builder, from->barriers[way]))
        continue;

      const int next = karst_spot_beside (spot, way);
      const KarstSpotFacts *to = karst_atlas_spot (builder->atlas, node->phase, next);

      if (builder->minds_checkpoints && from->sure_checkpoint != 0
          && from->sure_checkpoint == to->sure_checkpoint
          && to->sure_checkpoint != node->checkpoint)
        continue;

      const KarstEdge edge = {
        .to = find_shaft (builder, node->checkpoint, node->phase, next),
        .cans = from->sure_finds & to->sure_finds & cans,
        .walls = from->barriers[way],
        .spot = spot,
        .act = way >= KARST_DOWN ? KARST_ACT_MOVE : KARST_ACT_FLY,
      };

      if (edge.to != builder->from)
        add_new_edge (builder, &edge);
    }
}

static void
add_change (Builder *builder, KarstAct act, int spot, int checkpoint, int phase)
{
  add_new_edge (builder, &(KarstEdge){ .to = find_shaft (builder, checkpoint, phase, spot),
                                       .spot = spot,
                                       .act = act });
}

static void
add_changes (Builder *builder, int spot)
{
  const KarstWiring *wiring = &builder->atlas->wiring;
  const int phase = builder->node.phase, checkpoint = builder->node.checkpoint;
  const KarstSpotFacts *here = karst_atlas_spot (builder->atlas, phase, spot);

  for (int rank = 0; (here->switches || here->keys) && rank < wiring->n_phases; rank++)
    if (karst_spot_changes (here, phase, wiring->phases[rank]))
      add_change (builder, KARST_ACT_SWITCH, spot, checkpoint, wiring->phases[rank]);
  for (int left = builder->terms.gifts; left != 0; left &= left - 1)
    add_change (builder, KARST_ACT_SWITCH, spot, checkpoint, phase ^ (left & -left));
  if ((here->flags & KARST_SPOT_DOCK) && (wiring->phase_bits & ~phase & KARST_PHASE_COURT))
    add_change (builder, KARST_ACT_DOCK, spot, checkpoint, phase | KARST_PHASE_COURT);
  for (int i = 0; builder->minds_checkpoints && here->checkpoints >> i != 0; i++)
    if ((here->checkpoints & 1 << i) && i + 1 != checkpoint)
      add_change (builder, KARST_ACT_CHECKPOINT, spot, i + 1, phase);
  builder->network->found.switches |= here->switches;
  builder->network->found.checkpoints |= here->checkpoints;
}

static void
add_tasks (const Builder *builder, int spot)
{
  const KarstSpotFacts *here = karst_atlas_spot (builder->atlas, builder->node.phase, spot);
  const KarstThings cans = builder->atlas->wiring.cans;
  const KarstThings others = here->finds & ~cans & ~builder->network->held;

  if (others != 0)
    add_task (builder, KARST_ACT_TAKE, spot, others, here->screens);
  add_task_for_each (builder, KARST_ACT_TAKE, spot, here->finds & cans, here->screens);
  add_task_for_each (builder, KARST_ACT_SHOOT, spot, karst_things_from_doors (here->hits), 0);
  add_task_for_each (builder, KARST_ACT_HUNT, spot,
                     (KarstThings) builder->sights[spot] << KARST_FIRST_GUARDIAN, 0);
  if (here->flags & KARST_SPOT_STATION)
    add_task (builder, KARST_ACT_REFILL, spot, 0, 0);
  if (here->flags & KARST_SPOT_EXIT)
    add_new_edge (builder,
                  &(KarstEdge){ .to = KARST_NODE_FINISH, .spot = spot, .act = KARST_ACT_EXIT });
}

static void
add_trip (Builder *builder, int spot, const KarstTrip *trip)
{
  const KarstThings cans = builder->atlas->wiring.cans;
  const int checkpoint = builder->node.checkpoint;
  KarstEdge edge = {
    .gains = trip->things & ~cans & ~builder->network->held,
    .walls = builder->trip_walls,
    .spot = spot,
    .act = trip->returns ? KARST_ACT_TRIP : KARST_ACT_LAST_TRIP,
  };

  if (!trip->returns && builder->terms.lives == KARST_LIVES_ONE)
    return;
  edge.to = trip->returns ? find_shaft (builder, checkpoint, trip->phase, spot)
                          : find_birth (builder, checkpoint, trip->phase);
  if (edge.to != builder->from || edge.gains != 0)
    add_edge (builder, edge);
}

/* The pilot need not take every can on the way, so each is a trip of its own. */
static void
add_trips (Builder *builder, int spot)
{
  const KarstAtlas *atlas = builder->atlas;
  const int phase = builder->node.phase;
  const uint32_t pad = atlas->pad_at[spot];

  if (pad == KARST_NOWHERE || !(atlas->charts->pads[spot] & 1U << phase))
    return;

  const GArray *trips = karst_trips_from (builder->trips, pad, phase);
  const uint32_t area = g_array_index (atlas->pads, KarstPad, pad).area;
  KarstThings cans = 0;

  builder->network->walked[karst_districts_find (builder->network->districts, phase, area)] = true;
  for (guint i = 0; i < trips->len; i++)
    {
      const KarstTrip *trip = &g_array_index (trips, KarstTrip, i);

      add_trip (builder, spot, trip);
      cans |= trip->returns ? trip->things & atlas->wiring.cans : 0;
    }
  add_task_for_each (builder, KARST_ACT_TRIP, spot, cans, builder->trip_walls);
}

static void
add_death (Builder *builder, int phase)
{
  if (builder->terms.lives != KARST_LIVES_ONE)
    add_edge (builder, (KarstEdge){ .to = find_birth (builder, builder->node.checkpoint, phase),
                                    .act = KARST_ACT_DIE });
}

static void
leave_shaft (Builder *builder)
{
  for (int row = 0; row < builder->node.n_rows; row++)
    {
      const int spot = (int) builder->node.where + row * CAVE_COLUMNS;

      add_moves (builder, spot);
      add_changes (builder, spot);
      add_tasks (builder, spot);
      add_trips (builder, spot);
    }
  add_death (builder, builder->node.phase);
  builder->network->phases |= 1U << builder->node.phase;
}

static void
add_crossing (Builder *builder, const KarstCrossing *crossing)
{
  const KarstThings gains = crossing->haul.things & ~builder->network->held;
  const int checkpoints = builder->minds_checkpoints ? crossing->haul.checkpoints : 0;
  const bool is_within = crossing->to == crossing->from;

  if (crossing->haul.exits)
    add_edge (builder, (KarstEdge){ gains, .to = KARST_NODE_FINISH, .act = KARST_ACT_EXIT });
  if (is_within)
    add_task_for_each (builder, KARST_ACT_TAKE, 0, gains, 0);
  else if (checkpoints == 0)
    add_edge (builder,
              (KarstEdge){ gains,
                           .to = find_district (builder, builder->node.checkpoint, crossing->to),
                           .act = KARST_ACT_MOVE });
  for (int i = 0; checkpoints >> i != 0; i++)
    if (checkpoints & 1 << i)
      add_edge (builder, (KarstEdge){ is_within ? 0 : gains,
                                      .to = find_district (builder, i + 1, crossing->to),
                                      .act = KARST_ACT_CHECKPOINT });
}

static void
leave_district (Builder *builder)
{
  const KarstDistricts *districts = builder->network->districts;
  const KarstDistrict *district = &districts->all[builder->node.where];

  for (uint32_t i = 0; i < district->n_crossings; i++)
    add_crossing (builder, karst_districts_crossing (districts, district->first_crossing + i));
  for (KarstPhases left = district->phases; left != 0; left &= left - 1)
    add_death (builder, karst_things_first (left));
  builder->network->phases |= district->phases;
}

static void
put_pilot (Builder *builder, const Game *state)
{
  const KarstAtlas *atlas = builder->atlas;
  const uint32_t stand = karst_footpaths_find (atlas->paths, &atlas->wiring.level, state);
  const uint32_t district =
      stand != KARST_NOWHERE ? karst_districts_find (
          builder->network->districts, builder->node.phase, atlas->areas->of_stand[stand])
                             : KARST_NOWHERE;

  if (district != KARST_NOWHERE)
    add_edge (builder,
              (KarstEdge){ .to = find_district (builder, builder->node.checkpoint, district),
                           .act = KARST_ACT_MOVE });
}

/* A new ship meets nothing until it has made its first move. */
static void
put_ship (Builder *builder, int spot)
{
  const KarstNode *node = &builder->node;
  const KarstSpotFacts *here = karst_atlas_spot (builder->atlas, node->phase, spot);

  add_change (builder, KARST_ACT_MOVE, spot, node->checkpoint, node->phase);
  for (KarstWay way = 0; (here->sure_finds || here->sure_checkpoint) && way < KARST_N_WAYS; way++)
    if ((here->moves & 1 << way) && here->barriers[way] == 0)
      add_change (builder, way >= KARST_DOWN ? KARST_ACT_MOVE : KARST_ACT_FLY,
                  karst_spot_beside (spot, way), node->checkpoint, node->phase);
}

/* A ship between two rows can move to either. */
static void
put_player (Builder *builder, const Game *state)
{
  const int spot = karst_spot_of_ship (state);

  if (builder->atlas->wiring.level.on_foot)
    {
      put_pilot (builder, state);
      return;
    }
  put_ship (builder, spot);
  if (state->altitude % CELL_SIZE != 0)
    put_ship (builder, spot + CAVE_COLUMNS);
}

static void
leave_birth (Builder *builder)
{
  const int birthplace = builder->node.checkpoint;

  if (!builder->minds_checkpoints)
    builder->node.checkpoint = 0;
  put_player (builder, &builder->atlas->births[birthplace]);
  if (builder->minds_checkpoints || birthplace != 0)
    return;
  for (int i = 1; i <= builder->atlas->wiring.level.n_checkpoints; i++)
    add_edge (builder, (KarstEdge){ .to = find_birth (builder, i, builder->node.phase),
                                    .act = KARST_ACT_DIE });
}

static void
leave_node (Builder *builder, const Game *state)
{
  switch ((KarstPlace) builder->node.place)
    {
    case KARST_PLACE_END:
      if (builder->from == KARST_NODE_FIRST)
        put_player (builder, state);
      break;
    case KARST_PLACE_BIRTH:
      leave_birth (builder);
      break;
    case KARST_PLACE_SHAFT:
      leave_shaft (builder);
      break;
    case KARST_PLACE_DISTRICT:
      leave_district (builder);
      break;
    }
}

/* In the phase of the state: a door seldom stands so near to a guardian. */
static uint16_t *
find_sights (const KarstAtlas *atlas, int phase)
{
  const Cave *level = &atlas->wiring.level;
  uint16_t *sights = g_new0 (uint16_t, KARST_SPOTS);
  int8_t gaps[KARST_SPOTS];

  for (int i = 0; !level->on_foot && i < level->n_enemies; i++)
    if (level->breeds[i].is_guardian && level->breeds[i].armour != 0
        && karst_chart_find_sights (atlas->charts->by_phase[phase], &level->enemies[i],
                                    &level->breeds[i], gaps))
      for (int spot = 0; spot < KARST_SPOTS; spot++)
        sights[spot] |= (gaps[spot] >= 0) << i;
  return sights;
}

static void
clear_builder (Builder *builder)
{
  for (int i = 0; i < KARST_MAX_BIRTHPLACES; i++)
    {
      for (int phase = 0; phase < KARST_PHASES; phase++)
        g_free (builder->shafts[i][phase]);
      g_free (builder->districts[i]);
    }
  g_free (builder->sights);
  karst_trips_free (builder->trips);
}

void
karst_network_explore (KarstNetwork *network, const Game *state, KarstNetworkTerms terms)
{
  const KarstAtlas *atlas = network->atlas;
  const int phase = karst_wiring_read (&atlas->wiring, state).phase;
  Builder builder = {
    .network = network,
    .atlas = atlas,
    .terms = terms,
    .minds_checkpoints = terms.lives == KARST_LIVES_MANY,
    .trips = karst_trips_new (network->districts),
    .trip_walls = karst_things_to_doors (network->districts->walls.gone & atlas->paths->felt_walls),
    .sights = find_sights (atlas, phase),
  };

  add_node (&builder, (KarstNode){ .place = KARST_PLACE_END });
  add_node (&builder,
            (KarstNode){ .place = KARST_PLACE_END,
                         .phase = phase,
                         .checkpoint = builder.minds_checkpoints ? state->checkpoint : 0 });
  for (; builder.from < network->nodes->len; builder.from++)
    {
      g_array_index (network->nodes, KarstNode, builder.from).first_edge = network->edges->len;
      builder.node = *karst_network_node (network, builder.from);
      leave_node (&builder, state);
    }
  network->n_nodes = add_node (&builder, (KarstNode){ .first_edge = network->edges->len });
  clear_builder (&builder);
}
