/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Whether the game shows its words, pictures and demo as the designer gave them. What belongs to no
 * level is reported with the first. */

#include <glib/gi18n.h>

#include "analysis/check.h"
#include "model/passage.h"
#include "model/replay.h"
#include "target/files.h"

/* The name on the tape is shown by the Spectrum's ROM, so it has a check of its own. */
static int
get_first_passage (const KarstInspection *it)
{
  return it->index == 0 ? KARST_TEXT_TAPE_NAME + 1 : KARST_PASSAGE_LEVEL_NAME;
}

static int
get_passage_end (const KarstInspection *it)
{
  return KARST_PASSAGE_FIRST_SIGN + it->level->n_signs;
}

/* Takes over @sentence. Gives the problem. */
static KarstProblem *
report_passage (const KarstInspection *it, int number, char *sentence)
{
  const int sign = number - KARST_PASSAGE_FIRST_SIGN;
  const KarstSign *place = &it->level->signs[MAX (sign, 0)];

  karst_check_report (it, KARST_SEVERITY_WARNING,
                      sign >= 0 ? &(KarstCell){ place->column, place->row } : NULL, "%s: %s",
                      karst_passage_get (it->project, it->index, number).title, sentence);
  g_free (sentence);
  return &g_array_index (it->problems, KarstProblem, it->problems->len - 1);
}

static void
check_glyphs (const KarstInspection *it)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  for (int number = get_first_passage (it); number < get_passage_end (it); number++)
    {
      g_autofree gunichar *missing = karst_passage_find_missing (
          &it->project->art.font, karst_passage_get (it->project, it->index, number).words);

      for (const gunichar *c = missing; *c != 0; c++)
        if (g_hash_table_add (reported, GUINT_TO_POINTER (*c)))
          report_passage (it, number, karst_passage_describe_missing (*c))->character = *c;
    }
}

static void
check_lengths (const KarstInspection *it)
{
  for (int number = get_first_passage (it); number < get_passage_end (it); number++)
    {
      const KarstPassage passage = karst_passage_get (it->project, it->index, number);
      char *excess = karst_passage_describe_excess (&passage);

      if (excess != NULL)
        report_passage (it, number, excess);
    }
}

static void
check_tape_name (const KarstInspection *it)
{
  g_autofree char *change = karst_project_describe_tape_name (it->project);

  if (it->index == 0 && change != NULL)
    karst_check_report (it, KARST_SEVERITY_WARNING, NULL,
                        _ ("%s. Choose the “Name on the Tape” among the game’s words"), change);
}

static void
check_colours (const KarstInspection *it)
{
  const KarstScheme *scheme = &it->project->scheme;

  for (KarstShade shade = KARST_SHADE_PANEL + 1; it->index == 0 && shade < KARST_N_SHADES; shade++)
    if (scheme->tints[shade] != KARST_TINT_BANDS
        && karst_attribute_is_plain (karst_scheme_get_attribute (scheme, shade)))
      karst_check_report (it, KARST_SEVERITY_WARNING, NULL,
                          _ ("The colour for “%s” is that of its paper, so nothing can be seen"),
                          _ (karst_shade_kind (shade)->title));
}

static void
check_demo (const KarstInspection *it)
{
  int index;
  const KarstReplay *replay = karst_project_find_demo (it->project, &index);

  if (index != it->index)
    return;

  g_autoptr (KarstPack) pack = karst_pack_new (it->project, NULL);

  if (replay == NULL)
    karst_check_report (it, KARST_SEVERITY_WARNING, NULL,
                        _ ("The demo was the replay “%s”, which has gone. Choose another"),
                        it->level->demo);
  else if (pack->whereabouts[0].level_home != HOME_RESIDENT)
    karst_check_report (it, KARST_SEVERITY_WARNING, NULL,
                        _ ("A 48K shows no demo, as it loads every level from the tape"));
  else if (pack->whereabouts[index].level_home != HOME_RESIDENT)
    karst_check_report (it, KARST_SEVERITY_WARNING, NULL,
                        _ ("A 48K shows no demo, as it loads this level from the tape. Choose a "
                           "replay of the first level"));
}

static void
check_pictures (const KarstInspection *it)
{
  const KarstScreenPicture *screens = it->project->art.screens;

  if (it->index > 0
      || (!screens[KARST_SCREEN_TITLE].present && !screens[KARST_SCREEN_ENDING].present))
    return;

  g_autoptr (KarstPack) pack = karst_pack_new (it->project, NULL);

  for (int picture = 0; picture < N_SCREEN_PICTURES; picture++)
    if (karst_pack_leaves_out (pack, picture))
      {
        g_autofree char *sentence = karst_pack_describe_picture (pack, picture);

        karst_check_report (it, KARST_SEVERITY_WARNING, NULL, "%s", sentence);
      }
}

const KarstCheck karst_word_checks[] = {
  { .id = "no-glyph", .run = check_glyphs },
  { .id = "text-too-long", .run = check_lengths },
  { .id = "tape-name", .run = check_tape_name },
  { .id = "unseen-text", .run = check_colours },
  { .id = "demo-not-shown", .run = check_demo },
  { .id = "picture-left-out", .run = check_pictures },
  { 0 },
};
