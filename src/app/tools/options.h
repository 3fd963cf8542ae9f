/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A tool's options, and their values in one window. Each option is a stateful action, named by its
 * id, so that buttons, keys and tools all read the one value. */

#pragma once

#include <gio/gio.h>

#define KARST_MAX_OPTION_CHOICES 4

/* A choice if it has @choices, else a number if it has a @max, else a switch. Tools may share one.
 */
typedef struct
{
  const char *id;
  const char *title; /* untranslated, like the choices */
  const char *icon;  /* for a switch, in place of its title; may be NULL */
  const char *key;   /* a GTK accelerator for a switch; may be NULL */
  const char *choices[KARST_MAX_OPTION_CHOICES + 1]; /* ends with NULL */
  int initial;
  int min;
  int max;
} KarstToolOption;

#define KARST_TYPE_TOOL_OPTIONS (karst_tool_options_get_type ())
G_DECLARE_FINAL_TYPE (KarstToolOptions, karst_tool_options, KARST, TOOL_OPTIONS, GSimpleActionGroup)

KarstToolOptions *karst_tool_options_new (void);

/* Does nothing if it has @option already. */
void karst_tool_options_add (KarstToolOptions *self, const KarstToolOption *option);

/* A switch is 0 or 1, and a choice is its index. A number is kept within its range. */
int karst_tool_options_get (KarstToolOptions *self, const KarstToolOption *option);
void karst_tool_options_set (KarstToolOptions *self, const KarstToolOption *option, int value);

gboolean karst_tool_option_is_choice (const KarstToolOption *option);
gboolean karst_tool_option_is_number (const KarstToolOption *option);
