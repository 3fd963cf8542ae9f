/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/watches-page.h"

#include <glib/gi18n.h>

#include "app/resources.h"
#include "app/widgets.h"

struct _KarstWatchesPage
{
  GtkBox parent_instance;
  KarstPlayer *player;
  const char *profile_name; /* of the watches on show */
  GArray *watches;          /* KarstWatch, by row of the grid */

  GtkGrid *grid;
  GtkEditable *add, *condition;
};

G_DEFINE_FINAL_TYPE (KarstWatchesPage, karst_watches_page, GTK_TYPE_BOX)

static void
complain (KarstWatchesPage *self, const GError *error)
{
  karst_editor_toast (karst_player_get_editor (self->player), "%s", error->message);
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
    karst_player_poke (self->player, &watch, value);
  else
    complain (self, error);
}

static void
add_row (KarstWatchesPage *self, const KarstWatch *watch, int row)
{
  g_autofree char *address = g_strdup_printf ("$%04X", watch->address);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (watch->label), "xalign", 0.0,
                                   "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *place = gtk_label_new (address);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "xalign",
                                   1.0, "enable-undo", FALSE, "name", watch->id, NULL);

  gtk_widget_set_css_classes (place, (const char *[]){ "dim-label", "monospace", NULL });
  karst_set_name (entry, _ (watch->label));
  karst_follow (entry, "activate", on_value_entered, self);
  g_array_insert_val (self->watches, row, *watch);
  gtk_grid_insert_row (self->grid, row);
  gtk_grid_attach (self->grid, label, 0, row, 1, 1);
  gtk_grid_attach (self->grid, place, 1, row, 1, 1);
  gtk_grid_attach (self->grid, entry, 2, row, 1, 1);
}

static void
update (KarstWatchesPage *self)
{
  const KarstProfile *profile = karst_player_get_profile (self->player);
  const KarstSession *session = karst_player_get_session (self->player);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || profile == NULL)
    return;
  if (profile->name != self->profile_name)
    {
      self->profile_name = profile->name;
      for (; self->watches->len > 0; g_array_set_size (self->watches, self->watches->len - 1))
        gtk_grid_remove_row (self->grid, 0);
      for (int i = 0; i < profile->n_watches; i++)
        add_row (self, &profile->watches[i], i);
    }
  for (guint row = 0; row < self->watches->len; row++)
    {
      const KarstWatch *watch = &g_array_index (self->watches, KarstWatch, row);
      GtkEditable *entry = GTK_EDITABLE (gtk_grid_get_child_at (self->grid, 2, (int) row));
      g_autofree char *text =
          session != NULL ? karst_watch_print (
              watch, karst_watch_read (watch, karst_session_get_state (session)))
                          : NULL;

      karst_editable_update (entry, text != NULL ? text : "");
      gtk_editable_set_editable (entry, session != NULL && !karst_player_is_running (self->player));
    }
}

static void
on_add (KarstWatchesPage *self)
{
  const KarstProfile *profile = karst_player_get_profile (self->player);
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
  gtk_editable_set_text (self->add, "");
  update (self);
}

/* It counts as it is typed. Enter says what is wrong with it. */
static void
set_condition (KarstWatchesPage *self, GError **error)
{
  if (karst_player_set_condition (self->player, gtk_editable_get_text (self->condition), error))
    gtk_widget_remove_css_class (GTK_WIDGET (self->condition), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->condition), "error");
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
  G_OBJECT_CLASS (klass)->finalize = karst_watches_page_finalize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("watches-page"));
  karst_bind_children (klass, KarstWatchesPage, grid, add, condition);
}

static void
karst_watches_page_init (KarstWatchesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->watches = g_array_new (FALSE, FALSE, sizeof (KarstWatch));
  karst_follow (self->add, "activate", on_add, self);
  karst_follow (self->condition, "changed", on_condition_changed, self);
  karst_follow (self->condition, "activate", on_condition_entered, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
karst_watches_page_new (KarstPlayer *player)
{
  KarstWatchesPage *self = g_object_new (KARST_TYPE_WATCHES_PAGE, NULL);

  self->player = player;
  karst_follow (player, "readings", update, self);
  return GTK_WIDGET (self);
}
