/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/watches-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

enum
{
  COLUMN_NAME,
  COLUMN_ADDRESS,
  COLUMN_VALUE,
};

struct _KarstWatchesPage
{
  KarstPlayerView parent_instance;
  const char *profile_name; /* of the watches on show */
  guint fingerprint;        /* of that profile */
  guint n_added;            /* the first rows, which the user asked for */
  GArray *watches;          /* KarstWatch, by row of the grid */

  GtkGrid *grid;
  GtkEditable *add, *condition;
};

G_DEFINE_FINAL_TYPE (KarstWatchesPage, karst_watches_page, KARST_TYPE_PLAYER_VIEW)

static void
complain (KarstWatchesPage *self, const GError *error)
{
  karst_editor_toast (karst_player_get_editor (karst_player_view_get_player (self)), "%s",
                      error->message);
}

static void
on_value_entered (KarstWatchesPage *self, GtkEditable *entry)
{
  g_autoptr (GError) error = NULL;
  int row, value;

  gtk_grid_query_child (self->grid, GTK_WIDGET (entry), NULL, &row, NULL, NULL);

  const KarstWatch watch = g_array_index (self->watches, KarstWatch, row);

  if (!gtk_editable_get_editable (entry))
    return;
  if (karst_watch_parse (&watch, gtk_editable_get_text (entry), &value, &error))
    karst_player_poke (karst_player_view_get_player (self), &watch, value);
  else
    complain (self, error);
}

static void
add_row (KarstWatchesPage *self, const KarstWatch *watch, int row)
{
  g_autofree char *address = karst_location_print (watch->address);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (watch->label), "xalign", 0.0,
                                   "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *place = g_object_new (GTK_TYPE_LABEL, "label", address, "xalign", 1.0, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "xalign",
                                   1.0, "enable-undo", FALSE, "name", watch->id, NULL);

  gtk_widget_set_css_classes (place, (const char *[]){ "dim-label", "monospace", NULL });
  karst_set_name (entry, _ (watch->label));
  karst_follow (entry, "activate", on_value_entered, self);
  g_array_insert_val (self->watches, row, *watch);
  gtk_grid_insert_row (self->grid, row);
  gtk_grid_attach (self->grid, label, COLUMN_NAME, row, 1, 1);
  gtk_grid_attach (self->grid, place, COLUMN_ADDRESS, row, 1, 1);
  gtk_grid_attach (self->grid, entry, COLUMN_VALUE, row, 1, 1);
}

static void
show_profile (KarstWatchesPage *self, const KarstProfile *profile)
{
  g_autoptr (GArray) before = g_array_copy (self->watches);
  const guint n_kept = profile->name == self->profile_name ? self->n_added : 0;

  self->profile_name = profile->name;
  self->fingerprint = profile->fingerprint;
  self->n_added = 0;
  for (guint row = 0; row < self->watches->len; row++)
    gtk_grid_remove_row (self->grid, 0);
  g_array_set_size (self->watches, 0);
  for (guint i = 0; i < n_kept; i++)
    {
      KarstWatch moved;

      if (karst_profile_parse_watch (profile, g_array_index (before, KarstWatch, i).id, &moved,
                                     NULL))
        add_row (self, &moved, (int) self->n_added++);
    }
  for (int i = 0; i < profile->n_watches; i++)
    add_row (self, &profile->watches[i], (int) self->watches->len);
}

static void
show_value (KarstWatchesPage *self, KarstPlayer *player, int row)
{
  const KarstSession *session = karst_player_get_session (player);
  const KarstWatch *watch = &g_array_index (self->watches, KarstWatch, row);
  GtkEditable *entry = GTK_EDITABLE (gtk_grid_get_child_at (self->grid, COLUMN_VALUE, row));
  const bool is_there = session != NULL && karst_player_has_location (player, watch->address);
  g_autofree char *text = NULL;

  if (is_there)
    text = karst_watch_print (watch, karst_watch_read (watch, karst_session_get_state (session)));
  karst_editable_update (entry, text != NULL ? text : "");
  gtk_editable_set_editable (entry, is_there && !karst_player_is_running (player));
}

static void
karst_watches_page_refresh (KarstPlayerView *view, KarstPlayer *player)
{
  KarstWatchesPage *self = KARST_WATCHES_PAGE (view);
  const KarstProfile *profile = karst_player_get_profile (player);

  if (profile != NULL
      && (profile->name != self->profile_name || profile->fingerprint != self->fingerprint))
    show_profile (self, profile);
  for (guint row = 0; row < self->watches->len; row++)
    show_value (self, player, (int) row);
}

static void
on_add (KarstWatchesPage *self)
{
  const KarstProfile *profile = karst_player_get_profile (karst_player_view_get_player (self));
  g_autoptr (GError) error = NULL;
  KarstWatch watch;

  if (profile == NULL)
    return;
  if (!karst_profile_parse_watch (profile, gtk_editable_get_text (self->add), &watch, &error))
    {
      complain (self, error);
      return;
    }
  add_row (self, &watch, 0);
  self->n_added++;
  gtk_editable_set_text (self->add, "");
  karst_player_view_refresh (self);
}

/* It counts as it is typed. Enter says what is wrong with it. */
static void
set_condition (KarstWatchesPage *self, GError **error)
{
  const gboolean is_valid = karst_player_set_condition (
      karst_player_view_get_player (self), gtk_editable_get_text (self->condition), error);

  karst_set_css_class (self->condition, "error", !is_valid);
}

static void
on_condition_changed (KarstWatchesPage *self)
{
  set_condition (self, NULL);
}

static void
on_condition_entered (KarstWatchesPage *self)
{
  g_autoptr (GError) error = NULL;

  set_condition (self, &error);
  if (error != NULL)
    complain (self, error);
}

static void
karst_watches_page_finalize (GObject *object)
{
  g_array_unref (KARST_WATCHES_PAGE (object)->watches);
  G_OBJECT_CLASS (karst_watches_page_parent_class)->finalize (object);
}

static void
karst_watches_page_class_init (KarstWatchesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_watches_page_finalize;
  KARST_PLAYER_VIEW_CLASS (klass)->refresh = karst_watches_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("watches-page"));
  gtk_widget_class_bind_template_child (widget_class, KarstWatchesPage, grid);
  gtk_widget_class_bind_template_child (widget_class, KarstWatchesPage, add);
  gtk_widget_class_bind_template_child (widget_class, KarstWatchesPage, condition);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_condition_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_condition_entered);
}

static void
karst_watches_page_init (KarstWatchesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->watches = g_array_new (FALSE, FALSE, sizeof (KarstWatch));
}

GtkWidget *
karst_watches_page_new (KarstPlayer *player)
{
  return g_object_new (KARST_TYPE_WATCHES_PAGE, "player", player, NULL);
}
