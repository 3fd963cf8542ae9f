/* SPDX-License-Identifier: GPL-2.0-or-later */

/* libspectrum passes on a page of memory that unpacks short, and does not say so. */

#pragma once

#include <glib.h>
#include <libspectrum.h>
#include <stdbool.h>

/* Whether each packed page of a snapshot comes to 16K. libspectrum must have accepted @file. */
bool karst_snapshot_pages_are_whole (GBytes *file, libspectrum_id_t type);
