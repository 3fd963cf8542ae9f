/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/figure.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool any_missed;

static void
print_value (const char *what, double value, const char *unit)
{
  const int decimals = value == (double) (long long) value || value >= 1000 ? 0 : 2;

  printf ("%-60s %10.*f %s", what, decimals, value, unit);
}

static void
print_verdict (const char *relation, double limit, bool met)
{
  printf ("  (%s %.7g: %s)\n", relation, limit, met ? "met" : "MISSED");
  any_missed |= !met;
}

void
figure_report (const char *what, double value, const char *unit)
{
  print_value (what, value, unit);
  putchar ('\n');
}

void
figure_at_most (const char *what, double value, const char *unit, double limit)
{
  print_value (what, value, unit);
  print_verdict ("at most", limit, value <= limit);
}

void
figure_at_least (const char *what, double value, const char *unit, double limit)
{
  print_value (what, value, unit);
  print_verdict ("at least", limit, value >= limit);
}

int
figure_status (void)
{
  return any_missed ? EXIT_FAILURE : EXIT_SUCCESS;
}

double
figure_ms_since (int64_t start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
figure_median (double *values, int count)
{
  qsort (values, count, sizeof *values, compare);
  return values[count / 2];
}

double
figure_percentile (double *values, int count, int percent)
{
  qsort (values, count, sizeof *values, compare);
  return values[(count * percent + 99) / 100 - 1];
}
