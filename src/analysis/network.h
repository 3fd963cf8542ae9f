/* SPDX-License-Identifier: GPL-2.0-or-later */

/* All that can be done from one state of a game, as a graph that is small enough to go over for
 * each set of workers. It takes no account of fuel: see ledger.h.
 *
 * A node is a place in one phase, with the checkpoint that the next life would begin at. For the
 * ship, a place is a shaft: the spots of one column that it can move up and down among, which costs
 * no fuel. In a level without a ship, it is a district. */

#pragma once

#include "analysis/districts.h"

/* The nodes that every network has. */
enum
{
  KARST_NODE_FINISH,
  KARST_NODE_FIRST, /* where the state has the player */
};

typedef enum
{
  KARST_PLACE_END, /* one of those two */
  KARST_PLACE_BIRTH,
  KARST_PLACE_SHAFT,
  KARST_PLACE_DISTRICT,
} KarstPlace;

typedef struct
{
  uint32_t where; /* the shaft's top spot, or the district */
  uint32_t first_edge;
  uint8_t place;  /* KarstPlace */
  uint8_t n_rows; /* of a shaft */
  uint8_t phase;  /* but not of a district, which may be in several */
  uint8_t checkpoint;
} KarstNode;

typedef enum
{
  KARST_ACT_FLY,  /* a column, which is all that burns fuel */
  KARST_ACT_MOVE, /* in any other way */
  KARST_ACT_TAKE,
  KARST_ACT_SWITCH, /* or turn a key */
  KARST_ACT_CHECKPOINT,
  KARST_ACT_REFILL,
  KARST_ACT_SHOOT,
  KARST_ACT_HUNT, /* be where a guardian's first place is in the line of fire */
  KARST_ACT_DOCK,
  KARST_ACT_TRIP,
  KARST_ACT_LAST_TRIP, /* one that ends in death */
  KARST_ACT_DIE,
  KARST_ACT_EXIT,
} KarstAct;

typedef struct
{
  KarstThings gains;
  uint32_t from, to;
  uint32_t cans;  /* those, as KarstThings, that it cannot be taken without taking first */
  uint16_t walls; /* a bit for each door that must have been shot away */
  uint16_t spot;  /* where the ship is for it */
  uint8_t act;    /* KarstAct */
} KarstEdge;

/* How the pilot finds the walls to shoot that the ship can get at. */
typedef enum
{
  KARST_WALLS_EITHER, /* standing or gone, as suits each step: this allows all that the game does */
  KARST_WALLS_STANDING,
  KARST_WALLS_GONE, /* and the ship must shoot those that matter before it lands */
} KarstPilotWalls;

typedef enum
{
  KARST_LIVES_ONE,
  KARST_LIVES_MANY,
  KARST_LIVES_ANYWHERE, /* each may begin at any checkpoint, which makes far fewer nodes */
} KarstLives;

typedef struct
{
  KarstLives lives;
  KarstPilotWalls pilot_walls;

  /* To find what is in the way: channels that can be flipped anywhere, and no walls to shoot. */
  uint8_t gifts;
  bool has_no_walls;
} KarstNetworkTerms;

typedef struct
{
  const KarstAtlas *atlas;
  KarstLives lives;
  KarstDistricts *districts;
  KarstThings held;      /* in the state */
  KarstThings shootable; /* the walls that are gone, or can be shot */

  /* Each node can be reached, with endless fuel. One more, at the end, only marks the last edge. */
  GArray *nodes;
  GArray *edges; /* in the order of the nodes that they lead from */
  uint32_t n_nodes;

  /* The indices of the edges again, in the order of the nodes that they lead to. */
  uint32_t *arrivals;
  uint32_t *first_arrivals; /* by node, and one more */

  /* All that the player can come upon, even if only to die there. */
  KarstHaul found;
  KarstPhases phases;
  bool *walked; /* by district */
} KarstNetwork;

/* @state must be one that play can lead to from the atlas's own, with the same tiles broken. In a
 * level with a ship, the pilot must be in it. @atlas is borrowed. */
KarstNetwork *karst_network_new (const KarstAtlas *atlas, const Game *state,
                                 KarstNetworkTerms terms);
void karst_network_free (KarstNetwork *network);

static inline const KarstNode *
karst_network_node (const KarstNetwork *network, uint32_t index)
{
  return &g_array_index (network->nodes, KarstNode, index);
}

static inline const KarstEdge *
karst_network_edge (const KarstNetwork *network, uint32_t index)
{
  return &g_array_index (network->edges, KarstEdge, index);
}

static inline bool
karst_edge_kills (const KarstEdge *edge)
{
  return edge->act == KARST_ACT_DIE || edge->act == KARST_ACT_LAST_TRIP;
}

/* Whether the ship has a full tank after it. */
static inline bool
karst_edge_fills (const KarstEdge *edge)
{
  return edge->act == KARST_ACT_REFILL || karst_edge_kills (edge);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstNetwork, karst_network_free)
