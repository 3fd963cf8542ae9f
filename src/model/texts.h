/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The words of a game, other than its names and its levels' own. Each is the designer's, or else
 * that of the chosen language. They do not follow the language of the window. */

#pragma once

#include <stdint.h>

#include "model/wrap.h"

typedef enum
{
  KARST_LANGUAGE_ENGLISH,
  KARST_LANGUAGE_SPANISH,
  KARST_N_LANGUAGES,
} KarstLanguage;

/* As the project file spells them, ending with NULL. */
extern const char *const karst_language_ids[];

/* What a Spectrum shows at one time. */
typedef enum
{
  KARST_SCENE_LOADING,
  KARST_SCENE_TITLE,
  KARST_SCENE_CONTROLS,
  KARST_SCENE_REDEFINING,
  KARST_SCENE_DEMO,
  KARST_SCENE_STORY,
  KARST_SCENE_PLAY,
  KARST_SCENE_PAUSE,
  KARST_SCENE_GAME_OVER,
  KARST_SCENE_WON,
  KARST_SCENE_ENDING_PICTURE,
  KARST_SCENE_ENDING,
  KARST_SCENE_TAPE,
  KARST_N_SCENES,
} KarstScene;

typedef enum
{
  KARST_TEXT_TAPE_NAME,
  KARST_TEXT_PLAY,
  KARST_TEXT_MENU,
  KARST_TEXT_HIGH_SCORE,
  KARST_TEXT_DEMO,

  KARST_TEXT_CONTROLS,
  KARST_TEXT_KEYBOARD, /* these four are in the order of their keys, 1 to 4 */
  KARST_TEXT_KEMPSTON,
  KARST_TEXT_SINCLAIR,
  KARST_TEXT_CURSOR,
  KARST_TEXT_REDEFINE,
  KARST_TEXT_UP, /* and these ten in that of KarstControl */
  KARST_TEXT_DOWN,
  KARST_TEXT_LEFT,
  KARST_TEXT_RIGHT,
  KARST_TEXT_FIRE,
  KARST_TEXT_THRUST,
  KARST_TEXT_TURN,
  KARST_TEXT_GIVE_UP,
  KARST_TEXT_PAUSE,
  KARST_TEXT_QUIT,
  KARST_TEXT_LANDING,
  KARST_TEXT_SPACE,
  KARST_TEXT_ENTER,
  KARST_TEXT_CAPS,
  KARST_TEXT_SYMBOL,
  KARST_TEXT_PRESS_KEY,

  KARST_TEXT_SCORE,
  KARST_TEXT_RESCUED,
  KARST_TEXT_SHIELD,
  KARST_TEXT_FUEL,
  KARST_TEXT_PAUSED,
  KARST_TEXT_TO_QUIT,
  KARST_TEXT_GAME_OVER,
  KARST_TEXT_WON,
  KARST_TEXT_NEW_HIGH_SCORE,

  KARST_TEXT_GO_ON,
  KARST_TEXT_THE_END,
  KARST_TEXT_ENDING,

  KARST_TEXT_LEVEL,
  KARST_TEXT_START_TAPE,
  KARST_TEXT_SEARCHING,
  KARST_TEXT_LOADING,
  KARST_TEXT_REWIND_TAPE,
  KARST_TEXT_TAPE_ERROR,
  KARST_TEXT_WRONG_TAPE,
  KARST_TEXT_STOP_TAPE,
  KARST_N_TEXTS,
} KarstText;

typedef struct
{
  const char *id;    /* in the project file */
  const char *title; /* untranslated */
  KarstScene scene;
  KarstTextRoom room;
  const char *usual[KARST_N_LANGUAGES];
} KarstTextKind;

typedef struct
{
  const char *own[KARST_N_TEXTS]; /* interned, or NULL */
  uint8_t language;               /* KarstLanguage */
} KarstTexts;

/* The room for what is not among the texts. */
#define KARST_TITLE_ROOM      ((KarstTextRoom){ 30, 3 })
#define KARST_AUTHOR_ROOM     ((KarstTextRoom){ 30, 2 })
#define KARST_LEVEL_NAME_ROOM ((KarstTextRoom){ 20, 1 })
#define KARST_SIGN_ROOM       ((KarstTextRoom){ 32, 2 })
#define KARST_STORY_COLUMNS   28
#define KARST_STORY_ROWS      14
#define KARST_STORY_ROOM      ((KarstTextRoom){ KARST_STORY_COLUMNS, KARST_STORY_ROWS })

const KarstTextKind *karst_text_kind (KarstText text);

const char *karst_texts_get (const KarstTexts *texts, KarstText text);
const char *karst_texts_get_usual (const KarstTexts *texts, KarstText text);
/* The language's own words are not kept, so that they follow a change of language. */
void karst_texts_set (KarstTexts *texts, KarstText text, const char *words);
