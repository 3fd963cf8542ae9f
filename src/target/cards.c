/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/cards.h"

#include <string.h>

#include "machine/keyboard.h"
#include "z80/cards.h"

#define SCREEN_ROWS  24
#define LAST_ROW     (SCREEN_ROWS - 1)
#define SCORE_DIGITS 5
#define LEVEL_DIGITS 2

#define TITLE_MENU_ROW 18
#define TALE_ROWS      20 /* what a story is centred in */
#define TALE_RULE      12
#define ENDING_ROW     21
#define BANNER_END     9 /* the row below the verdict */
#define CONTROLS_RULE  28

#define ON_RED (KARST_BRIGHT_WHITE | 2 << KARST_ATTRIBUTE_PAPER_SHIFT)

G_STATIC_ASSERT (N_CONTROLS == KARST_N_CONTROLS && N_SPECTRUM_KEYS == KARST_STICK_SHIFT);
G_STATIC_ASSERT (CARD_STOP_TAPE - CARD_LEVEL == KARST_TEXT_STOP_TAPE - KARST_TEXT_LEVEL);

static GStrv
get_lines (const KarstTypesetter *setter, KarstText text)
{
  return karst_wrap_into (karst_texts_get (&setter->project->texts, text),
                          karst_text_kind (text)->room);
}

/* Of a text that has one row. */
static char *
get_line (const KarstTypesetter *setter, KarstText text)
{
  g_auto (GStrv) lines = get_lines (setter, text);

  return g_strdup (lines[0] != NULL ? lines[0] : "");
}

static void
centre (KarstTypesetter *setter, KarstShade shade, KarstText text, KarstLineStyle style)
{
  g_auto (GStrv) lines = get_lines (setter, text);

  karst_typeset_shade (setter, shade);
  karst_typeset_centre (setter, lines, style);
}

static void
put (KarstTypesetter *setter, int x, int row, KarstText text)
{
  g_autofree char *line = get_line (setter, text);

  setter->row = row;
  karst_typeset_at (setter, x, line);
}

static int
measure (const KarstTypesetter *setter, KarstText text)
{
  g_autofree char *line = get_line (setter, text);

  return karst_typeset_width (line);
}

/* A label from column @x, and the place for the engine to write a value after it. */
static void
put_label (KarstTypesetter *setter, int x, int row, KarstText text)
{
  karst_typeset_shade (setter, KARST_SHADE_HINTS);
  put (setter, x, row, text);
  karst_typeset_shade (setter, KARST_SHADE_TEXT);
  karst_typeset_at (setter, x + measure (setter, text) + 1, "");
}

static void
centre_label (KarstTypesetter *setter, int row, KarstText text, int value_width)
{
  put_label (setter, (KARST_SCREEN_COLUMNS - measure (setter, text) - 1 - value_width) / 2, row,
             text);
}

static void
put_rule (KarstTypesetter *setter, int width, KarstLineStyle style)
{
  karst_typeset_shade (setter, KARST_SHADE_HINTS);
  karst_typeset_rule (setter, width, style);
}

static void
write_panel (KarstTypesetter *setter)
{
  karst_typeset_shade (setter, KARST_SHADE_LABELS);
  put (setter, 0, SCORE_ROW, KARST_TEXT_SCORE);
  put (setter, 0, SHIELD_ROW, KARST_TEXT_SHIELD);
  put (setter, 0, FUEL_ROW, KARST_TEXT_FUEL);
  put (setter, RESCUED_X - 1 - measure (setter, KARST_TEXT_RESCUED), SCORE_ROW, KARST_TEXT_RESCUED);
  karst_typeset_at (setter, RESCUED_X + 1, "/");
}

static void
write_paused (KarstTypesetter *setter)
{
  setter->row = PAUSE_ROW + 1;
  centre (setter, KARST_SHADE_HEADINGS, KARST_TEXT_PAUSED, KARST_LINE_TALL);
  centre_label (setter, LAST_ROW, KARST_TEXT_TO_QUIT, 1);
}

static uint8_t
get_banner_colour (const KarstTypesetter *setter)
{
  return karst_attribute_swap (
      karst_scheme_get_attribute (&setter->project->scheme, KARST_SHADE_HEADINGS));
}

static void
write_verdict (KarstTypesetter *setter, KarstText text, uint8_t colour)
{
  g_auto (GStrv) lines = get_lines (setter, text);

  setter->row = BANNER_END - 2 * (int) g_strv_length (lines);
  setter->colour = colour;
  karst_typeset_centre (setter, lines, KARST_LINE_TALL | KARST_LINE_BANNER);
}

/* On a plate across the first level, with the menu below that. */
static void
write_title (KarstTypesetter *setter)
{
  g_auto (GStrv) title = karst_wrap_into (setter->project->title, KARST_TITLE_ROOM);
  g_auto (GStrv) author = karst_wrap_into (setter->project->author, KARST_AUTHOR_ROOM);
  const bool has_gap = title[0] != NULL && author[0] != NULL;
  const int rows = (int) (2 * g_strv_length (title) + g_strv_length (author)) + has_gap;

  if (rows > 0)
    {
      setter->row = (KARST_ROWS - rows) / 2 - 1;
      put_rule (setter, KARST_SCREEN_COLUMNS, 0);
      karst_typeset_shade (setter, KARST_SHADE_HEADINGS);
      karst_typeset_centre (setter, title, KARST_LINE_TALL | KARST_LINE_BAND);
      if (has_gap)
        karst_typeset_rule (setter, 0, KARST_LINE_BAND);
      karst_typeset_shade (setter, KARST_SHADE_TEXT);
      karst_typeset_centre (setter, author, KARST_LINE_BAND);
      put_rule (setter, KARST_SCREEN_COLUMNS, 0);
    }
  setter->row = TITLE_MENU_ROW;
  centre (setter, KARST_SHADE_TEXT, KARST_TEXT_PLAY, KARST_LINE_SPACED);
  if (setter->project->keys.has_menu)
    centre (setter, KARST_SHADE_HEADINGS, KARST_TEXT_MENU, KARST_LINE_SPACED);
  centre_label (setter, setter->row, KARST_TEXT_HIGH_SCORE, SCORE_DIGITS);
}

static void
write_title_foot (KarstTypesetter *setter)
{
  setter->row = LAST_ROW - 1;
  centre (setter, KARST_SHADE_TEXT, KARST_TEXT_PLAY, KARST_LINE_BAND);
  setter->row = LAST_ROW;
  karst_typeset_rule (setter, 0, KARST_LINE_BAND);
  karst_typeset_shade (setter, KARST_SHADE_HEADINGS);
  if (setter->project->keys.has_menu)
    put (setter, 0, LAST_ROW, KARST_TEXT_MENU);
  put_label (setter,
             KARST_SCREEN_COLUMNS - SCORE_DIGITS - 1 - measure (setter, KARST_TEXT_HIGH_SCORE),
             LAST_ROW, KARST_TEXT_HIGH_SCORE);
}

/* A short story has a free row after each line. */
static void
write_tale (KarstTypesetter *setter, char *const *heading, const char *story)
{
  g_auto (GStrv) lines = karst_wrap_into (story, KARST_STORY_ROOM);
  const int n_lines = (int) g_strv_length (lines);
  const bool is_short = 2 * n_lines <= KARST_STORY_ROWS;
  const int heading_rows = 4;

  setter->row = (TALE_ROWS - heading_rows - (is_short ? 2 : 1) * n_lines) / 2 + 1;
  karst_typeset_shade (setter, KARST_SHADE_HEADINGS);
  karst_typeset_centre (setter, heading, KARST_LINE_TALL);
  put_rule (setter, TALE_RULE, KARST_LINE_SPACED);
  karst_typeset_shade (setter, KARST_SHADE_TEXT);
  karst_typeset_centre (setter, lines, is_short ? KARST_LINE_SPACED : 0);
}

static void
write_ending (KarstTypesetter *setter)
{
  g_auto (GStrv) heading = get_lines (setter, KARST_TEXT_THE_END);

  write_tale (setter, heading, karst_texts_get (&setter->project->texts, KARST_TEXT_ENDING));
  centre_label (setter, ENDING_ROW, KARST_TEXT_SCORE, SCORE_DIGITS);
}

static void
put_option (KarstTypesetter *setter, int x, int row, int number)
{
  g_autofree char *label = get_line (setter, KARST_TEXT_KEYBOARD + number - 1);
  g_autofree char *line = g_strdup_printf ("%d %s", number, label);

  setter->row = row;
  karst_typeset_at (setter, x, line);
}

static void
write_controls (KarstTypesetter *setter)
{
  setter->row = 0;
  centre (setter, KARST_SHADE_HEADINGS, KARST_TEXT_CONTROLS, KARST_LINE_TALL);
  karst_typeset_shade (setter, KARST_SHADE_TEXT);
  for (int device = 0; device < N_DEVICES; device++)
    put_option (setter, DEVICE_X + device / 2 * DEVICE_WIDTH, DEVICE_ROW + device % 2, device + 1);
  put_option (setter, DEVICE_X, DEVICE_ROW + 2, N_DEVICES + 1);

  setter->row = KEY_ROW - 1;
  put_rule (setter, CONTROLS_RULE, 0);
  for (int control = 0; control < N_CONTROLS; control++)
    put (setter, DEVICE_X, KEY_ROW + control, KARST_TEXT_UP + control);
  setter->row++;
  put_rule (setter, CONTROLS_RULE, 0);
  if (setter->has_pilot)
    centre (setter, KARST_SHADE_HINTS, KARST_TEXT_LANDING, 0);
  setter->row = LAST_ROW;
  centre (setter, KARST_SHADE_TEXT, KARST_TEXT_PLAY, 0);
}

static void
write_key_names (KarstTypesetter *setter)
{
  for (int key = 0; key < N_SPECTRUM_KEYS; key++)
    {
      g_autofree char *name = g_strdup (karst_switch_name (key));

      for (KarstText text = KARST_TEXT_SPACE; text <= KARST_TEXT_SYMBOL; text++)
        if (g_ascii_strcasecmp (karst_switch_name (key), karst_text_kind (text)->id) == 0)
          {
            g_free (name);
            name = get_line (setter, text);
          }
      karst_typeset_codes (setter, name);
    }
}

static void
write_lines (KarstTypesetter *setter, int card)
{
  switch (card)
    {
    case CARD_PANEL:
      write_panel (setter);
      break;
    case CARD_DEMO:
      karst_typeset_shade (setter, KARST_SHADE_NAME);
      put (setter, NAME_X, LEVEL_ROW, KARST_TEXT_DEMO);
      break;
    case CARD_PAUSED:
      write_paused (setter);
      break;
    case CARD_WON:
      write_verdict (setter, KARST_TEXT_WON, get_banner_colour (setter));
      break;
    case CARD_GAME_OVER:
      write_verdict (setter, KARST_TEXT_GAME_OVER, ON_RED);
      break;
    case CARD_NEW_HIGH_SCORE:
      setter->row = BANNER_END + 1;
      centre (setter, KARST_SHADE_TEXT, KARST_TEXT_NEW_HIGH_SCORE, KARST_LINE_BANNER);
      break;
    case CARD_GO_ON:
      setter->row = LAST_ROW;
      centre (setter, KARST_SHADE_HINTS, KARST_TEXT_GO_ON, 0);
      break;
    case CARD_LEVEL:
      centre_label (setter, PROMPT_ROW - 2, KARST_TEXT_LEVEL, LEVEL_DIGITS);
      break;
    case CARD_TITLE:
      write_title (setter);
      break;
    case CARD_TITLE_FOOT:
      write_title_foot (setter);
      break;
    case CARD_ENDING:
      write_ending (setter);
      break;
    case CARD_CONTROLS:
      write_controls (setter);
      break;
    case CARD_PRESS_KEY:
      setter->row = LAST_ROW;
      centre (setter, KARST_SHADE_HEADINGS, KARST_TEXT_PRESS_KEY, KARST_LINE_BAND);
      break;
    case CARD_KEY_NAMES:
      write_key_names (setter);
      break;
    default: /* the tape's prompts */
      setter->row = PROMPT_ROW;
      centre (setter, KARST_SHADE_HEADINGS, KARST_TEXT_LEVEL + card - CARD_LEVEL, 0);
    }
}

static void
end_card (KarstTypesetter *setter)
{
  g_byte_array_append (setter->bytes, &(uint8_t){ 0 }, 1);
}

void
karst_card_write (KarstTypesetter *setter, int card)
{
  write_lines (setter, card);
  end_card (setter);
}

bool
karst_card_has_story (const KarstLevel *level)
{
  return level->story[strspn (level->story, " \t\r\n")] != '\0';
}

void
karst_card_write_story (KarstTypesetter *setter, const KarstLevel *level)
{
  g_auto (GStrv) name = karst_wrap_into (level->name, KARST_LEVEL_NAME_ROOM);

  if (karst_card_has_story (level))
    write_tale (setter, name, level->story);
  end_card (setter);
}
