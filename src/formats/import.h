/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An import works on a copy of the project, so it is all or nothing, and the copy is its preview.
 * To accept it as one undo step:
 *
 *   karst_project_assign (karst_document_begin (document, _("Import")), import->project);
 *   karst_document_commit (document); */

#pragma once

#include "formats/format.h"
#include "model/project.h"
#include "model/region.h"

/* The most cells of a map, or pixels of a picture, each way. */
#define KARST_MAX_IMPORT_SIZE 4096

/* Where the part “tiles” goes in the bank. */
typedef enum
{
  KARST_PLACE_FROM_START, /* one after another from tile 0, as many as there is room for */
  KARST_PLACE_AT,         /* from the options' place on, in the picture's shape if that fits */
  KARST_PLACE_WHERE_FREE, /* replacing nothing */
} KarstPlacing;

/* All zeros are the defaults. */
struct KarstImportOptions
{
  /* By default, all that the file holds; from a picture, tiles, or a new level's map. */
  KarstPart part;
  const char *item; /* a tune's name; or one of the part's pictures (pictures/item.h), or NULL */
  KarstPlacing placing;
  int place;
  int level;      /* an index; one past the last adds a level */
  bool has_level; /* without it, a tape's maps go to the levels that their addresses name */
  int width;      /* of a map that does not state it; by default KARST_COLUMNS */
  /* Where the source's cell (0, 0) lands in the level. Either may be negative. */
  int origin_column;
  int origin_row;
  bool cut;            /* Tiled's larger tiles become several 8x8 cells each */
  bool swap_paper;     /* each cell's ink becomes its paper, and it looks the same */
  bool level_colour;   /* tiles leave their colours behind, and follow the level */
  const char *layer;   /* a name or a path such as "group/layer"; by default the first tile layer */
  const char *folder;  /* where companion files are sought; by default the source's folder */
  const char *profile; /* for a tape or snapshot; by default the project's, or any shipped one */
  const char *path;    /* of the source, which a project made from an image keeps */
};

/* The top left pixel of a cell in a source. */
typedef struct
{
  bool is_set;
  const char *picture; /* interned; NULL for the imported file itself */
  int x;
  int y;
} KarstSpot;

/* A cell that had colours which no one attribute has. */
typedef struct
{
  KarstSpot source;
  KarstCell cell; /* where it went: in the level, in the bank's grid or on the screen */
} KarstClash;

struct KarstImport
{
  const KarstFormat *format;
  KarstProject *project; /* with the import applied */
  guint parts;           /* those that were taken */
  GPtrArray *notes;      /* translated sentences on what was left out or replaced */
  GArray *clashes;       /* KarstClash */
  bool can_cut;          /* the source has tiles that the option “cut” is for */
  GPtrArray *layers;     /* the paths of the tile layers on offer */
  guint layer;           /* the index of the one taken */
  /* Why the first tileset or picture that the source names could not be opened, or NULL. The cells
   * import without it, and a note says so. In a sandbox, ask for the folder and import again. */
  GError *companion_error;

  const KarstProject *original; /* only while the format is reading */
  KarstImportOptions options;   /* with the caller's own strings */
  bool adds_level;
};

/* Recognises the file by its contents. Errors start with its name. */
KarstImport *karst_import_new (const KarstProject *project, const char *path,
                               const KarstImportOptions *options, GError **error);
/* The same for contents that are already in memory. Without a folder in @options, no companion file
 * is opened. */
KarstImport *karst_import_new_from_bytes (const KarstProject *project, GBytes *contents,
                                          const KarstImportOptions *options, GError **error);
void karst_import_free (KarstImport *import);

/* For formats. */

KarstLevel *karst_import_get_level (KarstImport *import);
KarstTileSet *karst_import_get_tile_set (KarstImport *import);
void karst_import_note (KarstImport *import, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Does nothing unless @source is set. */
void karst_import_add_clash (KarstImport *import, KarstSpot source, KarstCell cell);
/* Whether tiles may have colours of their own. */
bool karst_import_takes_colours (const KarstImport *import);
void karst_import_set_screen (KarstImport *import, const uint8_t screen[KARST_SCREEN_SIZE]);

/* Fails if a map or a picture is over the limit. */
gboolean karst_import_check_size (int64_t width, int64_t height, GError **error);

/* Whether the level has a place for the source's cell, and if so which. The caller counts those
 * that have none, and says so with karst_import_note_outside(). */
bool karst_import_place (const KarstImport *import, int64_t x, int64_t y, KarstCell *cell);
void karst_import_note_outside (KarstImport *import, int count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstImport, karst_import_free)
