/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/time-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"

/* The last takes all that have no row of their own. */
#define N_ROWS 40

#define NUMBER_CHARS 7
#define NAME_CHARS   10

typedef enum
{
  COLUMN_NAME,
  COLUMN_LATEST,
  COLUMN_MEAN,
  COLUMN_WORST,
  N_COLUMNS,
} Column;

struct _KarstTimePage
{
  KarstPlayerView parent_instance;
  GtkWidget *cells[N_ROWS][N_COLUMNS];

  GtkGrid *grid;
  GtkInscription *summary;
};

G_DEFINE_FINAL_TYPE (KarstTimePage, karst_time_page, KARST_TYPE_PLAYER_VIEW)

static void
show_number (GtkWidget *cell, uint64_t number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);

  gtk_inscription_set_text (GTK_INSCRIPTION (cell), number > 0 ? text : "");
}

static void
show_expense (GtkWidget *const *row, const KarstExpense *expense, int n_ticks)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (row[COLUMN_NAME]), expense->name);
  gtk_widget_set_tooltip_text (row[COLUMN_NAME], expense->name);
  show_number (row[COLUMN_LATEST], expense->latest);
  show_number (row[COLUMN_MEAN], expense->total / n_ticks);
  show_number (row[COLUMN_WORST], expense->worst);
}

/* It has no worst, as theirs come in different ticks. */
static KarstExpense
add_up (const GArray *expenses, guint first)
{
  KarstExpense sum = { .name = _ ("All others") };

  for (guint i = first; i < expenses->len; i++)
    {
      sum.latest += g_array_index (expenses, KarstExpense, i).latest;
      sum.total += g_array_index (expenses, KarstExpense, i).total;
    }
  return sum;
}

/* Gives the number of rows that it filled. */
static guint
show_profiler (KarstTimePage *self, const KarstProfiler *profiler)
{
  g_autoptr (GArray) expenses = karst_profiler_list (profiler);
  const int n_ticks = karst_profiler_count_ticks (profiler);
  const KarstExpense all = add_up (expenses, 0);
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u T-states; mean %u over %d tick", "%u T-states; mean %u over %d ticks", n_ticks),
      all.latest, (guint) (all.total / n_ticks), n_ticks);

  gtk_inscription_set_text (self->summary, summary);
  if (expenses->len > N_ROWS)
    {
      g_array_index (expenses, KarstExpense, N_ROWS - 1) = add_up (expenses, N_ROWS - 1);
      g_array_set_size (expenses, N_ROWS);
    }
  for (guint row = 0; row < expenses->len; row++)
    show_expense (self->cells[row], &g_array_index (expenses, KarstExpense, row), n_ticks);
  return expenses->len;
}

static void
karst_time_page_refresh (KarstPlayerView *view, KarstPlayer *player)
{
  KarstTimePage *self = KARST_TIME_PAGE (view);
  const KarstSession *session = karst_player_get_session (player);
  const KarstProfiler *profiler = session != NULL ? karst_session_get_profiler (session) : NULL;
  guint n_rows = 0;

  if (profiler != NULL && karst_profiler_count_ticks (profiler) > 0)
    n_rows = show_profiler (self, profiler);
  else
    gtk_inscription_set_text (self->summary, _ ("Play to see where the time goes"));
  for (guint row = 0; row < N_ROWS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      gtk_widget_set_visible (self->cells[row][column], row < n_rows);
}

static void
count_afresh (KarstTimePage *self)
{
  karst_player_set_profiling (karst_player_view_get_player (self), true);
  karst_player_view_refresh (self);
}

static void
karst_time_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (karst_time_page_parent_class)->map (widget);
  count_afresh (KARST_TIME_PAGE (widget));
}

static void
karst_time_page_unmap (GtkWidget *widget)
{
  karst_player_set_profiling (karst_player_view_get_player (widget), false);
  GTK_WIDGET_CLASS (karst_time_page_parent_class)->unmap (widget);
}

static void
karst_time_page_class_init (KarstTimePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  KARST_PLAYER_VIEW_CLASS (klass)->refresh = karst_time_page_refresh;
  widget_class->map = karst_time_page_map;
  widget_class->unmap = karst_time_page_unmap;

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("time-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstTimePage, grid);
  gtk_widget_class_bind_template_child (widget_class, KarstTimePage, summary);
  gtk_widget_class_bind_template_callback (widget_class, count_afresh);
}

static GtkWidget *
make_cell (Column column)
{
  if (column == COLUMN_NAME)
    return g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", NAME_CHARS, "hexpand", TRUE,
                         "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  return g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", NUMBER_CHARS, "nat-chars", NUMBER_CHARS,
                       "xalign", 1.0, NULL);
}

static void
karst_time_page_init (KarstTimePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int row = 0; row < N_ROWS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      {
        self->cells[row][column] = make_cell (column);
        gtk_grid_attach (self->grid, self->cells[row][column], column, row + 1, 1, 1);
      }
}

GtkWidget *
karst_time_page_new (KarstPlayer *player)
{
  return g_object_new (KARST_TYPE_TIME_PAGE, "player", player, NULL);
}
