/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A target profile: what Karst knows about an engine. docs/profiles.md describes its JSON. A
 * profile does not change once read. */

#pragma once

#include "machine/image.h"
#include "model/key.h"
#include "target/layout.h"
#include "target/symbol-file.h"
#include "target/watch.h"

#define KARST_MAX_WATCHES       64
#define KARST_MAX_SIGNATURES    32
#define KARST_SIGNATURE_SIZE    16
#define KARST_MAX_PLACED_BLOCKS 64

/* The traps of an engine that the level checks should look for. */
typedef enum
{
  KARST_TRAP_BLANK_TILE = 1 << 0,
  KARST_TRAP_LASER_BYTE = 1 << 1,
  KARST_TRAP_BURIED_ENEMY = 1 << 2,
  KARST_TRAP_UNMARKED_STATION = 1 << 3,
  KARST_TRAP_START_AND_EXIT = 1 << 4,
  KARST_TRAP_FRAME_COUNT = 1 << 5,
} KarstTraps;

typedef struct
{
  KarstLocation address;
  uint8_t size;
  uint8_t bytes[KARST_SIGNATURE_SIZE];
} KarstSignature;

/* Where the engine's loader puts one of its tape's blocks. */
typedef struct
{
  int number;
  KarstLocation address;
} KarstPlacedBlock;

/* Its strings are interned. */
typedef struct
{
  const char *name;
  const char *notice;  /* what the user should know before trusting the profile, or "" */
  GHashTable *symbols; /* name to KarstLocation, as GINT_TO_POINTER */
  GArray *labels;      /* KarstSymbol: each that may name some code */
  guint fingerprint;   /* of the files that it was read from */
  KarstModel model;    /* the least that the engine needs */
  KarstPlacedBlock blocks[KARST_MAX_PLACED_BLOCKS];
  int n_blocks;
  KarstSignature signatures[KARST_MAX_SIGNATURES];
  int n_signatures;

  KarstLocation tick; /* reached once a tick, before the keys are read; 0 makes each frame a tick */
  KarstSwitches keys[KARST_N_KEYS]; /* by KarstKey bit number; 0 if the engine has no such key */

  /* From loading to play. */
  GArray *start_keys;          /* KarstSwitches, for each frame after the tape has loaded */
  int timeout;                 /* in frames, likewise */
  KarstLocation level_stop;    /* when this is reached, */
  KarstLocation level_address; /* this takes the level's index, */
  int level_add;               /* plus this */

  /* Each column flown takes this from the fuel accumulator, and each borrow costs a unit of fuel.
   * It is 0 if unknown. */
  int fuel_step;
  KarstWatch watches[KARST_MAX_WATCHES];
  int n_watches;

  KarstLayout layout;
  KarstTraps traps;
} KarstProfile;

/* One that knows nothing of its program. */
KarstProfile *karst_profile_new (const char *name);

/* Errors name the place. @path is the profile's own, from which its symbol file is found; with NULL
 * it cannot have one. */
KarstProfile *karst_profile_parse (GBytes *json, const char *path, GError **error);

/* The interned path of the symbol file that the profile at @path names, or NULL. The rest of the
 * profile need not be sound, nor that file exist. */
const char *karst_profile_find_symbol_file (const char *path);

/* Reads the shipped profile of that name, or else the file at that path. */
KarstProfile *karst_profile_load (const char *name_or_path, GError **error);
KarstProfile *karst_profile_new_builtin (void);
void karst_profile_free (KarstProfile *profile);

/* The names of the shipped profiles. */
GStrv karst_profile_list (void);

/* Fails, naming the first signature that @memory lacks. */
gboolean karst_profile_match (const KarstProfile *profile, const uint8_t memory[KARST_N_LOCATIONS],
                              GError **error);

/* A copy of @image as the engine has it, if the signatures then match: a tape is for the profile's
 * model, with each block in its place. */
KarstImage *karst_profile_recognise (const KarstProfile *profile, const KarstImage *image,
                                     GError **error);

/* The switches to hold for a set of KarstKey bits, and the reverse. */
KarstSwitches karst_profile_switches (const KarstProfile *profile, uint8_t keys);
uint8_t karst_profile_keys (const KarstProfile *profile, KarstSwitches switches);

/* Reads steps of "FRAMES KEY[+KEY...]", one a line, into the switches of each frame. A key is the
 * Spectrum's, or one of the profile's such as "right". */
GArray *karst_profile_parse_keys (const KarstProfile *profile, const char *text, GError **error);

/* NULL if there is none. */
const KarstWatch *karst_profile_find_watch (const KarstProfile *profile, const char *id);

/* The watch that a user names: by its id, or as a byte by symbol or address. */
gboolean karst_profile_parse_watch (const KarstProfile *profile, const char *text,
                                    KarstWatch *watch, GError **error);

/* The value of the watch @id, or @absent if the profile has none. */
int karst_profile_read (const KarstProfile *profile, const char *id, const KarstMachineState *state,
                        int absent);

/* The columns that the fuel left will fly, or -1 if the profile cannot tell. */
int karst_profile_range (const KarstProfile *profile, const KarstMachineState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstProfile, karst_profile_free)
