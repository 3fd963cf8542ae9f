/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/panels/checks-page.h"

#include <glib/gi18n.h>

#include "app/play/replays.h"
#include "app/resources.h"
#include "app/scenes/draw.h"
#include "app/widgets.h"

struct _KarstChecksPage
{
  GtkBox parent_instance;
  KarstChecker *checker;
  KarstPlayer *player;

  GtkListBox *problems;
  GtkWidget *prove, *watch, *keep, *reach;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE (KarstChecksPage, karst_checks_page, GTK_TYPE_BOX)

enum
{
  PROP_CHECKER = 1,
};

static KarstEditor *
get_editor (const KarstChecksPage *self)
{
  return karst_checker_get_editor (self->checker);
}

static GtkWidget *
make_row (const KarstProblem *problem)
{
  g_autofree char *place =
      g_strdup_printf (_ ("Column %d, row %d"), problem->cell.column, problem->cell.row);
  AdwActionRow *row = karst_text_row_new (problem->message, problem->has_cell ? place : NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (problem->is_error ? "dialog-error-symbolic"
                                                                    : "dialog-warning-symbolic");

  gtk_widget_add_css_class (icon, problem->is_error ? "error" : "warning");
  karst_set_name (icon, problem->is_error ? _ ("error") : _ ("warning"));
  adw_action_row_add_prefix (row, icon);
  if (g_unichar_isgraph (problem->character))
    adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("karst-pencil-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row),
                                    problem->has_cell || g_unichar_isgraph (problem->character));
  return GTK_WIDGET (row);
}

static void
update_problems (KarstChecksPage *self)
{
  const KarstCheckup *findings = karst_checker_get_findings (self->checker);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  karst_list_box_clear (self->problems);
  for (guint i = 0; findings != NULL && i < findings->problems->len; i++)
    gtk_list_box_append (self->problems,
                         make_row (&g_array_index (findings->problems, KarstProblem, i)));
}

static void
on_problem_activated (KarstChecksPage *self, GtkListBoxRow *row)
{
  const GArray *problems = karst_checker_get_findings (self->checker)->problems;
  const KarstProblem *problem =
      &g_array_index (problems, KarstProblem, gtk_list_box_row_get_index (row));

  if (g_unichar_isgraph (problem->character))
    karst_draw_character (self, get_editor (self), problem->character);
  else
    karst_pointer_reveal (karst_editor_get_pointer (get_editor (self)), problem->cell);
}

/* The one that was asked for, or else, unless it is being sought, the status bar's. */
static const KarstProof *
get_verdict (const KarstChecksPage *self)
{
  const KarstProof *proof = karst_checker_get_proof (self->checker);

  if (proof != NULL || karst_checker_get_progress (self->checker) >= 0)
    return proof;
  return karst_verdicts_get (karst_checker_get_verdicts (self->checker),
                             karst_editor_get_level_index (get_editor (self)));
}

static char *
describe_verdict (const KarstChecksPage *self, const KarstProof *verdict, const char *missing)
{
  if (verdict != NULL)
    return g_strdup_printf ("%s. %s.", karst_verdict_title (verdict->verdict), verdict->summary);
  if (missing != NULL)
    return g_strdup (missing);
  if (karst_checker_get_progress (self->checker) >= 0)
    return g_strdup (_ ("Searching for a route…"));
  return g_strdup (_ ("Can this level be finished without losing a life?"));
}

static void
update_proof (KarstChecksPage *self)
{
  const char *missing =
      karst_engine_why_missing (karst_editor_get_engine (get_editor (self)), KARST_FEATURE_RULES);
  const KarstProof *proof = karst_checker_get_proof (self->checker);
  const KarstProof *verdict = get_verdict (self);
  const char *style = verdict != NULL ? karst_verdict_style (verdict->verdict) : "dim-label";
  g_autofree char *text = describe_verdict (self, verdict, missing);

  gtk_widget_set_sensitive (self->prove, missing == NULL);
  gtk_widget_set_sensitive (self->reach, missing == NULL);
  gtk_widget_set_visible (self->watch, proof != NULL && proof->trail->len > 0);
  gtk_widget_set_visible (self->keep, proof != NULL && proof->verdict == KARST_PROVED);
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->verdict), style))
    gtk_widget_set_css_classes (GTK_WIDGET (self->verdict), (const char *[]){ style, NULL });
  gtk_label_set_text (self->verdict, text);
}

static void
on_proof_changed (KarstChecksPage *self)
{
  const KarstProof *proof = karst_checker_get_proof (self->checker);

  update_proof (self);
  if (proof != NULL && proof->verdict != KARST_PROVED)
    karst_pointer_reveal (karst_editor_get_pointer (get_editor (self)), proof->cell);
}

static void
on_prove (KarstChecksPage *self)
{
  karst_checker_prove (self->checker);
}

static void
on_cancel (KarstChecksPage *self)
{
  karst_checker_cancel (self->checker);
}

static void
on_watch (KarstChecksPage *self)
{
  karst_player_watch (self->player, karst_checker_get_proof (self->checker)->route);
}

static void
on_keep (KarstChecksPage *self)
{
  karst_replays_keep (get_editor (self), _ ("Route"),
                      karst_editor_get_level_index (get_editor (self)),
                      karst_checker_get_proof (self->checker)->route);
}

static void
karst_checks_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CHECKER)
    g_value_set_object (value, KARST_CHECKS_PAGE (object)->checker);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
karst_checks_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CHECKER)
    g_set_object (&KARST_CHECKS_PAGE (object)->checker, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
karst_checks_page_finalize (GObject *object)
{
  KarstChecksPage *self = KARST_CHECKS_PAGE (object);

  g_object_unref (self->checker);
  g_object_unref (self->player);
  G_OBJECT_CLASS (karst_checks_page_parent_class)->finalize (object);
}

static void
karst_checks_page_class_init (KarstChecksPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = karst_checks_page_get_property;
  object_class->set_property = karst_checks_page_set_property;
  object_class->finalize = karst_checks_page_finalize;
  g_object_class_install_property (
      object_class, PROP_CHECKER,
      g_param_spec_object ("checker", NULL, NULL, KARST_TYPE_CHECKER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("checks-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstChecksPage, problems);
  gtk_widget_class_bind_template_child (widget_class, KarstChecksPage, prove);
  gtk_widget_class_bind_template_child (widget_class, KarstChecksPage, watch);
  gtk_widget_class_bind_template_child (widget_class, KarstChecksPage, keep);
  gtk_widget_class_bind_template_child (widget_class, KarstChecksPage, reach);
  gtk_widget_class_bind_template_child (widget_class, KarstChecksPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, update_problems);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_prove);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

static void
karst_checks_page_init (KarstChecksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_checks_page_new (KarstChecker *checker, KarstPlayer *player)
{
  KarstChecksPage *self = g_object_new (KARST_TYPE_CHECKS_PAGE, "checker", checker, NULL);

  self->player = g_object_ref (player);
  karst_follow (checker, "changed", update_problems, self);
  karst_follow (checker, "proof-changed", on_proof_changed, self);
  karst_follow (karst_checker_get_verdicts (checker), "changed", update_proof, self);
  karst_follow (karst_editor_get_engine (get_editor (self)), "notify::target", update_proof, self);
  update_proof (self);
  return GTK_WIDGET (self);
}
