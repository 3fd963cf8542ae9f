/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The keys that the tools and their options ask for. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *title;  /* untranslated */
  const char *key;    /* a GTK accelerator */
  const char *action; /* a detailed name; interned */
} KarstToolKey;

/* An array of KarstToolKey: the tools', then the options'. */
GArray *karst_tool_list_keys (void);
