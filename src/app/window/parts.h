/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What lies behind one project's window, and the pages that are built on it. */

#pragma once

#include <adwaita.h>

#include "app/panels/checker.h"
#include "app/play/player.h"
#include "app/players/simulator.h"
#include "app/store.h"
#include "app/tools/hand.h"

/* They outlive the window's widgets. */
typedef struct
{
  GtkWidget *window;
  KarstEditor *editor;
  KarstStore *store;
  KarstHand *hand;
  KarstPlayer *player;
  KarstChecker *checker;
  KarstSimulator *simulator;
} KarstParts;

/* A view, or a tab within one. It has one of the three constructors. */
typedef struct
{
  const char *name;  /* NULL ends a table */
  const char *title; /* untranslated */
  const char *icon;  /* a view's */
  GtkWidget *(*for_editor) (KarstEditor *editor);
  GtkWidget *(*for_player) (KarstPlayer *player);
  GtkWidget *(*for_parts) (const KarstParts *parts);
} KarstWindowPage;

GtkWidget *karst_window_page_build (const KarstWindowPage *page, const KarstParts *parts);
