/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How the level is shown, and which of its layers may be edited.
 *
 * Properties: "tiles-view", "objects-view" and "overlay-view"; "tiles-locked", "objects-locked" and
 * "overlay-locked"; "grid", "reach" (shade what can be reached), "tint" (show behaviours) and
 * "animate" (run the frames of tiles and decor). */

#pragma once

#include <glib-object.h>

typedef enum
{
  KARST_LAYER_TILES,
  KARST_LAYER_OBJECTS,
  KARST_LAYER_OVERLAY,
  KARST_N_LAYERS,
} KarstLayer;

/* For the overlay these mean covered, see-through and hidden. */
typedef enum
{
  KARST_LAYER_SHOWN,
  KARST_LAYER_DIMMED,
  KARST_LAYER_HIDDEN,
} KarstLayerView;

#define KARST_TYPE_LAYER_VIEW (karst_layer_view_get_type ())
GType karst_layer_view_get_type (void);

#define KARST_TYPE_LAYERS (karst_layers_get_type ())
G_DECLARE_FINAL_TYPE (KarstLayers, karst_layers, KARST, LAYERS, GObject)

KarstLayers *karst_layers_new (void);

KarstLayerView karst_layers_get_view (KarstLayers *self, KarstLayer layer);
gboolean karst_layers_is_locked (KarstLayers *self, KarstLayer layer);
gboolean karst_layers_get_grid (KarstLayers *self);
gboolean karst_layers_get_reach (KarstLayers *self);
gboolean karst_layers_get_tint (KarstLayers *self);
gboolean karst_layers_get_animate (KarstLayers *self);

/* Why @layer cannot be edited now, as a translated sentence, or NULL if it can. */
const char *karst_layers_why_closed (KarstLayers *self, KarstLayer layer);
