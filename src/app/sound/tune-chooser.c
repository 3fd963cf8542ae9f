/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/sound/tune-chooser.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "model/tunes.h"

/* A drop-down is as wide as what it shows. */
#define MAX_TITLE_LENGTH 16

struct _KarstTuneChooser
{
  AdwBin parent_instance;

  KarstEditor *editor;
  GtkDropDown *drop_down; /* no tune, and then each */
};

G_DEFINE_FINAL_TYPE (KarstTuneChooser, karst_tune_chooser, ADW_TYPE_BIN)

static void
on_chosen (KarstTuneChooser *self)
{
  const guint place = gtk_drop_down_get_selected (self->drop_down);
  const KarstProject *project = karst_editor_get_project (self->editor);

  karst_editor_begin (self->editor, _ ("Set Tune"))->tune =
      place > 0 ? project->tunes[place - 1].name : NULL;
  karst_editor_commit (self->editor);
}

static char *
shorten (const char *name)
{
  if (g_utf8_strlen (name, -1) <= MAX_TITLE_LENGTH)
    return g_strdup (name);

  g_autofree char *start = g_utf8_substring (name, 0, MAX_TITLE_LENGTH - 1);

  return g_strconcat (start, "…", NULL);
}

static void
update (KarstTuneChooser *self)
{
  const KarstProject *project = karst_editor_get_project (self->editor);
  const int index = karst_project_find_tune (project, karst_editor_get_level (self->editor)->tune);
  g_auto (GStrv) titles = g_new0 (char *, project->n_tunes + 2);

  titles[0] = g_strdup (_ ("No Tune"));
  for (int i = 0; i < project->n_tunes; i++)
    titles[i + 1] = shorten (project->tunes[i].name);

  /* A new list selects its first item on the way. */
  g_signal_handlers_block_by_func (self->drop_down, on_chosen, self);
  karst_drop_down_update (self->drop_down, (const char *const *) titles, index - KARST_NO_TUNE);
  g_signal_handlers_unblock_by_func (self->drop_down, on_chosen, self);
}

void
karst_tune_chooser_follow (KarstTuneChooser *self, KarstEditor *editor)
{
  self->editor = editor;
  karst_follow (editor, "changed", update, self);
  karst_follow (editor, "notify::level", update, self);
  karst_follow (self->drop_down, "notify::selected", on_chosen, self);
  update (self);
}

static void
karst_tune_chooser_class_init (KarstTuneChooserClass *klass)
{
}

static void
karst_tune_chooser_init (KarstTuneChooser *self)
{
  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  karst_set_name (self->drop_down, _ ("Tune"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->drop_down));
}
