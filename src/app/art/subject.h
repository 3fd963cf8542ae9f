/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the Art view is working on: a mosaic, and one of its frames. It is always one that the
 * project has, and is empty only while its bank is.
 *
 * Properties:
 *   "editor", "mosaic", "frame"
 *   "bank"                        setting it brings back the last mosaic of that bank
 *   "behaviour"                   setting it is an edit; an id, or "" if tiles differ
 *   "name"                        likewise, of decor
 *   "title", "summary", "tile-set"                         read-only captions
 *   "is-empty", "is-animated", "has-behaviour", "has-name" read-only
 *
 * Signal "changed": it, or the level that it is seen in, may look different. */

#pragma once

#include "app/editor.h"
#include "model/mosaic.h"

#define KARST_TYPE_SUBJECT (karst_subject_get_type ())
G_DECLARE_FINAL_TYPE (KarstSubject, karst_subject, KARST, SUBJECT, GObject)

KarstSubject *karst_subject_new (KarstEditor *editor);
KarstEditor *karst_subject_get_editor (KarstSubject *self);

const KarstMosaic *karst_subject_get_mosaic (KarstSubject *self);
void karst_subject_set_mosaic (KarstSubject *self, const KarstMosaic *mosaic);
bool karst_subject_is_empty (KarstSubject *self);
/* The terrain that it lays out, or -1. */
int karst_subject_get_terrain (KarstSubject *self);
/* Why its cells cannot have colours of their own, translated; or NULL if they can. */
const char *karst_subject_why_no_colours (KarstSubject *self);

int karst_subject_get_n_frames (KarstSubject *self);
int karst_subject_get_frame (KarstSubject *self);
/* Here and below, a frame is taken round the loop of frames. */
void karst_subject_set_frame (KarstSubject *self, int frame);

KarstDrawing karst_subject_read (KarstSubject *self, int frame);
/* Changes the frame in hand in @draft, the project of an open undo step. */
void karst_subject_write (KarstSubject *self, KarstProject *draft, const KarstDrawing *drawing);

/* The write-only property "subject", for a widget that shows one. */
GParamSpec *karst_subject_param_spec (void);
