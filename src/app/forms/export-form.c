/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/forms/export-form.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/resources.h"
#include "app/widgets.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/export.h"

#define MAX_FORMATS 32

/* On the store. */
#define LAST_EXPORT "karst-last-export"

typedef struct
{
  const char *path; /* interned */
  KarstExportOptions options;
  const char *level_name; /* to know the level again */
} Request;

struct _KarstExportForm
{
  AdwWindow parent_instance;
  KarstStore *store;
  bool updating;
  const KarstFormat *formats[MAX_FORMATS]; /* those on offer */
  Request request;
  bool has_companions;

  GtkDropDown *part, *format;
  GtkEditable *address;
  GtkSwitch *hold;
  GtkWidget *address_row, *hold_row, *accept;
  GtkListBox *blocks;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (KarstExportForm, karst_export_form, ADW_TYPE_WINDOW)

static KarstExport *
make_export (KarstStore *store, const Request *request, GError **error)
{
  const KarstProject *project = karst_editor_get_project (karst_store_get_editor (store));

  return karst_export_new (project, request->path, &request->options, error);
}

static gboolean
run (gpointer owner, KarstStore *store, const Request *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstExport) export = make_export (store, request, &error);
  g_autofree char *name = g_filename_display_basename (request->path);

  if (export == NULL || !karst_export_write (export, karst_store_get_path (store), &error))
    {
      karst_show_error (owner, _ ("Could Not Export"), error);
      return FALSE;
    }
  g_object_set_data_full (G_OBJECT (store), LAST_EXPORT, g_memdup2 (request, sizeof *request),
                          g_free);
  karst_editor_toast (karst_store_get_editor (store), _ ("Exported “%s”"), name);
  return TRUE;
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
    g_string_append_printf (text, _ (", loads in %d:%02d"), (int) block->seconds / 60,
                            (int) block->seconds % 60);
  gtk_list_box_append (self->blocks, GTK_WIDGET (karst_text_row_new (title, text->str)));
}

static void
list_blocks (KarstExportForm *self, const KarstExport *export)
{
  for (guint i = 0; i < export->blocks->len; i++)
    {
      const KarstExportBlock *block = export->blocks->pdata[i];

      add_row (self, karst_part_title (block->part), block->bytes, block);
    }
  for (guint i = 0; export->blocks->len == 0 && i < export->files->len; i++)
    {
      const KarstExportFile *file = export->files->pdata[i];

      add_row (self, file->path, file->bytes, NULL);
    }
  self->has_companions = export->files->len > 1;
}

static const KarstFormat *
offer_formats (KarstExportForm *self, KarstPart part)
{
  const KarstFormat *chosen =
      self->formats[MIN (gtk_drop_down_get_selected (self->format), MAX_FORMATS - 1)];
  g_auto (GStrv) titles = g_new0 (char *, MAX_FORMATS);
  guint count = 0, selected = 0;

  for (const KarstFormat *const *format = karst_formats; *format != NULL; format++)
    if ((*format)->export_parts & KARST_PART_BIT (part))
      {
        selected = *format == chosen ? count : selected;
        self->formats[count] = *format;
        titles[count++] = g_strdup_printf ("%s (.%s)", _ ((*format)->title), (*format)->extension);
      }
  karst_drop_down_update (self->format, (const char *const *) titles, selected);
  return self->formats[selected];
}

static void
update (KarstExportForm *self)
{
  if (self->updating)
    return;
  self->updating = true;

  const KarstPart part = KARST_PART_GAME + gtk_drop_down_get_selected (self->part);
  const KarstFormat *format = offer_formats (self, part);
  const bool has_address = (format->flags & KARST_FORMAT_ADDRESS) && part != KARST_PART_GAME;
  const char *address = has_address ? gtk_editable_get_text (self->address) : "";
  const int level = part == KARST_PART_GAME
                        ? 0
                        : karst_editor_get_level_index (karst_store_get_editor (self->store));
  g_autofree char *stem = karst_store_get_name (self->store);
  g_autofree char *name = part == KARST_PART_GAME
                              ? g_strdup_printf ("%s.%s", stem, format->extension)
                              : g_strdup_printf ("%s-%s-%d.%s", stem, karst_part_id (part),
                                                 level + 1, format->extension);
  g_autoptr (KarstExport) export = NULL;
  g_autoptr (GError) error = NULL;

  self->updating = false;
  self->request =
      (Request){ g_intern_string (name),
                 { .part = part, .level = level, .hold_rows = gtk_switch_get_active (self->hold) },
                 karst_editor_get_level (karst_store_get_editor (self->store))->name };
  karst_list_box_clear (self->blocks);
  if (*address == '\0'
      || karst_number_parse (address, 1, UINT16_MAX, &self->request.options.address, &error))
    export = make_export (self->store, &self->request, &error);
  if (export != NULL)
    list_blocks (self, export);

  g_autofree char *fault = karst_text_capitalise (error != NULL ? error->message : "");

  gtk_label_set_text (self->fault, fault);
  gtk_widget_set_visible (GTK_WIDGET (self->blocks), export != NULL);
  gtk_widget_set_sensitive (self->accept, export != NULL);
  gtk_widget_set_visible (self->address_row, has_address);
  gtk_widget_set_visible (self->hold_row, part == KARST_PART_TELETEXT);
}

static void
finish (gpointer form)
{
  KarstExportForm *self = form;

  if (run (self, self->store, &self->request))
    gtk_window_destroy (form);
}

static void
on_file_chosen (gpointer form, const char *path)
{
  KARST_EXPORT_FORM (form)->request.path = g_intern_string (path);
  finish (form);
}

static void
on_folder_chosen (gpointer form, const char *folder)
{
  KarstExportForm *self = form;
  g_autofree char *path = g_build_filename (folder, self->request.path, NULL);
  const KarstAnswer answers[] = { { .label = _ ("_Cancel") },
                                  { _ ("_Replace"), finish, ADW_RESPONSE_DESTRUCTIVE },
                                  {} };

  self->request.path = g_intern_string (path);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    karst_ask (self, _ ("Replace the File?"), path, answers);
  else
    finish (self);
}

/* In a sandbox, choosing a file gives no right to write another beside it. */
static void
on_accept (KarstExportForm *self)
{
  const Request *last = g_object_get_data (G_OBJECT (self->store), LAST_EXPORT);
  const char *near = last != NULL ? last->path : karst_store_get_path (self->store);
  g_autofree char *folder = near != NULL ? g_path_get_dirname (near) : NULL;

  update (self);
  if (self->has_companions && karst_is_sandboxed ())
    karst_choose_file (
        self, &(KarstFileRequest){ .mode = KARST_CHOOSE_FOLDER, _ ("Export into Folder"), folder },
        on_folder_chosen);
  else
    karst_choose_file (self,
                       &(KarstFileRequest){
                           .mode = KARST_CHOOSE_SAVE, _ ("Export As"), folder, self->request.path },
                       on_file_chosen);
}

static void
karst_export_form_class_init (KarstExportFormClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), KARST_UI ("export-form"));
  karst_bind_children (klass, KarstExportForm, part, format, address, hold, address_row, hold_row,
                       accept, blocks, fault);
}

static void
karst_export_form_init (KarstExportForm *self)
{
  const char *parts[KARST_N_PARTS] = { NULL };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int part = KARST_PART_GAME; part < KARST_N_PARTS; part++)
    parts[part - KARST_PART_GAME] = karst_part_title (part);
  karst_drop_down_update (self->part, parts, 0);
  karst_follow (self->part, "notify::selected", update, self);
  karst_follow (self->format, "notify::selected", update, self);
  karst_follow (self->address, "changed", update, self);
  karst_follow (self->hold, "notify::active", update, self);
  karst_follow (self->accept, "clicked", on_accept, self);
}

void
karst_export_form_show (GtkWindow *parent, KarstStore *store)
{
  KarstExportForm *self = g_object_new (KARST_TYPE_EXPORT_FORM, NULL);

  self->store = store;
  update (self);
  karst_present_form (self, parent);
  gtk_widget_grab_focus (self->accept);
}

void
karst_export_form_repeat (GtkWindow *parent, KarstStore *store)
{
  const Request *last = g_object_get_data (G_OBJECT (store), LAST_EXPORT);

  const KarstProject *project = karst_editor_get_project (karst_store_get_editor (store));

  if (last != NULL
      && (last->options.part == KARST_PART_GAME
          || project->levels[last->options.level].name == last->level_name))
    run (parent, store, &(Request){ last->path, last->options, last->level_name });
  else
    karst_export_form_show (parent, store);
}
