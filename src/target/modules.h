/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The optional parts of the built-in engine, and when a game needs each. src/z80/meson.build says
 * what is in them. */

#pragma once

#include "target/stage.h"

/* A bit for each ENGINE_MODULE_ of z80/engine-image.h. */
typedef uint32_t KarstModules;

#define KARST_MAX_MODULES  32
#define KARST_MODULE(name) (1u << ENGINE_MODULE_##name)

/* Those that @project needs as a whole, for its sound and its screens; and those without which one
 * @stage would look or play differently. */
KarstModules karst_modules_of_game (const KarstProject *project);
KarstModules karst_modules_of_level (const Stage *stage);

/* Translated. */
const char *karst_module_title (int module);
