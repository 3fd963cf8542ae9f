/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/players-page.h"

#include <glib/gi18n.h>

#include "app/players/figure.h"
#include "app/players/hot-spot-row.h"
#include "app/players/run-bar.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "simulation/heat-map.h"

#define TICKS_A_SECOND 25

static char *
print_percentage (double share)
{
  return g_strdup_printf ("%.0f%%", 100 * share);
}

static char *
print_difficulty (const KarstFindings *findings)
{
  return g_strdup_printf ("%.0f", findings->difficulty);
}

static char *
print_share (const KarstFindings *findings)
{
  return print_percentage (karst_findings_get_share (findings));
}

static char *
print_time (const KarstFindings *findings)
{
  return g_strdup_printf ("%d s", findings->median_ticks / TICKS_A_SECOND);
}

static char *
print_lives (const KarstFindings *findings)
{
  return g_strdup_printf ("%.1f", findings->mean_lives);
}

static char *
print_fuel (const KarstFindings *findings)
{
  return print_percentage (findings->mean_fuel);
}

typedef struct
{
  const char *title, *explanation;
  char *(*print) (const KarstFindings *findings);
  bool is_of_finishers;
} Measure;

static const Measure measures[] = {
  { N_ ("Difficulty"), N_ ("From 0 to 100"), print_difficulty, false },
  { N_ ("Finish"), N_ ("The share who finish before their lives run out"), print_share, false },
  { N_ ("Time"), N_ ("The median time of those who finish"), print_time, true },
  { N_ ("Lives"), N_ ("The lives that they have left, on average"), print_lives, true },
  { N_ ("Fuel"), N_ ("The fuel that they have left, on average"), print_fuel, true },
};

struct _KarstPlayersPage
{
  GtkBox parent_instance;
  KarstSimulator *simulator;
  KarstFigure *figures[G_N_ELEMENTS (measures)];

  KarstRunBar *bar;
  GtkBox *figure_box;
  GtkListBox *hot_spots;
  GtkLabel *placeholder, *legend, *caveat;
};

G_DEFINE_FINAL_TYPE (KarstPlayersPage, karst_players_page, GTK_TYPE_BOX)

static char *
print_measure (const Measure *measure, const KarstFindings *findings)
{
  if (findings == NULL || !karst_findings_are_rated (findings)
      || (measure->is_of_finishers && findings->finished == 0))
    return NULL;
  return measure->print (findings);
}

static char *
describe_crowd (const KarstRating *rating)
{
  if (rating->now == NULL)
    return g_strdup (rating->before != NULL ? _ ("The level has changed") : "");
  if (rating->now->unsteered == 0)
    return g_strdup_printf (_ ("%d players"), rating->now->players);
  return g_strdup_printf (_ ("%d players, less %d whom the model could not steer"),
                          rating->now->players, rating->now->unsteered);
}

static const char *
explain_empty_list (KarstPlayersPage *self, const KarstRating *rating)
{
  if (karst_simulator_why_missing (self->simulator) != NULL)
    return karst_simulator_why_missing (self->simulator);
  if (rating->is_whole && !karst_findings_are_rated (rating->now))
    return _ ("The model could steer no player through this level");
  if (rating->is_whole)
    return rating->now->deaths == 0 ? _ ("Nobody loses a life") : _ ("No hot spots");
  return karst_simulator_is_running (self->simulator) ? _ ("Playing…")
                                                      : _ ("How hard is this level, and where?");
}

static void
update (KarstPlayersPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const int level = karst_editor_get_level_index (karst_simulator_get_editor (self->simulator));
  const KarstRating rating = karst_simulator_get_rating (self->simulator, level);
  g_autofree char *crowd = describe_crowd (&rating);

  karst_run_bar_set_status (self->bar, crowd);
  karst_label_printf (self->placeholder, "%s", explain_empty_list (self, &rating));
  for (size_t i = 0; i < G_N_ELEMENTS (measures); i++)
    {
      g_autofree char *now = print_measure (&measures[i], rating.now);
      g_autofree char *before = print_measure (&measures[i], rating.before);

      karst_figure_set (self->figures[i], now, before);
    }
  for (int i = 0; i < KARST_MAX_HOT_SPOTS; i++)
    karst_hot_spot_row_show (
        KARST_HOT_SPOT_ROW (gtk_list_box_get_row_at_index (self->hot_spots, i)), rating.now);
}

static void
on_shown_or_hidden (KarstPlayersPage *self)
{
  g_object_set (self->simulator, "watched", gtk_widget_get_mapped (GTK_WIDGET (self)), NULL);
}

static void
fill_legend (KarstPlayersPage *self)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  for (KarstTrace trace = 0; trace < KARST_N_TRACES; trace++)
    {
      g_autofree char *title = g_markup_escape_text (karst_trace_title (trace), -1);

      g_string_append_printf (markup, "<span color='#%06X'>●</span>\u00A0%s  ",
                              karst_trace_colour (trace) & KARST_WHITE, title);
    }
  gtk_label_set_markup (self->legend, markup->str);
}

static void
karst_players_page_class_init (KarstPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KARST_TYPE_RUN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("players-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstPlayersPage, bar);
  gtk_widget_class_bind_template_child (widget_class, KarstPlayersPage, figure_box);
  gtk_widget_class_bind_template_child (widget_class, KarstPlayersPage, hot_spots);
  gtk_widget_class_bind_template_child (widget_class, KarstPlayersPage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, KarstPlayersPage, legend);
  gtk_widget_class_bind_template_child (widget_class, KarstPlayersPage, caveat);
  gtk_widget_class_bind_template_callback (widget_class, on_shown_or_hidden);
}

static void
karst_players_page_init (KarstPlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
karst_players_page_new (KarstSimulator *simulator)
{
  KarstPlayersPage *self = g_object_new (KARST_TYPE_PLAYERS_PAGE, NULL);

  self->simulator = simulator;
  for (size_t i = 0; i < G_N_ELEMENTS (measures); i++)
    {
      GtkWidget *figure = karst_figure_new (_ (measures[i].title), _ (measures[i].explanation));

      self->figures[i] = KARST_FIGURE (figure);
      gtk_box_append (self->figure_box, figure);
    }
  for (int i = 0; i < KARST_MAX_HOT_SPOTS; i++)
    gtk_list_box_append (self->hot_spots, karst_hot_spot_row_new (i));
  fill_legend (self);
  gtk_label_set_text (self->caveat, karst_findings_caveat ());
  karst_run_bar_attach (self->bar, simulator, "players.run");
  karst_follow (simulator, "changed", update, self);
  return GTK_WIDGET (self);
}
