/* SPDX-License-Identifier: MIT */

/* The engine as build-aux/link-engine hands it to the packer: a core at a fixed address, and
 * modules that can go anywhere. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum
{
  FIXUP_WORD,
  FIXUP_LOW_BYTE,
  FIXUP_HIGH_BYTE,
} FixupKind;

/* A place in some code that takes the address of a module, plus @addend. */
typedef struct
{
  uint16_t offset;
  uint16_t addend;
  uint8_t module;
  uint8_t kind; /* FixupKind */
} EngineFixup;

typedef struct
{
  const char *name;
  uint16_t offset;
} EngineSymbol;

typedef struct
{
  const uint8_t *code;
  int code_size;
  int size;     /* with its variables, which follow the code and start as zeros */
  bool in_menu; /* it lies packed, and runs only between games */
  const EngineFixup *fixups;
  int n_fixups;
  const EngineSymbol *symbols;
  int n_symbols;
  const EngineSymbol *routines; /* where each piece of its code begins, for the profiler */
  int n_routines;
} EngineModule;
