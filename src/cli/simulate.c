/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/json-write.h"
#include "cli/command.h"
#include "formats/project/file.h"
#include "simulation/heat-map.h"
#include "simulation/simulation.h"
#include "target/target.h"

typedef struct
{
  const char *path;
  const KarstProject *project;
  KarstCrowd crowd;
  const char *heat_map, *folder; /* or NULL */
  JsonBuilder *json;             /* NULL for plain text */
  double difficulties[KARST_MAX_LEVELS];
} Job;

static void
report_text (const Job *job, const KarstFindings *findings, bool is_spike)
{
  g_autofree char *prefix = g_strdup_printf (_ ("%s: level %d"), job->path, findings->level + 1);
  g_autofree char *summary = karst_findings_summarise (findings);

  printf ("%s: %s\n", prefix, summary);
  if (is_spike)
    printf ("  %s\n", _ ("This is a spike in the game’s difficulty"));
  if (findings->unsteered > 0)
    {
      printf ("  ");
      printf (ngettext (
                  "%d player is left out, whom the model could not steer past column %d, row %d",
                  "%d players are left out, whom the model could not steer past column %d, row %d",
                  findings->unsteered),
              findings->unsteered, findings->unsteered_cell.column, findings->unsteered_cell.row);
      printf ("\n");
    }
  for (int i = 0; i < findings->n_hot_spots; i++)
    {
      g_autofree char *spot = karst_hot_spot_summarise (&findings->hot_spots[i]);

      printf ("  %d. %s\n", i + 1, spot);
    }
}

static void
put_figure (JsonBuilder *json, const char *name, double value, bool is_known)
{
  json_builder_set_member_name (json, name);
  if (is_known)
    json_builder_add_double_value (json, round (value * 100) / 100);
  else
    json_builder_add_null_value (json);
}

static void
put_hot_spots (JsonBuilder *json, const KarstFindings *findings)
{
  json_builder_begin_array (json_builder_set_member_name (json, "hot_spots"));
  for (int i = 0; i < findings->n_hot_spots; i++)
    {
      const KarstHotSpot *spot = &findings->hot_spots[i];

      json_builder_begin_object (json);
      karst_json_put_int (json, "column", spot->cell.column);
      karst_json_put_int (json, "row", spot->cell.row);
      karst_json_put_int (json, "deaths", spot->deaths);
      karst_json_put_string (json, "cause", karst_peril_id (spot->cause));
      if (spot->enemy >= 0)
        karst_json_put_int (json, "enemy", spot->enemy + 1);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
report_json (const Job *job, const KarstFindings *findings, bool is_spike)
{
  JsonBuilder *json = job->json;

  json_builder_begin_object (json);
  karst_json_put_int (json, "level", findings->level + 1);
  karst_json_put_string (json, "name", job->project->levels[findings->level].name);
  karst_json_put_int (json, "players", findings->players);
  karst_json_put_int (json, "finished", findings->finished);
  karst_json_put_int (json, "unsteered", findings->unsteered);
  karst_json_put_int (json, "deaths", findings->deaths);
  karst_json_put_int (json, "median_ticks", findings->median_ticks);
  put_figure (json, "lives_left", findings->mean_lives, findings->finished > 0);
  put_figure (json, "fuel_left", findings->mean_fuel, findings->finished > 0);
  put_figure (json, "difficulty", findings->difficulty, karst_findings_are_rated (findings));
  json_builder_add_boolean_value (json_builder_set_member_name (json, "spike"), is_spike);
  json_builder_begin_object (json_builder_set_member_name (json, "causes"));
  for (KarstPeril peril = 0; peril < KARST_N_PERILS; peril++)
    karst_json_put_int (json, karst_peril_id (peril), findings->deaths_by[peril]);
  json_builder_end_object (json);
  put_hot_spots (json, findings);
  json_builder_end_object (json);
}

static gboolean
write_deaths (const Job *job, KarstSimulation *simulation, const KarstFindings *findings,
              GError **error)
{
  for (int i = 0; i < findings->n_hot_spots; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s/level-%d-spot-%d.txt", job->folder, findings->level + 1, i + 1);
      g_autoptr (KarstScript) script =
          karst_simulation_replay (simulation, &findings->hot_spots[i]);
      g_autofree char *text = karst_script_print (script);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

      if (!karst_command_check_output (path, job->path, error)
          || !karst_file_write (path, bytes, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_heat_map (const Job *job, const KarstFindings *findings, GError **error)
{
  g_autoptr (KarstPixels) picture = karst_heat_map_render (job->project, findings);

  return karst_pixels_write_png (picture, job->heat_map, error);
}

/* Whether a level is a spike may depend on a later one, so all are played before any is reported.
 */
static gboolean
simulate (Job *job, int first, int last, GError **error)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);

  for (int index = 0; index < KARST_MAX_LEVELS; index++)
    job->difficulties[index] = -1;
  for (int index = first; index <= last; index++)
    {
      g_autoptr (KarstSimulation) simulation =
          karst_simulation_new (job->project, index, &job->crowd);
      KarstFindings *findings = karst_simulation_run (simulation, NULL, NULL, NULL);

      g_ptr_array_add (all, findings);
      if (karst_findings_are_rated (findings))
        job->difficulties[index] = findings->difficulty;
      if ((job->folder != NULL && !write_deaths (job, simulation, findings, error))
          || (job->heat_map != NULL && !write_heat_map (job, findings, error)))
        return FALSE;
    }
  for (int index = first; index <= last; index++)
    (job->json != NULL ? report_json : report_text) (
        job, all->pdata[index - first],
        karst_difficulty_is_spike (job->difficulties, job->project->n_levels, index));
  return TRUE;
}

static gboolean
simulate_as_json (Job *job, int first, int last, GError **error)
{
  g_autoptr (JsonBuilder) json = job->json = json_builder_new ();

  json_builder_begin_object (json);
  karst_json_put_string (json, "skill", karst_skill_id (job->crowd.skill));
  karst_json_put_int (json, "seed", job->crowd.seed);
  json_builder_begin_array (json_builder_set_member_name (json, "levels"));
  if (!simulate (job, first, last, error))
    return FALSE;
  json_builder_end_object (json_builder_end_array (json));

  g_autoptr (JsonNode) root = json_builder_get_root (json);
  g_autofree char *text = json_to_string (root, TRUE);

  puts (text);
  return TRUE;
}

static gboolean
read_crowd (KarstCrowd *crowd, const char *skill, gint64 seed, GError **error)
{
  if (crowd->players < 1 || crowd->players > KARST_MAX_PLAYERS)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s must be from 1 to %d"), "--players",
                       KARST_MAX_PLAYERS);
  if (seed < 0 || seed > G_MAXUINT32)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("--seed must be from 0 to %u"), G_MAXUINT32);
  crowd->seed = seed;
  if (skill == NULL)
    return TRUE;
  for (crowd->skill = 0; crowd->skill < KARST_N_SKILLS; crowd->skill++)
    if (g_ascii_strcasecmp (skill, karst_skill_id (crowd->skill)) == 0)
      return TRUE;
  return karst_fail (error, KARST_ERROR_USAGE, _ ("--skill must be novice, average or expert"));
}

static gboolean
check_job (const Job *job, int n_levels, GError **error)
{
  g_autoptr (KarstTarget) target = karst_target_new (&job->project->target, NULL, error);

  if (target == NULL)
    return FALSE;
  if (!karst_target_has (target, KARST_FEATURE_RULES))
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("%s: no player can be simulated: %s"),
                       job->path, karst_target_why_missing (target, KARST_FEATURE_RULES));
  if (job->heat_map != NULL && n_levels > 1)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("A heat map is of one level: give --level"));
  if (!karst_command_check_output (job->heat_map, job->path, error))
    return FALSE;
  if (job->folder != NULL && g_mkdir_with_parents (job->folder, 0777) != 0)
    return karst_fail (error, KARST_ERROR_INVALID, "%s: %s", job->folder, g_strerror (errno));
  return TRUE;
}

static gboolean
run (GStrv argv, GError **error)
{
  Job job = { .crowd = { .players = KARST_USUAL_PLAYERS, .skill = KARST_SKILL_AVERAGE } };
  int level = G_MININT;
  gint64 seed = KARST_USUAL_SEED;
  gboolean json = FALSE;
  g_autofree char *skill = NULL;
  g_autofree char *heat_map = NULL;
  g_autofree char *folder = NULL;
  const GOptionEntry entries[] = {
    KARST_LEVEL_OPTION (&level),
    { "players", 0, 0, G_OPTION_ARG_INT, &job.crowd.players, N_ ("How many play each level"), "N" },
    { "skill", 0, 0, G_OPTION_ARG_STRING, &skill, N_ ("How well they play"),
      "novice|average|expert" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Another number gives other players"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the findings as JSON"), NULL },
    { "heat-map", 0, 0, G_OPTION_ARG_FILENAME, &heat_map,
      N_ ("Write a PNG of where they go and die"), N_ ("OUT") },
    { "deaths", 0, 0, G_OPTION_ARG_FILENAME, &folder,
      N_ ("Write the keys of a death at each hot spot here"), N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_simulate, argv, entries, 1, error);
  g_autoptr (KarstProject) project = NULL;

  if (arguments == NULL || !read_crowd (&job.crowd, skill, seed, error)
      || (project = karst_project_load (arguments[0], error)) == NULL
      || (level != G_MININT && !karst_command_check_level (project, arguments[0], level, error)))
    return FALSE;

  const int first = level == G_MININT ? 0 : level - 1;
  const int last = level == G_MININT ? project->n_levels - 1 : first;

  job.path = arguments[0];
  job.project = project;
  job.heat_map = heat_map;
  job.folder = folder;
  if (!check_job (&job, last - first + 1, error)
      || !(json ? simulate_as_json : simulate) (&job, first, last, error))
    return FALSE;
  if (!json)
    puts (karst_findings_caveat ());
  return TRUE;
}

const KarstCommand karst_command_simulate = {
  .name = "simulate",
  .arguments = N_ ("PROJECT"),
  .summary = N_ ("Send simulated players through each level, to see how hard it is and where"),
  .run = run,
};
