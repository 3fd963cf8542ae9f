/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The standard dialogs, whose interfaces differ between the oldest and the newest GTK that Karst
 * supports. Each is modal for the window of its @owner, and returns at once. A callback is given
 * the owner, and is not called once that has left its window. */

#pragma once

#include <adwaita.h>

typedef enum
{
  KARST_CHOOSE_OPEN,
  KARST_CHOOSE_SAVE,
  KARST_CHOOSE_FOLDER,
} KarstChooseMode;

typedef struct
{
  KarstChooseMode mode;
  const char *title;
  const char *folder;          /* to start in, or NULL */
  const char *name;            /* to suggest when saving */
  const char *kind;            /* the filter's name, or NULL for all files */
  const char *const *suffixes; /* the filter's, without dots, ending with NULL */
} KarstFileRequest;

typedef void (*KarstFileChosen) (gpointer owner, const char *path);

/* Goes through the portal in a sandbox. @chosen is not called if the user cancels. */
void karst_choose_file (gpointer owner, const KarstFileRequest *request, KarstFileChosen chosen);

typedef struct
{
  const char *label;               /* with a mnemonic; NULL ends a list */
  void (*chosen) (gpointer owner); /* may be NULL */
  AdwResponseAppearance appearance;
} KarstAnswer;

/* Escape gives the first answer. Enter gives the suggested one, or else the first. */
void karst_ask (gpointer owner, const char *heading, const char *body, const KarstAnswer *answers);

/* The same two for an object that is not a widget, and lives as long as @parent does. */
void karst_choose_file_for (gpointer object, GtkWidget *parent, const KarstFileRequest *request,
                            KarstFileChosen chosen);
void karst_ask_for (gpointer object, GtkWidget *parent, const char *heading, const char *body,
                    const KarstAnswer *answers);

/* Shows nothing if @owner has left its window, as it may have by the time that a job fails. */
void karst_show_error (gpointer owner, const char *heading, const GError *error);
void karst_show_about (GtkWindow *parent);

/* Whether only the files and folders that the user has chosen can be reached. */
gboolean karst_is_sandboxed (void);

/* Shows one of Karst's own forms over @parent. Escape closes it. */
void karst_present_form (gpointer form, GtkWindow *parent);
