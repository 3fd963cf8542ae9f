/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/link.h"

#include <string.h>

#include "z80/engine-image.h"
#include "z80/memory.h"

static bool
has (KarstModules modules, int module)
{
  return modules >> module & 1;
}

KarstLink
karst_link (KarstModules modules)
{
  KarstLink link = {
    .modules = modules | KARST_MODULE (CORE),
    .addresses = { [ENGINE_MODULE_CORE] = ENGINE_CORE },
    .lowest = ENGINE_LOWEST,
    .end = ENGINE_CORE + karst_engine_modules[ENGINE_MODULE_CORE].size,
  };

  for (int i = ENGINE_MODULE_CORE + 1; i < ENGINE_N_MODULES; i++)
    {
      const EngineModule *module = &karst_engine_modules[i];

      if (has (modules, i) && module->in_menu)
        {
          link.addresses[i] = STAGE_AT + link.menu_size;
          link.menu_size += module->size;
        }
      else if (has (modules, i))
        link.addresses[i] = link.lowest -= module->size;
    }
  g_assert (link.menu_size <= VIEW_AT - STAGE_AT);
  return link;
}

static void
fix_up (const KarstLink *link, const EngineFixup *fixup, uint8_t *code)
{
  const uint16_t address = has (link->modules, fixup->module)
                               ? link->addresses[fixup->module] + fixup->addend
                               : ENGINE_MODULE_ABSENT;
  uint8_t *to = code + fixup->offset;

  if (fixup->kind != FIXUP_HIGH_BYTE)
    *to++ = address & 0xFF;
  if (fixup->kind != FIXUP_LOW_BYTE)
    *to = address >> 8;
}

void
karst_link_write (const KarstLink *link, KarstModules which, uint8_t memory[KARST_MEMORY_SIZE])
{
  for (int i = 0; i < ENGINE_N_MODULES; i++)
    if (has (link->modules & which, i))
      {
        const EngineModule *module = &karst_engine_modules[i];
        uint8_t *code = memcpy (&memory[link->addresses[i]], module->code, module->code_size);

        for (int k = 0; k < module->n_fixups; k++)
          fix_up (link, &module->fixups[k], code);
      }
}

KarstModules
karst_link_get_menu (const KarstLink *link)
{
  KarstModules menu = 0;

  for (int i = 0; i < ENGINE_N_MODULES; i++)
    if (karst_engine_modules[i].in_menu)
      menu |= 1u << i;
  return menu & link->modules;
}

uint16_t
karst_link_find (const KarstLink *link, const char *name)
{
  for (int i = 0; i < ENGINE_N_MODULES; i++)
    {
      const EngineModule *module = &karst_engine_modules[i];

      for (int k = 0; has (link->modules, i) && k < module->n_symbols; k++)
        if (g_str_equal (module->symbols[k].name, name))
          return link->addresses[i] + module->symbols[k].offset;
    }
  return 0;
}

GArray *
karst_link_list_routines (const KarstLink *link)
{
  GArray *routines = g_array_new (FALSE, FALSE, sizeof (KarstSymbol));

  for (int i = 0; i < ENGINE_N_MODULES; i++)
    for (int k = 0; has (link->modules, i) && k < karst_engine_modules[i].n_routines; k++)
      {
        const EngineSymbol *routine = &karst_engine_modules[i].routines[k];
        const KarstSymbol symbol = { .name = routine->name,
                                     .location = link->addresses[i] + routine->offset };

        g_array_append_val (routines, symbol);
      }
  return routines;
}
