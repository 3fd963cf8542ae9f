/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Fuse emulator as an outside judge, and tapes to give it. */

#pragma once

#include <stdint.h>

#include "support/scratch.h"

/* Once the game gets to a breakpoint, xdotool is given these commands. So a player's moves keep in
 * step with the game however slow the host is. */
typedef struct
{
  int address;           /* 0 ends a list */
  const char *condition; /* in the words of Fuse's debugger, or NULL */
  const char *keys;
} FuseMove;

/* Takes the place of a routine that returns a byte in A. */
typedef struct
{
  int address;         /* 0 ends a list */
  const char *counter; /* a variable of Fuse's debugger, which counts the earlier calls */
  const char *result;  /* in the debugger's words */
} FuseStandIn;

typedef struct
{
  const char *file;       /* a tape, which is loaded with LOAD "", or a snapshot */
  const char *breakpoint; /* in the words of Fuse's debugger, after "break" */
  int first;              /* the memory to read there, as it is paged: at most 8,192 bytes */
  int count;
  gboolean from_pulses;
  gboolean tape_rests;   /* fails if Fuse takes the program for a loader, and plays the tape */
  const char *keys;      /* xdotool commands to repeat once LOAD is typed; NULL for no display */
  const char *machine;   /* "48", which NULL stands for, "128", "plus2" or "plus2a" */
  const FuseMove *moves; /* in place of keys; after them $move is their number */
  const FuseStandIn *stand_ins;
  int seconds; /* after which Fuse is killed, if the usual time is too short */
} FuseRun;

/* @clock, if given, gets the T-states since the start. */
GBytes *fuse_run (Scratch *scratch, const FuseRun *run, uint64_t *clock);

/* Assembles @source with pasmo. */
GBytes *fuse_assemble (Scratch *scratch, const char *source);

/* Each appends a header and its block to a .tap. The line of BASIC runs by itself. */
void tap_add_code (GByteArray *tap, int address, const void *bytes, size_t size);
void tap_add_basic (GByteArray *tap, const char *line);

/* Keywords for that line. */
#define BASIC_CLEAR(address) "\xFD\xB0\"" #address "\":"
#define BASIC_LOAD_CODE      "\xEF\"\"\xAF:"
#define BASIC_CALL(address)  "\xF9\xC0\xB0\"" #address "\":"
#define BASIC_WAIT_FOR_KEY   "\xF2\xB0\"0\":"
