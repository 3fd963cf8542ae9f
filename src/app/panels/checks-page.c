/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/checks-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstChecksPage
{
  GtkBox parent_instance;
  KarstChecker *checker;
  KarstPlayer *player;
  KarstEditor *editor;

  GtkListBox *problems;
  GtkWidget *prove, *cancel, *watch, *keep, *reach;
  GtkProgressBar *progress;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE (KarstChecksPage, karst_checks_page, GTK_TYPE_BOX)

static void
update_problems (KarstChecksPage *self)
{
  const KarstFindings *findings = karst_checker_get_findings (self->checker);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  karst_list_box_clear (self->problems);
  for (guint i = 0; findings != NULL && i < findings->problems->len; i++)
    {
      const KarstProblem *problem = &g_array_index (findings->problems, KarstProblem, i);
      g_autofree char *place =
          g_strdup_printf (_ ("Column %d, row %d"), problem->cell.column, problem->cell.row);
      AdwActionRow *row = karst_text_row_new (problem->message, problem->has_cell ? place : NULL);
      GtkWidget *icon = gtk_image_new_from_icon_name (
          problem->is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");

      gtk_widget_add_css_class (icon, problem->is_error ? "error" : "warning");
      karst_set_name (icon, problem->is_error ? _ ("error") : _ ("warning"));
      adw_action_row_add_prefix (row, icon);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), problem->has_cell);
      gtk_list_box_append (self->problems, GTK_WIDGET (row));
    }
}

static void
on_problem_activated (KarstChecksPage *self, GtkListBoxRow *row)
{
  const GArray *problems = karst_checker_get_findings (self->checker)->problems;
  const KarstCell cell =
      g_array_index (problems, KarstProblem, gtk_list_box_row_get_index (row)).cell;

  karst_pointer_reveal (karst_editor_get_pointer (self->editor), cell);
}

static const char *
style_of (KarstVerdict verdict)
{
  if (verdict == KARST_PROVED)
    return "success";
  return karst_verdict_is_negative (verdict) ? "error" : "warning";
}

static void
update_proof (KarstChecksPage *self)
{
  const char *missing =
      karst_engine_why_missing (karst_editor_get_engine (self->editor), KARST_FEATURE_RULES);
  const KarstProof *proof = karst_checker_get_proof (self->checker);
  const int percent = karst_checker_get_progress (self->checker);

  gtk_widget_set_sensitive (self->prove, missing == NULL);
  gtk_widget_set_sensitive (self->reach, missing == NULL);
  gtk_widget_set_visible (self->prove, percent < 0);
  gtk_widget_set_visible (self->cancel, percent >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), percent >= 0);
  gtk_widget_set_visible (self->watch, proof != NULL && proof->trail->len > 0);
  gtk_widget_set_visible (self->keep, proof != NULL && proof->verdict == KARST_PROVED);
  gtk_progress_bar_set_fraction (self->progress, MAX (percent, 0) / 100.0);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->verdict),
      (const char *[]){ proof != NULL ? style_of (proof->verdict) : "dim-label", NULL });
  if (proof != NULL)
    karst_label_printf (self->verdict, "%s. %s.", karst_verdict_title (proof->verdict),
                        proof->summary);
  else
    gtk_label_set_text (self->verdict,
                        missing != NULL ? missing
                        : percent >= 0  ? _ ("Searching for a route…")
                                        : _ ("Can this level be finished without losing a life?"));
}

static void
on_proof_changed (KarstChecksPage *self)
{
  const KarstProof *proof = karst_checker_get_proof (self->checker);

  update_proof (self);
  if (proof != NULL && proof->verdict != KARST_PROVED)
    karst_pointer_reveal (karst_editor_get_pointer (self->editor), proof->cell);
}

static void
on_watch (KarstChecksPage *self)
{
  karst_player_watch (self->player, karst_checker_get_proof (self->checker)->route);
}

static void
on_keep (KarstChecksPage *self)
{
  karst_player_keep (self->player, _ ("Route"), karst_editor_get_level_index (self->editor),
                     karst_checker_get_proof (self->checker)->route);
}

static void
karst_checks_page_class_init (KarstChecksPageClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("checks-page"));
  karst_bind_children (klass, KarstChecksPage, problems, prove, cancel, watch, keep, reach,
                       progress, verdict);
}

static void
karst_checks_page_init (KarstChecksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (update_problems), NULL);
  karst_follow (self->problems, "row-activated", on_problem_activated, self);
  karst_follow (self->watch, "clicked", on_watch, self);
  karst_follow (self->keep, "clicked", on_keep, self);
}

GtkWidget *
karst_checks_page_new (KarstChecker *checker, KarstPlayer *player)
{
  KarstChecksPage *self = g_object_new (KARST_TYPE_CHECKS_PAGE, NULL);

  self->checker = checker;
  self->player = player;
  self->editor = karst_checker_get_editor (checker);
  karst_follow (checker, "changed", update_problems, self);
  karst_follow (checker, "proof-changed", on_proof_changed, self);
  karst_follow (karst_editor_get_engine (self->editor), "notify::target", update_proof, self);
  karst_follow (self->prove, "clicked", karst_checker_prove, checker);
  karst_follow (self->cancel, "clicked", karst_checker_cancel, checker);
  update_proof (self);
  return GTK_WIDGET (self);
}
