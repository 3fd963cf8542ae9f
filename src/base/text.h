/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Text in the forms that the window and old machines need. */

#pragma once

#include <glib.h>

/* Without accents, and with a space for each control character. */
char *karst_text_to_ascii (const char *text);

/* The same in capitals, with nothing past "_", cut to fit @size bytes and padded with zeros. */
void karst_text_to_capitals (char *out, size_t size, const char *text);

#define KARST_TAPE_NAME_SIZE 10

/* As a tape's header holds it, in the Spectrum's own characters and padded with spaces. Accents are
 * dropped, and so is any character that has no likeness there. */
void karst_text_to_tape_name (char name[KARST_TAPE_NAME_SIZE], const char *text);
/* A translated sentence on what that makes of @text, or NULL if nothing changes. */
char *karst_text_describe_tape_name (const char *text);

/* The character that the Spectrum's ROM has for a code from 32 to 127. */
gunichar karst_text_from_spectrum (int code);

/* An error's message as a sentence of its own: with a capital, unless it starts with a file's name.
 */
char *karst_text_capitalise (const char *message);

/* The line of @text that @place is in, counting from 1. */
int karst_text_line_at (const char *text, const char *place);
