/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Which part of a picture a widget shows: all of it, or a magnified part. All zeros show all. */

#pragma once

#include "app/art/fit.h"

typedef struct
{
  int doublings;
  graphene_point_t centre; /* the point of the picture that is in the middle of the widget */
} KarstLens;

/* In each of these, @size is the picture's. */
KarstFit karst_lens_fit (const KarstLens *lens, GtkWidget *widget, KarstBox size);

/* Doubles the zoom, or with a @step of -1 halves it. @pixel stays where it is. */
void karst_lens_zoom (KarstLens *lens, GtkWidget *widget, KarstBox size, int step, KarstCell pixel);
/* By a distance in the widget. */
void karst_lens_pan (KarstLens *lens, GtkWidget *widget, KarstBox size, double dx, double dy);
/* As little as brings @pixel into sight. */
void karst_lens_reveal (KarstLens *lens, GtkWidget *widget, KarstBox size, KarstCell pixel);
