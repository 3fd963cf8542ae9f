/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/import-form.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "base/file.h"
#include "base/text.h"
#include "formats/pictures/sheet.h"
#include "render/level.h"
#include "render/screen.h"

struct _KarstImportForm
{
  AdwWindow parent_instance;
  KarstEditor *editor;
  char *path;
  GBytes *contents;
  const char *folder, *profile; /* interned, or NULL */
  bool updating;
  KarstPart parts[KARST_N_PARTS]; /* those on offer */
  KarstFormatFlags flags;
  KarstImport *import;
  KarstPixels *picture;

  AdwWindowTitle *title;
  GtkDropDown *part, *layer;
  GtkSpinButton *width, *column, *row;
  GtkSwitch *as_new;
  GtkWidget *width_row, *origin_row, *as_new_row, *layer_row, *choose_folder, *choose_profile,
      *accept;
  GtkDrawingArea *preview;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE (KarstImportForm, karst_import_form, ADW_TYPE_WINDOW)

static int
get_level (KarstImportForm *self)
{
  return gtk_switch_get_active (self->as_new) && gtk_widget_get_visible (self->as_new_row)
             ? karst_editor_get_project (self->editor)->n_levels
             : karst_editor_get_level_index (self->editor);
}

static KarstPixels *
render (const KarstImport *import, int index)
{
  const KarstProject *project = import->project;
  const KarstLevel *level = &project->levels[MIN (index, project->n_levels - 1)];

  if (import->parts == KARST_PARTS (SCREEN))
    return karst_render_screen (project->loading_screen);
  if (import->parts == KARST_PARTS (TILES))
    return karst_sheet_render_bank (karst_art_tile_set (&project->art, level), level->colour);
  return karst_render_columns (
      project, level, &(KarstLevelLook){ KARST_OPAQUE, KARST_OPAQUE, 0, false }, 0, KARST_COLUMNS);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const KarstPixels *picture = KARST_IMPORT_FORM (data)->picture;

  if (picture != NULL)
    karst_draw_pixels (cr, picture, 0, 0, (double) height / picture->height,
                       (double) height / picture->height);
}

static void
show_result (KarstImportForm *self, const GError *error)
{
  const KarstImport *import = self->import;
  g_autoptr (GString) notes = g_string_new (error != NULL ? error->message : NULL);

  g_clear_pointer (&self->picture, karst_pixels_free);
  for (guint i = 0; import != NULL && i < import->notes->len; i++)
    g_string_append_printf (notes, "%s%s", i > 0 ? "\n" : "",
                            (const char *) import->notes->pdata[i]);
  if (import != NULL)
    {
      g_auto (GStrv) layers = g_new0 (char *, import->layers->len + 1);

      for (guint i = 0; i < import->layers->len; i++)
        layers[i] = g_strdup (import->layers->pdata[i]);
      karst_drop_down_update (self->layer, (const char *const *) layers, import->layer);
      gtk_widget_set_visible (self->layer_row, import->layers->len > 1);
      self->picture = render (import, get_level (self));
      gtk_drawing_area_set_content_width (self->preview, self->picture->width);
    }

  g_autofree char *text = karst_text_capitalise (notes->str);

  gtk_label_set_text (self->notes, *text != '\0' ? text : _ ("Nothing is left out or changed."));
  (error != NULL ? gtk_widget_add_css_class
                 : gtk_widget_remove_css_class) (GTK_WIDGET (self->notes), "error");
  gtk_widget_set_sensitive (self->accept, import != NULL);
  gtk_widget_set_visible (self->choose_folder, import != NULL && import->companion_error != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

/* Shows the options that mean something for the format and the chosen part. */
static KarstPart
show_options (KarstImportForm *self)
{
  const KarstPart part = self->parts[gtk_drop_down_get_selected (self->part)];
  const bool is_level = !(KARST_PART_BIT (part)
                          & (KARST_PARTS (GAME) | KARST_PARTS (TILES) | KARST_PARTS (BEHAVIOURS)
                             | KARST_PARTS (SCREEN)));

  gtk_widget_set_visible (self->as_new_row, is_level);
  gtk_widget_set_visible (self->width_row, is_level && (self->flags & KARST_FORMAT_WIDTH));
  gtk_widget_set_visible (self->origin_row, is_level && (self->flags & KARST_FORMAT_ORIGIN));
  return part;
}

static void
update (KarstImportForm *self)
{
  const KarstPart part = show_options (self);
  GtkStringObject *layer = gtk_drop_down_get_selected_item (self->layer);
  const int width = gtk_spin_button_get_value_as_int (self->width);
  const KarstImportOptions options = {
    .part = part,
    .level = get_level (self),
    .has_level = true,
    .width = width != KARST_COLUMNS ? width : 0,
    .origin_column = gtk_spin_button_get_value_as_int (self->column),
    .origin_row = gtk_spin_button_get_value_as_int (self->row),
    .layer = layer != NULL ? gtk_string_object_get_string (layer) : NULL,
    .folder = self->folder,
    .profile = self->profile,
    .path = self->path,
  };
  g_autoptr (GError) error = NULL;

  if (self->updating)
    return;
  self->updating = true;
  g_clear_pointer (&self->import, karst_import_free);
  self->import = karst_import_new_from_bytes (karst_editor_get_project (self->editor),
                                              self->contents, &options, &error);
  show_result (self, error);
  self->updating = false;
}

/* Raw bytes are most often a map. Other files can speak for themselves. */
static void
offer_options (KarstImportForm *self)
{
  const KarstFormat *format = karst_format_for_import (self->contents, &(KarstImportOptions){ 0 });
  const bool is_raw = format == &karst_format_bin;
  const guint offered = format->import_parts | (is_raw ? 0 : KARST_PARTS (AUTO));
  g_autofree char *name = g_filename_display_basename (self->path);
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
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, _ (format->title));
  self->flags = format->flags;
  gtk_widget_set_visible (self->choose_profile, (format->import_parts & KARST_PARTS (GAME)) != 0);
}

static void
on_folder_chosen (gpointer form, const char *path)
{
  KARST_IMPORT_FORM (form)->folder = g_intern_string (path);
  update (form);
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
  update (form);
}

static void
on_choose_profile (KarstImportForm *self)
{
  karst_choose_file (self, &(KarstFileRequest){ .mode = KARST_CHOOSE_OPEN, _ ("Choose Profile") },
                     on_profile_chosen);
}

static void
on_accept (KarstImportForm *self)
{
  const int level = get_level (self);

  *karst_document_begin (karst_editor_get_document (self->editor), _ ("Import")) =
      *self->import->project;
  karst_editor_commit (self->editor);
  karst_editor_set_level_index (self->editor, level);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
karst_import_form_finalize (GObject *object)
{
  KarstImportForm *self = KARST_IMPORT_FORM (object);

  g_free (self->path);
  g_bytes_unref (self->contents);
  g_clear_pointer (&self->import, karst_import_free);
  g_clear_pointer (&self->picture, karst_pixels_free);
  G_OBJECT_CLASS (karst_import_form_parent_class)->finalize (object);
}

static void
karst_import_form_class_init (KarstImportFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_import_form_finalize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("import-form"));
  karst_bind_children (klass, KarstImportForm, title, part, layer, width, column, row, as_new,
                       width_row, origin_row, as_new_row, layer_row, choose_folder, choose_profile,
                       accept, preview, notes);
}

static void
karst_import_form_init (KarstImportForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}

void
karst_import_form_show (GtkWindow *parent, KarstEditor *editor, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_path_get_dirname (path);
  GBytes *contents = karst_file_read (path, &error);

  if (contents == NULL)
    {
      karst_show_error (parent, _ ("Could Not Open"), error);
      return;
    }

  KarstImportForm *self = g_object_new (KARST_TYPE_IMPORT_FORM, NULL);

  self->editor = editor;
  self->path = g_strdup (path);
  self->contents = contents;
  self->folder = g_intern_string (folder);
  offer_options (self);
  karst_follow (self->part, "notify::selected", update, self);
  karst_follow (self->layer, "notify::selected", update, self);
  karst_follow (self->width, "value-changed", update, self);
  karst_follow (self->column, "value-changed", update, self);
  karst_follow (self->row, "value-changed", update, self);
  karst_follow (self->as_new, "notify::active", update, self);
  karst_follow (self->choose_folder, "clicked", on_choose_folder, self);
  karst_follow (self->choose_profile, "clicked", on_choose_profile, self);
  karst_follow (self->accept, "clicked", on_accept, self);
  update (self);
  karst_present_form (self, parent);
  gtk_widget_grab_focus (self->accept);
}
