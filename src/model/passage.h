/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Any run of words that a game shows, wherever the project keeps it. */

#pragma once

#include "model/project.h"

/* The numbers below KARST_N_TEXTS are the texts'. */
enum
{
  KARST_PASSAGE_TITLE = KARST_N_TEXTS,
  KARST_PASSAGE_AUTHOR,
  KARST_PASSAGE_LEVEL_NAME, /* from here on they are a level's */
  KARST_PASSAGE_STORY,
  KARST_PASSAGE_FIRST_SIGN,
};

typedef struct
{
  const char *title; /* translated */
  const char *words;
  const char *usual; /* NULL if it has none */
  KarstTextRoom room;
  KarstScene scene;
} KarstPassage;

/* @index is the level's. */
KarstPassage karst_passage_get (const KarstProject *project, int index, int number);
void karst_passage_set (KarstProject *project, int index, int number, const char *words);

/* The characters of @words that @font cannot show, each once, ending with 0. */
gunichar *karst_passage_find_missing (const KarstFont *font, const char *words);
/* Translated sentences: on such a character, and on what does not fit, or NULL if all does. */
char *karst_passage_describe_missing (gunichar character);
char *karst_passage_describe_excess (const KarstPassage *passage);

/* What the tape's header is made from: the text for that, or else the title. */
const char *karst_project_get_tape_name (const KarstProject *project);
/* A translated sentence on how the header differs from that, or NULL. */
char *karst_project_describe_tape_name (const KarstProject *project);
