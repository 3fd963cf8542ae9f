/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How a benchmark reports. Its main() ends with "return figure_status ();". */

#pragma once

#include <stdint.h>

/* A figure without a target. */
void figure_report (const char *what, double value, const char *unit);
void figure_at_most (const char *what, double value, const char *unit, double limit);
void figure_at_least (const char *what, double value, const char *unit, double limit);

/* @start is from g_get_monotonic_time(). */
double figure_ms_since (int64_t start);

/* Each sorts @values. A percentile is the least value that @percent of them do not exceed. */
double figure_median (double *values, int count);
double figure_percentile (double *values, int count, int percent);

/* EXIT_FAILURE if a figure missed its target. */
int figure_status (void);
