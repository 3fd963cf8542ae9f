/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A whole game in another engine's tape or snapshot, through that engine's profile. */

#pragma once

#include "formats/import.h"
#include "machine/image.h"

/* Takes every level, and makes the image the project's base. */
gboolean karst_cassette_import (KarstImport *import, const KarstImage *image, GError **error);

/* The image at @base_path, or else the project's own base, with the project written into it. */
GBytes *karst_cassette_build (const KarstProject *project, const char *base_path, GError **error);

/* Makes the image at @path the base of a choice that has a profile, if its signatures match. */
gboolean karst_cassette_set_base (KarstTargetChoice *choice, const char *path, GError **error);
