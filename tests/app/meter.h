/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Measures the latest project window as a user meets it. One meter runs at a time.
 *
 * A frame's work is all that the main thread does from the end of one drawing of the window to the
 * end of the next: input, edits, emulation, layout, drawing and waiting for the X server. Only its
 * sleep in the main loop is left out. */

#pragma once

#include <glib.h>

typedef struct
{
  int n_frames;
  double median_ms; /* of a frame's work */
  double p99_ms;
  double p99_cpu_ms; /* the same by the thread's CPU time, which other programs do not lengthen */

  /* The Spectrum's frames a second: those that were emulated, and those that were drawn. */
  double run_rate;
  double shown_rate;
} MeterReading;

void meter_start (void);
MeterReading meter_stop (void);
