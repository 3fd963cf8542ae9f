/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/export-form.h"

#include <glib/gi18n.h>

#include "app/budget/room-row.h"
#include "app/budget/words.h"
#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/pictures/item.h"

struct _KarstExportForm
{
  AdwWindow parent_instance;
  KarstExporter *exporter;
  KarstChecker *checker;
  GPtrArray *formats; /* those on offer */
  GStrv items;        /* likewise, after the one for all */
  GCancellable *previewing;
  char *path; /* the name to suggest, and then the place that is chosen */
  KarstExportOptions options;

  GtkDropDown *part, *item, *screen, *format, *machine;
  GtkEditable *address;
  GtkSwitch *hold;
  AdwActionRow *part_row;
  GtkWidget *item_row, *screen_row, *machine_row, *address_row, *hold_row, *accept;
  AdwPreferencesGroup *budget;
  GtkListBox *rooms, *blocks;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (KarstExportForm, karst_export_form, ADW_TYPE_WINDOW)

static KarstEditor *
get_editor (KarstExportForm *self)
{
  return karst_store_get_editor (karst_exporter_get_store (self->exporter));
}

static KarstPart
get_part (KarstExportForm *self)
{
  return KARST_PART_GAME + gtk_drop_down_get_selected (self->part);
}

/* Interned. NULL for all of the part. */
static const char *
get_item (KarstExportForm *self)
{
  const guint index = gtk_drop_down_get_selected (self->item);

  if (get_part (self) == KARST_PART_SCREEN)
    return karst_screen_ids[gtk_drop_down_get_selected (self->screen)];
  return get_part (self) == KARST_PART_SPRITES && index > 0
             ? g_intern_string (self->items[index - 1])
             : NULL;
}

/* NULL while the list is being filled. */
static const KarstFormat *
get_format (KarstExportForm *self)
{
  const guint index = gtk_drop_down_get_selected (self->format);

  return index < self->formats->len ? self->formats->pdata[index] : NULL;
}

static void
set_path (KarstExportForm *self, char *path)
{
  g_free (self->path);
  self->path = path;
}

static void
add_row (KarstExportForm *self, const char *title, GBytes *bytes, const KarstExportBlock *block)
{
  const size_t size = g_bytes_get_size (bytes);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%zu byte", "%zu bytes", size), size);
  if (block != NULL && block->address != 0)
    g_string_append_printf (text, _ (" at $%04X"), block->address);
  if (block != NULL && block->seconds > 0)
    {
      g_autofree char *time = karst_duration_print (block->seconds);

      g_string_append_printf (text, _ (", loads in %s"), time);
    }
  gtk_list_box_append (self->blocks, GTK_WIDGET (karst_text_row_new (title, text->str)));
}

static void
list_blocks (KarstExportForm *self, const KarstExport *export)
{
  for (guint i = 0; i < export->blocks->len; i++)
    {
      const KarstExportBlock *block = export->blocks->pdata[i];
      g_autofree char *title = karst_export_block_title (block);

      add_row (self, title, block->bytes, block);
    }
  for (guint i = 0; export->blocks->len == 0 && i < export->files->len; i++)
    {
      const KarstExportFile *file = export->files->pdata[i];

      add_row (self, file->path, file->bytes, NULL);
    }
}

/* There is either an @export or an @error. */
static void
add_note (KarstExportForm *self, const char *note)
{
  AdwActionRow *row = karst_text_row_new (note, NULL);

  adw_action_row_add_prefix (row, gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  gtk_list_box_append (self->blocks, GTK_WIDGET (row));
}

static void
show_outcome (KarstExportForm *self, const KarstExport *export, const GError *error)
{
  g_autofree char *fault = karst_text_capitalise (error != NULL ? error->message : "");

  karst_list_box_clear (self->blocks);
  for (guint i = 0; export != NULL && i < export->notes->len; i++)
    add_note (self, export->notes->pdata[i]);
  if (export != NULL)
    list_blocks (self, export);
  gtk_label_set_text (self->fault, fault);
  gtk_widget_set_visible (GTK_WIDGET (self->fault), error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), export != NULL);
  gtk_widget_set_sensitive (self->accept, export != NULL);
}

static char *
suggest_name (KarstExportForm *self)
{
  g_autofree char *stem = karst_store_get_name (karst_exporter_get_store (self->exporter));
  const char *extension = get_format (self)->extension;

  if (self->options.part == KARST_PART_GAME)
    return g_strdup_printf ("%s.%s", stem, extension);
  if (self->options.item != NULL)
    return g_strdup_printf ("%s-%s.%s", stem, self->options.item, extension);
  return g_strdup_printf ("%s-%s-%d.%s", stem, karst_part_id (self->options.part),
                          self->options.level + 1, extension);
}

static gboolean
read_options (KarstExportForm *self, GError **error)
{
  const KarstPart part = get_part (self);
  const char *address = gtk_editable_get_text (self->address);

  self->options = (KarstExportOptions){
    .part = part,
    .item = get_item (self),
    .level = part == KARST_PART_GAME ? 0 : karst_editor_get_level_index (get_editor (self)),
    .machine = gtk_widget_get_visible (self->machine_row)
                   ? gtk_drop_down_get_selected (self->machine)
                   : KARST_MACHINE_AUTO,
    .hold_rows = gtk_widget_get_visible (self->hold_row) && gtk_switch_get_active (self->hold),
  };
  set_path (self, suggest_name (self));
  return !gtk_widget_get_visible (self->address_row) || *address == '\0'
         || karst_number_parse (address, 1, UINT16_MAX, &self->options.address, error);
}

/* Takes the place of any preview under way. @callback is given a reference to the form. */
static void
start_preview (KarstExportForm *self, GAsyncReadyCallback callback)
{
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (self->previewing);
  g_clear_object (&self->previewing);
  self->previewing = g_cancellable_new ();
  if (read_options (self, &error))
    karst_exporter_preview_async (self->exporter, self->path, &self->options, self->previewing,
                                  callback, g_object_ref (self));
  else
    show_outcome (self, NULL, error);
}

/* Shows it. NULL if it failed or is no longer wanted. */
static KarstExport *
finish_preview (KarstExportForm *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  KarstExport *export = karst_exporter_preview_finish (self->exporter, result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_outcome (self, export, error);
  return export;
}

static void
on_previewed (GObject *exporter, GAsyncResult *result, gpointer form)
{
  g_autoptr (KarstExportForm) self = form;
  G_GNUC_UNUSED g_autoptr (KarstExport) export = finish_preview (self, result);
}

static void
update_budget (KarstExportForm *self)
{
  const KarstBudget *budget = karst_checker_get_budget (self->checker);

  gtk_widget_set_visible (GTK_WIDGET (self->budget),
                          budget != NULL && get_part (self) == KARST_PART_GAME);
  if (budget != NULL)
    {
      g_autofree char *largest = karst_room_list_largest (&budget->machines[KARST_MODEL_48K]);
      g_autofree char *markup = g_markup_escape_text (largest, -1);

      adw_preferences_group_set_description (self->budget, markup);
    }
}

static void
name_level (KarstExportForm *self)
{
  KarstEditor *editor = get_editor (self);
  const KarstPart part = get_part (self);
  g_autofree char *level =
      g_strdup_printf (_ ("From level %d, “%s”"), karst_editor_get_level_index (editor) + 1,
                       karst_editor_get_level (editor)->name);

  adw_action_row_set_subtitle (self->part_row, part == KARST_PART_GAME || part == KARST_PART_SCREEN
                                                       || part == KARST_PART_FONT
                                                       || part == KARST_PART_RULES
                                                   ? ""
                                                   : level);
}

static void
on_option_changed (KarstExportForm *self)
{
  const KarstFormat *format = get_format (self);
  const KarstPart part = get_part (self);

  if (format == NULL)
    return;
  gtk_widget_set_visible (self->address_row, (format->flags & KARST_FORMAT_ADDRESS)
                                                 && part != KARST_PART_GAME
                                                 && part != KARST_PART_BLOCK);
  gtk_widget_set_visible (self->machine_row,
                          (format->flags & KARST_FORMAT_MACHINE) && part == KARST_PART_GAME);
  gtk_widget_set_visible (self->screen_row, part == KARST_PART_SCREEN);
  gtk_widget_set_visible (self->item_row, part == KARST_PART_SPRITES);
  gtk_widget_set_visible (self->hold_row, part == KARST_PART_TELETEXT);
  start_preview (self, on_previewed);
}

/* The format stays if it can hold the new part too. */
static void
on_part_changed (KarstExportForm *self)
{
  const KarstFormat *chosen = get_format (self);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint selected = 0;

  g_ptr_array_set_size (self->formats, 0);
  for (const KarstFormat *const *format = karst_formats; *format != NULL; format++)
    if ((*format)->export_parts & KARST_PART_BIT (get_part (self)))
      {
        g_ptr_array_add (self->formats, (gpointer) *format);
        g_ptr_array_add (titles,
                         g_strdup_printf ("%s (.%s)", _ ((*format)->title), (*format)->extension));
      }
  g_ptr_array_find (self->formats, chosen, &selected);
  karst_drop_down_update (self->format, (const char *const *) titles->pdata, selected);
  name_level (self);
  update_budget (self);
  on_option_changed (self);
}

static void
write_to_path (gpointer form)
{
  KarstExportForm *self = form;

  karst_exporter_write (self->exporter, form, self->path, &self->options);
}

static void
on_file_chosen (gpointer form, const char *path)
{
  set_path (form, g_strdup (path));
  write_to_path (form);
}

static void
on_folder_chosen (gpointer form, const char *folder)
{
  KarstExportForm *self = form;
  const KarstAnswer answers[] = {
    { .label = _ ("_Cancel") },
    { _ ("_Replace"), write_to_path, ADW_RESPONSE_DESTRUCTIVE },
    {},
  };

  set_path (self, g_build_filename (folder, self->path, NULL));
  if (g_file_test (self->path, G_FILE_TEST_EXISTS))
    karst_ask (self, _ ("Replace the File?"), self->path, answers);
  else
    write_to_path (self);
}

/* In a sandbox, choosing a file gives no right to write another beside it. */
static void
on_ready_to_choose (GObject *exporter, GAsyncResult *result, gpointer form)
{
  g_autoptr (KarstExportForm) self = form;
  g_autoptr (KarstExport) export = finish_preview (self, result);
  g_autofree char *folder = karst_exporter_get_folder (self->exporter);
  const KarstFileRequest into_folder = { .mode = KARST_CHOOSE_FOLDER,
                                         .title = _ ("Export into Folder"),
                                         .folder = folder };
  const KarstFileRequest as_file = {
    .mode = KARST_CHOOSE_SAVE, .title = _ ("Export As"), .folder = folder, .name = self->path
  };

  if (export == NULL)
    return;
  if (export->files->len > 1 && karst_is_sandboxed ())
    karst_choose_file (self, &into_folder, on_folder_chosen);
  else
    karst_choose_file (self, &as_file, on_file_chosen);
}

static void
on_accept (KarstExportForm *self)
{
  start_preview (self, on_ready_to_choose);
}

static void
karst_export_form_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (KARST_EXPORT_FORM (widget)->previewing);
  GTK_WIDGET_CLASS (karst_export_form_parent_class)->unrealize (widget);
}

static void
karst_export_form_finalize (GObject *object)
{
  KarstExportForm *self = KARST_EXPORT_FORM (object);

  g_clear_object (&self->previewing);
  g_clear_object (&self->exporter);
  g_clear_object (&self->checker);
  g_ptr_array_unref (self->formats);
  g_strfreev (self->items);
  g_free (self->path);
  G_OBJECT_CLASS (karst_export_form_parent_class)->finalize (object);
}

static void
karst_export_form_class_init (KarstExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = karst_export_form_finalize;
  widget_class->unrealize = karst_export_form_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("export-form"));
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, part);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, item);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, item_row);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, screen);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, screen_row);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, format);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, machine);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, part_row);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, machine_row);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, budget);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, rooms);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, address);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, hold);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, address_row);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, hold_row);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, accept);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, blocks);
  gtk_widget_class_bind_template_child (widget_class, KarstExportForm, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_part_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
}

static void
karst_export_form_init (KarstExportForm *self)
{
  self->formats = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_items (KarstExportForm *self)
{
  self->items = karst_item_list (karst_editor_get_art (get_editor (self)), false);

  g_auto (GStrv) titles =
      karst_item_list_titles (karst_editor_get_art (get_editor (self)), self->items);

  karst_drop_down_update (self->item, (const char *const *) titles, 0);
}

static void
offer_machines (KarstExportForm *self)
{
  const char *const titles[] = {
    [KARST_MACHINE_AUTO] = _ ("Automatic"),
    [KARST_MACHINE_48K] = karst_hardware (KARST_MODEL_48K)->title,
    [KARST_MACHINE_128K] = karst_hardware (KARST_MODEL_128K)->title,
    NULL,
  };

  karst_drop_down_update (self->machine, titles, KARST_MACHINE_AUTO);
}

static void
offer_parts (KarstExportForm *self)
{
  const char *titles[KARST_N_PARTS] = { NULL };

  for (int part = KARST_PART_GAME; part < KARST_N_PARTS; part++)
    titles[part - KARST_PART_GAME] = karst_part_title (part);
  karst_drop_down_update (self->part, titles, 0);
}

void
karst_export_form_show (GtkWindow *parent, KarstExporter *exporter, KarstChecker *checker)
{
  KarstExportForm *self = g_object_new (KARST_TYPE_EXPORT_FORM, NULL);

  self->exporter = g_object_ref (exporter);
  self->checker = g_object_ref (checker);
  karst_room_rows_add (self->rooms, checker);
  offer_items (self);
  offer_machines (self);
  offer_parts (self);
  karst_follow (checker, "changed", update_budget, self);
  karst_follow (exporter, "exported", gtk_window_destroy, self);
  karst_present_form (self, parent);
  gtk_widget_grab_focus (self->accept);
}
