/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The sprites that every game has. */

#pragma once

/* The name, the id in the project file, the title, the width, the height and the number of frames.
 * Keys, switches and locks come in the order of their channels. */
#define KARST_SPRITE_KINDS(X)                                                                      \
  X (SHIP, "ship", N_ ("Ship"), 16, 8, 2)      /* facing right, facing left */                     \
  X (PILOT, "pilot", N_ ("Pilot"), 16, 16, 11) /* poses 0 to 10, facing right */                   \
  X (WORKER, "worker", N_ ("Worker"), 8, 8, 2)                                                     \
  X (BOSS, "boss", N_ ("Boss"), 16, 8, 2)                                                          \
  X (BALL, "ball", N_ ("Ball"), 8, 8, 1)                                                           \
  X (RACKET, "racket", N_ ("Racket"), 8, 8, 3) /* left end, middle, right end */                   \
  X (STATION, "station", N_ ("Fuel Station"), 16, 16, 2)                                           \
  X (EXIT, "exit", N_ ("Exit"), 16, 16, 2) /* shut, open */                                        \
  X (DOCK, "dock", N_ ("Dock"), 16, 8, 1)                                                          \
  X (KEY, "key_1", N_ ("Red Key"), 8, 8, 1)                                                        \
  X (KEY_2, "key_2", N_ ("Green Key"), 8, 8, 1)                                                    \
  X (KEY_3, "key_3", N_ ("Cyan Key"), 8, 8, 1)                                                     \
  X (KEY_4, "key_4", N_ ("Yellow Key"), 8, 8, 1)                                                   \
  X (FUEL, "fuel", N_ ("Fuel Can"), 8, 8, 1)                                                       \
  X (SHIELD, "shield", N_ ("Shield"), 8, 8, 1)                                                     \
  X (LIFE, "life", N_ ("Extra Life"), 8, 8, 1)                                                     \
  X (GEM, "gem", N_ ("Gem"), 8, 8, 1)                                                              \
  X (SWITCH, "switch_1", N_ ("Red Switch"), 8, 8, 2) /* off, on */                                 \
  X (SWITCH_2, "switch_2", N_ ("Green Switch"), 8, 8, 2)                                           \
  X (SWITCH_3, "switch_3", N_ ("Cyan Switch"), 8, 8, 2)                                            \
  X (SWITCH_4, "switch_4", N_ ("Yellow Switch"), 8, 8, 2)                                          \
  X (TARGET, "target", N_ ("Wall to Shoot"), 8, 8, 1)                                              \
  X (LOCK, "lock_1", N_ ("Red Door"), 8, 8, 1)                                                     \
  X (LOCK_2, "lock_2", N_ ("Green Door"), 8, 8, 1)                                                 \
  X (LOCK_3, "lock_3", N_ ("Cyan Door"), 8, 8, 1)                                                  \
  X (LOCK_4, "lock_4", N_ ("Yellow Door"), 8, 8, 1)                                                \
  X (CHECKPOINT, "checkpoint", N_ ("Checkpoint"), 16, 16, 2) /* waiting, touched */                \
  X (SIGN, "sign", N_ ("Sign"), 8, 8, 1)

#define KARST_SPRITE_KIND_NAME(name, ...) KARST_SPRITE_##name,

typedef enum
{
  KARST_SPRITE_KINDS (KARST_SPRITE_KIND_NAME) KARST_N_SPRITES,
} KarstSpriteKind;

/* From here on, a project that does not draw a sprite has the stock one. */
#define KARST_FIRST_STOCK_SPRITE KARST_SPRITE_KEY
