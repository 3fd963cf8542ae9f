/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A target profile: what Karst knows about an engine. docs/profiles.md describes its JSON, of
 * which this is the least that an engine needs in order to be played:
 *
 *   {
 *     "format": 1,
 *     "name": "Built-in engine",
 *     "levels": 16,
 *     "symbols": { "state": "$8100", "tick": "$9000", "wait": "$9040", "map": "$6000" },
 *     "tick": { "start": "tick", "end": "wait" },
 *     "keys": { "right": "P", "left": "O", "fire": "SPACE", "giveup": "CAPS+G" },
 *     "watches": [
 *       { "id": "scroll", "label": "Scroll", "address": "state+2" },
 *       { "id": "level", "label": "Level", "address": "state+3", "add": 1 },
 *       { "id": "score", "label": "Score", "address": "state+4", "size": 2 },
 *       { "id": "mode", "label": "Mode", "address": "state+6", "values": ["ship", "foot"] },
 *       { "id": "frozen", "label": "Frozen", "address": "state+7", "type": "flag" }
 *     ],
 *     "data": { "map": { "address": "map" } }
 *   }
 *
 * An address is a number or a symbol, with an optional +N. A profile does not change once read. */

#pragma once

#include "machine/machine.h"
#include "model/key.h"
#include "target/layout.h"

typedef enum
{
  KARST_FEATURE_LADDERS,
  KARST_FEATURE_OVERLAY,
  KARST_FEATURE_COURT,
  KARST_FEATURE_STATION,
  KARST_FEATURE_TANK,
  KARST_FEATURE_COLOUR,
  KARST_FEATURE_WORKERS,
  KARST_FEATURE_ENEMIES,
  KARST_FEATURE_DECOR,
  KARST_FEATURE_BEHAVIOURS,
  KARST_FEATURE_SPRITES,
  KARST_FEATURE_RULES, /* Karst's own rules: the native core, reachability, route proof, frame cost
                        */
  KARST_N_FEATURES,
} KarstFeature;

typedef enum
{
  KARST_WATCH_UNSIGNED,
  KARST_WATCH_SIGNED,
  KARST_WATCH_FLAG, /* 0 or 1, shown as false or true */
} KarstWatchType;

/* A variable of the engine. The inspectors look for the ids level (from 1), scroll, facing (1 is
 * right), altitude, fuel, fuel_accumulator, shield, lives, score, rescued, mode and frozen; a
 * profile may lack any of them, and have others. */
typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  uint16_t address;
  uint8_t size;  /* 1 or 2 bytes, low byte first */
  uint16_t mask; /* the bits that count, which are shifted down */
  int add;
  KarstWatchType type;
  GStrv values; /* the names of 0, 1, 2..., or NULL */
} KarstWatch;

typedef struct
{
  const char *name;
  const char *notice; /* what the user should know before trusting the profile, or NULL */
  /* Why the engine lacks each feature, or NULL where it has it. */
  const char *missing[KARST_N_FEATURES];
  GHashTable *symbols; /* name to address, as GUINT_TO_POINTER */
  /* A tick reads the keys after @tick_start, and its work is over at @tick_end. They are the same
   * address in an engine that never waits. */
  uint16_t tick_start;
  uint16_t tick_end;
  KarstSwitches keys[KARST_N_KEYS]; /* by KarstKey bit number; 0 if the engine has no such key */
  /* Each column flown takes this from the fuel accumulator, and each borrow costs one unit of fuel.
   * It is 0 if unknown. In the JSON: "fuel_step". */
  int fuel_step;
  KarstWatch *watches;
  int n_watches;
  KarstLayout layout;
  GBytes *source; /* the JSON */
  JsonNode *root; /* holds the strings */
} KarstProfile;

/* Errors name the place. */
KarstProfile *karst_profile_parse (GBytes *json, GError **error);
void karst_profile_free (KarstProfile *profile);

/* Reads an address as a profile spells it: "$E583", "scroll" or "state+2". */
gboolean karst_profile_parse_address (const KarstProfile *profile, const char *text,
                                      uint16_t *address, GError **error);
/* The switches to hold for a set of KarstKey bits. */
KarstSwitches karst_profile_switches (const KarstProfile *profile, uint8_t keys);
/* Where a cell of the level at @level_index lies while it is played, or -1 if the map has no such
 * cell. */
int karst_profile_cell_address (const KarstProfile *profile, int level_index, int column, int row);

/* NULL if there is none. */
const KarstWatch *karst_profile_find_watch (const KarstProfile *profile, const char *id);
int karst_watch_read (const KarstWatch *watch, const KarstMachineState *state);
void karst_watch_write (const KarstWatch *watch, KarstMachineState *state, int value);
/* NULL if the value has no name. */
const char *karst_watch_value_name (const KarstWatch *watch, int value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProfile, karst_profile_free)
