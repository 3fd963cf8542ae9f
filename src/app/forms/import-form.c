/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/import-form.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/forms/import-preview.h"
#include "app/forms/import-trial.h"
#include "app/job.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/pictures/item.h"
#include "model/bank.h"

/* The parts that belong to no one level. */
#define SHARED_PARTS                                                                               \
  (KARST_PARTS (GAME) | KARST_TILE_SET_PARTS | KARST_PARTS (SCREEN) | KARST_PARTS (FONT)           \
   | KARST_PARTS (SPRITES) | KARST_PARTS (TUNE))

struct _KarstImportForm
{
  AdwWindow parent_instance;
  KarstEditor *editor;
  const char *path, *folder, *profile; /* interned, so that a thread can share them */
  GBytes *contents;
  const KarstFormat *format;      /* NULL until the choices have been offered */
  KarstPart parts[KARST_N_PARTS]; /* those on offer */
  GStrv items;                    /* likewise, after the one for all */
  GCancellable *trying;

  AdwWindowTitle *title;
  GtkDropDown *part, *item, *screen, *layer;
  GtkSpinButton *width, *column, *row, *place;
  GtkSwitch *as_new, *where_free, *cut, *swap_paper, *level_colour;
  GtkWidget *item_row, *screen_row, *layer_row, *width_row, *origin_row, *as_new_row,
      *placing_group;
  GtkWidget *cut_row, *colour_group, *swap_paper_row;
  GtkWidget *choose_folder, *choose_profile, *accept;
  KarstImportPreview *preview;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (KarstImportForm, karst_import_form, ADW_TYPE_WINDOW)

static KarstPart
get_part (KarstImportForm *self)
{
  return self->parts[gtk_drop_down_get_selected (self->part)];
}

static bool
adds_level (KarstImportForm *self)
{
  return gtk_switch_get_active (self->as_new) && gtk_widget_get_visible (self->as_new_row);
}

/* It lasts for ever. NULL for all of the part. */
static const char *
get_item (KarstImportForm *self)
{
  const guint item = gtk_drop_down_get_selected (self->item);

  if (get_part (self) == KARST_PART_SCREEN)
    return karst_screen_ids[gtk_drop_down_get_selected (self->screen)];
  return get_part (self) == KARST_PART_SPRITES && item > 0 ? g_intern_string (self->items[item - 1])
                                                           : NULL;
}

static KarstImportOptions
read_options (KarstImportForm *self)
{
  GtkStringObject *layer = gtk_drop_down_get_selected_item (self->layer);
  const int width = gtk_spin_button_get_value_as_int (self->width);

  return (KarstImportOptions){
    .part = get_part (self),
    .item = get_item (self),
    .placing = gtk_switch_get_active (self->where_free) ? KARST_PLACE_WHERE_FREE : KARST_PLACE_AT,
    .place = gtk_spin_button_get_value_as_int (self->place),
    .level = adds_level (self) ? karst_editor_get_project (self->editor)->n_levels
                               : karst_editor_get_level_index (self->editor),
    .has_level = get_part (self) != KARST_PART_TUNE,
    .width = width != KARST_COLUMNS ? width : 0,
    .origin_column = gtk_spin_button_get_value_as_int (self->column),
    .origin_row = gtk_spin_button_get_value_as_int (self->row),
    .cut = gtk_switch_get_active (self->cut),
    .swap_paper = gtk_switch_get_active (self->swap_paper),
    .level_colour = gtk_switch_get_active (self->level_colour),
    .layer = layer != NULL ? g_intern_string (gtk_string_object_get_string (layer)) : NULL,
    .folder = self->folder,
    .profile = self->profile,
    .path = self->path,
  };
}

static void
show_notes (KarstImportForm *self, const KarstImport *import, const GError *error)
{
  g_autoptr (GString) notes = g_string_new (error != NULL ? error->message : NULL);

  for (guint i = 0; import != NULL && i < import->notes->len; i++)
    g_string_append_printf (notes, "%s%s", i > 0 ? "\n" : "",
                            (const char *) import->notes->pdata[i]);

  g_autofree char *text = karst_text_capitalise (notes->str);

  gtk_label_set_text (self->notes, *text != '\0' ? text : _ ("Nothing is left out or replaced."));
  karst_set_css_class (self->notes, "error", error != NULL);
}

static void
offer_layers (KarstImportForm *self, const KarstImport *import)
{
  g_autofree const char **layers = g_new0 (const char *, import->layers->len + 1);

  if (import->layers->len < 2 || gtk_widget_get_visible (self->layer_row))
    return;
  for (guint i = 0; i < import->layers->len; i++)
    layers[i] = import->layers->pdata[i];
  gtk_widget_set_visible (self->layer_row, TRUE);
  karst_drop_down_update (self->layer, layers, import->layer);
}

/* Whether a file is tiles is known only once it is read. If it could not be, it may be. */
static bool
gives_tiles (KarstImportForm *self, const KarstImport *import)
{
  if (import != NULL)
    return import->parts == KARST_PARTS (TILES);
  return get_part (self) == KARST_PART_TILES
         || (get_part (self) == KARST_PART_AUTO && !adds_level (self));
}

static void
show_outcome (KarstImportForm *self, KarstImportTrial *trial)
{
  const KarstImport *import = trial->import;
  const bool is_tiles = gives_tiles (self, import);

  karst_import_preview_show (self->preview, g_steal_pointer (&trial->picture),
                             import != NULL ? import->clashes : NULL);
  show_notes (self, import, trial->error);
  gtk_widget_set_sensitive (self->accept, import != NULL);
  gtk_widget_set_visible (self->choose_folder, import != NULL && import->companion_error != NULL);
  gtk_widget_set_visible (self->placing_group,
                          is_tiles && (self->format->flags & KARST_FORMAT_PLACE));
  gtk_widget_set_visible (self->origin_row, gtk_widget_get_visible (self->as_new_row)
                                                && (self->format->flags & KARST_FORMAT_ORIGIN)
                                                && !(is_tiles && import != NULL));
  gtk_widget_set_visible (self->cut_row, import != NULL
                                             ? import->can_cut
                                             : (self->format->flags & KARST_FORMAT_LAYERS) != 0);
  if (import != NULL)
    offer_layers (self, import);
}

static void
apply (KarstImportForm *self, const KarstImportTrial *trial)
{
  karst_project_assign (karst_editor_begin_project (self->editor, _ ("Import")),
                        trial->import->project);
  karst_editor_commit (self->editor);
  karst_editor_set_level_index (self->editor, trial->options.level);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void on_option_changed (KarstImportForm *self);

/* NULL unless the trial is still wanted. One that the project has overtaken is made again. */
static KarstImportTrial *
finish_trial (KarstImportForm *self, GAsyncResult *result)
{
  KarstImportTrial *trial = karst_import_trial_finish (result);

  if (trial == NULL
      || karst_project_equal (trial->project, karst_editor_get_project (self->editor)))
    return trial;
  on_option_changed (self);
  return NULL;
}

static void
on_previewed (GObject *unused, GAsyncResult *result, gpointer form)
{
  g_autoptr (KarstImportForm) self = form;
  KarstImportTrial *trial = finish_trial (self, result);

  if (trial != NULL)
    show_outcome (self, trial);
}

static void
on_ready_to_apply (GObject *unused, GAsyncResult *result, gpointer form)
{
  g_autoptr (KarstImportForm) self = form;
  KarstImportTrial *trial = finish_trial (self, result);

  if (trial != NULL && trial->import != NULL)
    apply (self, trial);
  else if (trial != NULL)
    show_outcome (self, trial);
}

/* Takes the place of any that is under way. @callback is given a reference to the form. */
static void
start_trial (KarstImportForm *self, GAsyncReadyCallback callback)
{
  const KarstImportOptions options = read_options (self);

  g_cancellable_cancel (self->trying);
  g_clear_object (&self->trying);
  self->trying = g_cancellable_new ();
  karst_import_trial_async (karst_editor_get_project (self->editor), self->contents, &options,
                            self->trying, callback, g_object_ref (self));
}

static void
on_option_changed (KarstImportForm *self)
{
  if (self->format == NULL)
    return;

  const bool is_level = !(KARST_PART_BIT (get_part (self)) & SHARED_PARTS);

  gtk_widget_set_visible (self->screen_row, get_part (self) == KARST_PART_SCREEN);
  gtk_widget_set_visible (self->item_row, get_part (self) == KARST_PART_SPRITES);
  gtk_widget_set_visible (self->as_new_row, is_level);
  gtk_widget_set_visible (self->width_row, is_level && (self->format->flags & KARST_FORMAT_WIDTH));
  gtk_widget_set_visible (self->colour_group, (self->format->flags & KARST_FORMAT_COLOURS)
                                                  && get_part (self) != KARST_PART_SCREEN
                                                  && get_part (self) != KARST_PART_FONT);
  gtk_widget_set_visible (self->swap_paper_row, get_part (self) != KARST_PART_SPRITES);
  start_trial (self, on_previewed);
}

static void
on_accept (KarstImportForm *self)
{
  start_trial (self, on_ready_to_apply);
}

static gboolean
on_place_output (GtkSpinButton *place)
{
  g_autofree char *text =
      g_strdup_printf ("$%02X", (guint) gtk_spin_button_get_value_as_int (place));

  karst_editable_update (place, text);
  return TRUE;
}

static int
on_place_input (GtkSpinButton *place, double *value)
{
  int tile = gtk_spin_button_get_value_as_int (place);

  karst_number_parse (gtk_editable_get_text (GTK_EDITABLE (place)), 0, KARST_TILES - 1, &tile,
                      NULL);
  *value = tile;
  return TRUE;
}

static void
on_folder_chosen (gpointer form, const char *path)
{
  KARST_IMPORT_FORM (form)->folder = g_intern_string (path);
  on_option_changed (form);
}

static void
on_choose_folder (KarstImportForm *self)
{
  karst_choose_file (
      self, &(KarstFileRequest){ .mode = KARST_CHOOSE_FOLDER, _ ("Choose the Map’s Folder") },
      on_folder_chosen);
}

static void
on_profile_chosen (gpointer form, const char *path)
{
  KARST_IMPORT_FORM (form)->profile = g_intern_string (path);
  on_option_changed (form);
}

static void
on_choose_profile (KarstImportForm *self)
{
  karst_choose_file (self, &(KarstFileRequest){ .mode = KARST_CHOOSE_OPEN, _ ("Choose Profile") },
                     on_profile_chosen);
}

/* Raw bytes are most often a map. Other files can speak for themselves. */
static void
offer_parts (KarstImportForm *self, const KarstFormat *format)
{
  const bool is_raw = format == &karst_format_bin;
  const bool is_tune = format->import_parts == KARST_PARTS (TUNE);
  const guint offered = format->import_parts | (is_raw || is_tune ? 0 : KARST_PARTS (AUTO));
  const char *titles[KARST_N_PARTS + 1] = { NULL };
  guint count = 0, selected = 0;

  for (int part = 0; part < KARST_N_PARTS; part++)
    if (offered & KARST_PART_BIT (part))
      {
        selected = is_raw && part == KARST_PART_MAP ? count : selected;
        self->parts[count] = part;
        titles[count++] = karst_part_title (part);
      }
  karst_drop_down_update (self->part, titles, selected);
}

static void
offer_items (KarstImportForm *self)
{
  self->items = karst_item_list (karst_editor_get_art (self->editor), true);

  g_auto (GStrv) titles = karst_item_list_titles (karst_editor_get_art (self->editor), self->items);

  karst_drop_down_update (self->item, (const char *const *) titles, 0);
}

/* The first free tile, and never the empty cell. */
static void
propose_place (KarstImportForm *self)
{
  bool is_free[KARST_TILES];

  karst_bank_find_free (karst_editor_get_project (self->editor), KARST_BANK_TILES,
                        karst_editor_get_level (self->editor)->tile_set, is_free);

  const int first = karst_bank_find_room (KARST_BANK_TILES, is_free, 1, 1);

  gtk_spin_button_set_value (self->place, MAX (first, 1));
}

static void
karst_import_form_unrealize (GtkWidget *widget)
{
  KarstImportForm *self = KARST_IMPORT_FORM (widget);

  self->format = NULL;
  g_cancellable_cancel (self->trying);
  GTK_WIDGET_CLASS (karst_import_form_parent_class)->unrealize (widget);
}

static void
karst_import_form_finalize (GObject *object)
{
  KarstImportForm *self = KARST_IMPORT_FORM (object);

  g_bytes_unref (self->contents);
  g_strfreev (self->items);
  g_clear_object (&self->trying);
  G_OBJECT_CLASS (karst_import_form_parent_class)->finalize (object);
}

static void
karst_import_form_class_init (KarstImportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_import_form_finalize;
  widget_class->unrealize = karst_import_form_unrealize;
  g_type_ensure (KARST_TYPE_IMPORT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("import-form"));
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, title);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, part);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, item);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, layer);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, width);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, column);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, place);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, as_new);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, where_free);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, cut);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, swap_paper);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, level_colour);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, cut_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, colour_group);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, swap_paper_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, item_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, screen);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, screen_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, layer_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, width_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, origin_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, as_new_row);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, placing_group);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, choose_folder);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, choose_profile);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, accept);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, preview);
  gtk_widget_class_bind_template_child (widget_class, KarstImportForm, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_place_input);
  gtk_widget_class_bind_template_callback (widget_class, on_place_output);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_profile);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
karst_import_form_init (KarstImportForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
present (GtkWindow *parent, KarstEditor *editor, const char *path, GBytes *contents)
{
  KarstImportForm *self = g_object_new (KARST_TYPE_IMPORT_FORM, NULL);
  const KarstFormat *format = karst_format_for_import (contents, &(KarstImportOptions){ 0 });
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);

  self->editor = editor;
  self->path = g_intern_string (path);
  self->folder = g_intern_string (folder);
  self->contents = g_bytes_ref (contents);
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, _ (format->title));
  gtk_widget_set_visible (self->choose_profile, (format->import_parts & KARST_PARTS (GAME)) != 0);
  offer_parts (self, format);
  offer_items (self);
  propose_place (self);
  self->format = format;
  on_option_changed (self);
  karst_present_form (self, parent);
  gtk_widget_grab_focus (self->accept);
}

/* Whom a file is being read for. The task itself holds neither, as a thread may be the one to free
 * it. */
typedef struct
{
  GtkWindow *parent;
  KarstEditor *editor;
} Asker;

static void
on_read (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autofree Asker *asker = data;
  g_autoptr (GtkWindow) parent = asker->parent;
  g_autoptr (KarstEditor) editor = asker->editor;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_task_propagate_pointer (G_TASK (result), &error);

  /* The window may have been closed meanwhile. */
  if (!gtk_widget_get_realized (GTK_WIDGET (parent)))
    return;
  if (contents != NULL)
    present (parent, editor, g_task_get_task_data (G_TASK (result)), contents);
  else
    karst_show_error (parent, _ ("Could Not Open"), error);
}

void
karst_import_form_show (GtkWindow *parent, KarstEditor *editor, const char *path)
{
  const Asker asker = { g_object_ref (parent), g_object_ref (editor) };
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, g_memdup2 (&asker, sizeof asker));

  karst_job_read (task, path);
}
