/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A directed graph of numbered nodes, built a node at a time, and its strong components. */

#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct KarstGraph KarstGraph;

KarstGraph *karst_graph_new (void);
void karst_graph_free (KarstGraph *graph);

/* The edges that are added next lead from the new node. */
void karst_graph_add_node (KarstGraph *graph);
void karst_graph_add_edge (KarstGraph *graph, uint32_t to);

/* For each node, the number of its component: the nodes that all lead to each other. No edge leads
 * to a higher number. With @roots, an array of uint32_t, a node that none of them leads to has
 * G_MAXUINT32. */
uint32_t *karst_graph_number_components (const KarstGraph *graph, const GArray *roots,
                                         uint32_t *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstGraph, karst_graph_free)
