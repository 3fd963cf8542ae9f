/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Plays one audition at a time on the speaker.
 *
 * Properties: "on-beeper", which is the machine that auditions are to be made for; and, read-only,
 * "playing". */

#pragma once

#include <glib-object.h>

#include "playtest/audition.h"

#define KARST_TYPE_JUKEBOX (karst_jukebox_get_type ())
G_DECLARE_FINAL_TYPE (KarstJukebox, karst_jukebox, KARST, JUKEBOX, GObject)

KarstModel karst_jukebox_get_model (KarstJukebox *self);

/* Takes over @audition. @owner tells whose it is. */
void karst_jukebox_play (KarstJukebox *self, KarstAudition *audition, gconstpointer owner);
void karst_jukebox_stop (KarstJukebox *self);

/* The audition that is playing, if it is @owner's; otherwise NULL. */
const KarstAudition *karst_jukebox_get_audition (KarstJukebox *self, gconstpointer owner);
