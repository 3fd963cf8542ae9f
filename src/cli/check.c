/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#include "analysis/problems.h"
#include "analysis/proof.h"
#include "base/error.h"
#include "base/file.h"
#include "cli/command.h"
#include "formats/project/file.h"

typedef struct
{
  const char *path;
  const KarstProject *project;
  const KarstTarget *target;
  const char *folder; /* for proofs, or NULL */
  double seconds;
  JsonArray *levels; /* NULL for plain text */
  bool failed;
} Check;

static void
report_text (const Check *check, int index, const GArray *problems, const KarstProof *proof)
{
  g_autofree char *prefix = g_strdup_printf (_ ("%s: level %d"), check->path, index + 1);

  for (guint i = 0; i < problems->len; i++)
    {
      const KarstProblem *problem = &g_array_index (problems, KarstProblem, i);

      fputs (prefix, stdout);
      if (problem->has_cell)
        printf (_ (", column %d, row %d"), problem->cell.column, problem->cell.row);
      printf (": %s: %s\n", problem->is_error ? _ ("error") : _ ("warning"), problem->message);
    }
  if (proof != NULL)
    printf ("%s: %s: %s\n", prefix, karst_verdict_name (proof->verdict), proof->summary);
  else if (problems->len == 0)
    printf ("%s: %s\n", prefix, _ ("no problems"));
}

static void
report_json (const Check *check, int index, const GArray *problems, const KarstProof *proof)
{
  JsonObject *level = json_object_new ();
  JsonArray *list = json_array_new ();

  json_array_add_object_element (check->levels, level);
  json_object_set_int_member (level, "level", index + 1);
  json_object_set_string_member (level, "name", check->project->levels[index].name);
  if (proof != NULL)
    {
      json_object_set_string_member (level, "verdict", karst_verdict_id (proof->verdict));
      json_object_set_string_member (level, "reason", proof->summary);
    }
  if (proof != NULL && proof->verdict == KARST_PROVED)
    {
      json_object_set_int_member (level, "ticks", proof->route->keys->len);
      json_object_set_double_member (level, "seconds", proof->seconds);
      json_object_set_int_member (level, "lowest_fuel", proof->lowest_fuel);
    }
  json_object_set_array_member (level, "problems", list);
  for (guint i = 0; i < problems->len; i++)
    {
      const KarstProblem *problem = &g_array_index (problems, KarstProblem, i);
      JsonObject *json = json_object_new ();

      json_array_add_object_element (list, json);
      json_object_set_string_member (json, "id", problem->id);
      json_object_set_string_member (json, "severity", problem->is_error ? "error" : "warning");
      json_object_set_string_member (json, "message", problem->message);
      if (problem->has_cell)
        {
          json_object_set_int_member (json, "column", problem->cell.column);
          json_object_set_int_member (json, "row", problem->cell.row);
        }
    }
}

/* A script left from an earlier run would pass for a proof of the level as it is now. */
static gboolean
write_route (const Check *check, int index, const KarstProof *proof, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/level-%d.txt", check->folder, index + 1);
  g_autofree char *text = karst_script_print (proof->route);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  if (!karst_command_check_output (path, check->path, error))
    return FALSE;
  if (proof->verdict == KARST_PROVED)
    return karst_file_write (path, bytes, error);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    fprintf (stderr, _ ("karst-cli: %s is from an earlier run, and is no proof now\n"), path);
  return TRUE;
}

static gboolean
check_level (Check *check, int index, GError **error)
{
  const bool has_rules = karst_target_has (check->target, KARST_FEATURE_RULES);
  g_autoptr (KarstSurvey) survey = has_rules ? karst_survey_level (check->project, index) : NULL;
  g_autoptr (GArray) problems = karst_problems_find (check->project, index, check->target, survey);
  g_autoptr (KarstProof) proof =
      check->folder != NULL ? karst_proof_new (check->project, index, check->seconds, NULL, NULL)
                            : NULL;

  (check->levels != NULL ? report_json : report_text) (check, index, problems, proof);
  check->failed |= karst_problems_have_error (problems)
                   || (proof != NULL && karst_verdict_is_negative (proof->verdict));
  return proof == NULL || write_route (check, index, proof, error);
}

static gboolean
prepare_proofs (const Check *check, GError **error)
{
  if (!karst_target_has (check->target, KARST_FEATURE_RULES))
    return karst_fail (error, KARST_ERROR_UNSUPPORTED, _ ("%s: no route can be proved: %s"),
                       check->path, karst_target_why_missing (check->target, KARST_FEATURE_RULES));
  if (g_mkdir_with_parents (check->folder, 0777) != 0)
    return karst_fail (error, KARST_ERROR_INVALID, "%s: %s", check->folder, g_strerror (errno));
  return TRUE;
}

static gboolean
run (GStrv argv, GError **error)
{
  int level = G_MININT, seconds = KARST_PROOF_SECONDS;
  gboolean json = FALSE;
  g_autofree char *folder = NULL;
  const GOptionEntry entries[] = {
    KARST_LEVEL_OPTION (&level),
    { "prove", 0, 0, G_OPTION_ARG_FILENAME, &folder,
      N_ ("Search for a route through each level, and write it here"), N_ ("DIR") },
    { "time-limit", 0, 0, G_OPTION_ARG_INT, &seconds, N_ ("How long to search each level"),
      N_ ("SECONDS") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the findings as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_check, argv, entries, 1, error);
  g_autoptr (KarstProject) project = NULL;
  g_autoptr (KarstTarget) target = NULL;
  g_autoptr (JsonObject) root = json_object_new ();

  if (seconds < 0)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s must be from 0 to %d"), "--time-limit",
                       G_MAXINT);
  if (arguments == NULL || (project = karst_project_load (arguments[0], error)) == NULL
      || (level != G_MININT && !karst_command_check_level (project, arguments[0], level, error))
      || (target = karst_target_new (&project->target, NULL, error)) == NULL)
    return FALSE;

  Check check = { arguments[0], project, target, folder, seconds, NULL, false };

  if (folder != NULL && !prepare_proofs (&check, error))
    return FALSE;
  if (json)
    json_object_set_array_member (root, "levels", check.levels = json_array_new ());
  for (int index = 0; index < project->n_levels; index++)
    if ((level == G_MININT || level == index + 1) && !check_level (&check, index, error))
      return FALSE;
  if (json)
    {
      g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
      g_autofree char *text = json_to_string (node, TRUE);

      puts (text);
    }
  return !check.failed;
}

const KarstCommand karst_command_check = {
  .name = "check",
  .arguments = N_ ("PROJECT"),
  .summary =
      N_ ("List each level’s problems, re-run its replays, and prove that it can be finished"),
  .run = run,
};
