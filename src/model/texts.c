/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/texts.h"

#include <glib/gi18n.h>

const char *const karst_language_ids[] = { "en", "es", NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (karst_language_ids) == KARST_N_LANGUAGES + 1);

/* clang-format off */
#define TEXT(name, id, title, scene, columns, rows, english, spanish) \
  [KARST_TEXT_##name] = { id, title, KARST_SCENE_##scene, { columns, rows }, { english, spanish } }

static const KarstTextKind kinds[] = {
  TEXT (TAPE_NAME, "tape_name", N_ ("Name on the Tape"), LOADING, 10, 1, "", ""),
  TEXT (PLAY, "play", N_ ("How to Start"), TITLE, 32, 1,
        "Space or fire to play", "Espacio o disparo para jugar"),
  TEXT (MENU, "menu", N_ ("Way to the Controls"), TITLE, 13, 1, "1 Controls", "1 Controles"),
  TEXT (HIGH_SCORE, "high_score", N_ ("High Score"), TITLE, 12, 1, "High score", "Récord"),
  TEXT (DEMO, "demo", N_ ("Demo"), DEMO, 20, 1, "Demo: press fire", "Demo: pulsa disparo"),

  TEXT (CONTROLS, "controls", N_ ("Heading"), CONTROLS, 30, 1, "Controls", "Controles"),
  TEXT (KEYBOARD, "keyboard", N_ ("Keyboard"), CONTROLS, 11, 1, "Keyboard", "Teclado"),
  TEXT (KEMPSTON, "kempston", N_ ("Kempston Stick"), CONTROLS, 11, 1, "Kempston", "Kempston"),
  TEXT (SINCLAIR, "sinclair", N_ ("Sinclair Stick"), CONTROLS, 11, 1, "Sinclair", "Sinclair"),
  TEXT (CURSOR, "cursor", N_ ("Cursor Stick"), CONTROLS, 11, 1, "Cursor", "Cursor"),
  TEXT (REDEFINE, "redefine", N_ ("Redefine"), CONTROLS, 25, 1,
        "Redefine keys", "Redefinir teclas"),
  TEXT (UP, "up", N_ ("Up"), CONTROLS, 19, 1, "Up", "Arriba"),
  TEXT (DOWN, "down", N_ ("Down"), CONTROLS, 19, 1, "Down", "Abajo"),
  TEXT (LEFT, "left", N_ ("Left"), CONTROLS, 19, 1, "Left", "Izquierda"),
  TEXT (RIGHT, "right", N_ ("Right"), CONTROLS, 19, 1, "Right", "Derecha"),
  TEXT (FIRE, "fire", N_ ("Fire"), CONTROLS, 19, 1, "Fire", "Disparo"),
  TEXT (THRUST, "thrust", N_ ("Thrust"), CONTROLS, 19, 1, "Thrust", "Impulso"),
  TEXT (TURN, "turn", N_ ("Turn"), CONTROLS, 19, 1, "Turn", "Girar"),
  TEXT (GIVE_UP, "give_up", N_ ("Give Up a Life"), CONTROLS, 19, 1,
        "Give up a life", "Perder una vida"),
  TEXT (PAUSE, "pause", N_ ("Pause"), CONTROLS, 19, 1, "Pause", "Pausa"),
  TEXT (QUIT, "quit", N_ ("Quit"), CONTROLS, 19, 1, "Quit, when paused", "Salir, en pausa"),
  TEXT (LANDING, "landing", N_ ("How to Land"), CONTROLS, 30, 3,
        "Down lands on a pad, or boards the ship. On foot, fire jumps.",
        "Abajo aterriza en una pista o sube a la nave. A pie, el disparo salta."),
  TEXT (SPACE, "space", N_ ("Space Key"), CONTROLS, 7, 1, "Space", "Espacio"),
  TEXT (ENTER, "enter", N_ ("Enter Key"), CONTROLS, 7, 1, "Enter", "Enter"),
  TEXT (CAPS, "caps", N_ ("Caps Shift Key"), CONTROLS, 7, 1, "Caps", "Mayús"),
  TEXT (SYMBOL, "symbol", N_ ("Symbol Shift Key"), CONTROLS, 7, 1, "Symbol", "Símbolo"),
  TEXT (PRESS_KEY, "press_key", N_ ("Asking for a Key"), REDEFINING, 32, 1,
        "Press a key for each", "Pulsa una tecla para cada uno"),

  TEXT (SCORE, "score", N_ ("Score"), PLAY, 7, 1, "Score", "Puntos"),
  TEXT (RESCUED, "rescued", N_ ("Rescued"), PLAY, 8, 1, "Rescued", "A salvo"),
  TEXT (SHIELD, "shield", N_ ("Shield"), PLAY, 7, 1, "Shield", "Escudo"),
  TEXT (FUEL, "fuel", N_ ("Fuel"), PLAY, 7, 1, "Fuel", "Tanque"),
  TEXT (PAUSED, "paused", N_ ("Paused"), PAUSE, 30, 1, "Paused", "En pausa"),
  TEXT (TO_QUIT, "to_quit", N_ ("How to Quit"), PAUSE, 18, 1,
        "To quit, press", "Para salir, pulsa"),
  TEXT (GAME_OVER, "game_over", N_ ("Game Over"), GAME_OVER, 30, 2,
        "Game over", "Fin de la partida"),
  TEXT (WON, "won", N_ ("Game Won"), WON, 30, 2, "Everyone is home", "¡Todos a salvo!"),
  TEXT (NEW_HIGH_SCORE, "new_high_score", N_ ("New High Score"), WON, 30, 1,
        "New high score", "¡Nuevo récord!"),

  TEXT (GO_ON, "go_on", N_ ("How to Go On"), ENDING, 32, 1, "Press fire", "Pulsa disparo"),
  TEXT (THE_END, "the_end", N_ ("Heading"), ENDING, 30, 1, "The End", "Fin"),
  TEXT (ENDING, "ending", N_ ("Closing Story"), ENDING, KARST_STORY_COLUMNS, KARST_STORY_ROWS,
        "", ""),

  TEXT (LEVEL, "level", N_ ("Level"), TAPE, 24, 1, "Level", "Nivel"),
  TEXT (START_TAPE, "start_tape", N_ ("Start the Tape"), TAPE, 32, 2,
        "Start the tape", "Pon en marcha la cinta"),
  TEXT (SEARCHING, "searching", N_ ("Searching"), TAPE, 32, 2, "Searching", "Buscando"),
  TEXT (LOADING, "loading", N_ ("Loading"), TAPE, 32, 2, "Loading", "Cargando"),
  TEXT (REWIND_TAPE, "rewind_tape", N_ ("Rewind the Tape"), TAPE, 32, 2,
        "Rewind the tape", "Rebobina la cinta"),
  TEXT (TAPE_ERROR, "tape_error", N_ ("Tape Error"), TAPE, 32, 2,
        "Tape error: rewind the tape", "Error: rebobina la cinta"),
  TEXT (WRONG_TAPE, "wrong_tape", N_ ("Wrong Tape"), TAPE, 32, 2,
        "Wrong tape", "Cinta equivocada"),
  TEXT (STOP_TAPE, "stop_tape", N_ ("Stop the Tape"), TAPE, 32, 2,
        "Stop the tape", "Para la cinta"),
};
/* clang-format on */

G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == KARST_N_TEXTS);

const KarstTextKind *
karst_text_kind (KarstText text)
{
  return &kinds[text];
}

const char *
karst_texts_get (const KarstTexts *texts, KarstText text)
{
  return texts->own[text] != NULL ? texts->own[text] : karst_texts_get_usual (texts, text);
}

const char *
karst_texts_get_usual (const KarstTexts *texts, KarstText text)
{
  return kinds[text].usual[texts->language];
}

void
karst_texts_set (KarstTexts *texts, KarstText text, const char *words)
{
  texts->own[text] =
      g_str_equal (words, karst_texts_get_usual (texts, text)) ? NULL : g_intern_string (words);
}
