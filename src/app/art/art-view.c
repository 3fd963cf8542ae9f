/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/art-view.h"

#include <glib/gi18n.h>

#include "app/arrangement.h"
#include "app/art/art-actions.h"
#include "app/art/bank-chooser.h"
#include "app/art/brush-link.h"
#include "app/art/colour-bar.h"
#include "app/art/font-bar.h"
#include "app/art/frame-strip.h"
#include "app/art/level-preview.h"
#include "app/art/pixel-editor.h"
#include "app/art/pixel-tools.h"
#include "app/art/running-preview.h"
#include "app/resources.h"
#include "app/scenes/scene-preview.h"
#include "app/shortcuts.h"
#include "app/split.h"
#include "app/widgets.h"
#include "model/brush-art.h"

struct _KarstArtView
{
  GtkBox parent_instance;

  KarstEasel *easel;

  GtkBox *tools;
  GtkWidget *banks;
  KarstBankChooser *chooser;
  GtkWidget *name;
  GtkGrid *behaviours;
  KarstPixelEditor *pixels;
  GtkWidget *previews;
  GtkStack *in_place;
  KarstScenePreview *scene;
};

G_DEFINE_FINAL_TYPE (KarstArtView, karst_art_view, GTK_TYPE_BOX)

enum
{
  PROP_EASEL = 1,
  PROP_SUBJECT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const char *const behaviour_effects[] = {
  [KARST_BEHAVIOUR_EMPTY] = N_ ("Open air"),
  [KARST_BEHAVIOUR_BACKDROP] = N_ ("Scenery to pass in front of"),
  [KARST_BEHAVIOUR_SOLID] = N_ ("Stops the ship, carries the pilot"),
  [KARST_BEHAVIOUR_ROCK] = N_ ("Solid, and can wreck the ship"),
  [KARST_BEHAVIOUR_BREAKABLE] = N_ ("Solid until the ball hits it"),
  [KARST_BEHAVIOUR_PAD] = N_ ("Solid, and the ship can land"),
  [KARST_BEHAVIOUR_HAZARD] = N_ ("Not solid, and kills at a touch"),
};

G_STATIC_ASSERT (G_N_ELEMENTS (behaviour_effects) == KARST_N_BEHAVIOURS);

static KarstSubject *
get_subject (KarstArtView *self)
{
  return karst_easel_get_subject (self->easel);
}

static KarstEditor *
get_editor (KarstArtView *self)
{
  return karst_subject_get_editor (get_subject (self));
}

/* While the view shows, it is the view that sets the brush. */
static void
follow_brush (KarstArtView *self)
{
  KarstMosaic mosaic;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      && karst_brush_get_mosaic (get_editor (self), &mosaic))
    karst_subject_set_mosaic (get_subject (self), &mosaic);
}

static void
on_chosen (KarstArtView *self)
{
  karst_subject_set_mosaic (get_subject (self), karst_bank_chooser_get_mosaic (self->chooser));
}

static void
show_choice (KarstArtView *self)
{
  karst_after_layout (self->chooser, G_CALLBACK (karst_bank_chooser_scroll_to_cursor));
}

static void
lend_to_brush (KarstArtView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !karst_subject_is_empty (get_subject (self)))
    karst_brush_take_mosaic (get_editor (self), karst_subject_get_mosaic (get_subject (self)));
}

static void
on_draw_slot (GSimpleAction *action, GVariant *slot, gpointer data)
{
  KarstArtView *self = data;
  KarstEditor *editor = get_editor (self);
  const KarstMosaic mosaic = karst_slot_mosaic (
      karst_editor_get_tile_set (editor), karst_brush_get_terrain (karst_editor_get_brush (editor)),
      g_variant_get_int32 (slot));

  karst_subject_set_mosaic (get_subject (self), &mosaic);
}

static void
on_show (GSimpleAction *action, GVariant *picture, gpointer data)
{
  int bank, index;

  g_variant_get (picture, "(ii)", &bank, &index);

  const KarstMosaic mosaic = karst_mosaic_single (bank, index);

  karst_subject_set_mosaic (get_subject (data), &mosaic);
  gtk_widget_grab_focus (data);
}

static void
on_zoom (GSimpleAction *action, GVariant *step, gpointer data)
{
  karst_pixel_editor_zoom (KARST_ART_VIEW (data)->pixels, g_variant_get_int32 (step));
}

/* The font and the screens are seen on the tape's own screens, and all else in a level. */
static void
choose_preview (KarstArtView *self)
{
  const KarstMosaic *mosaic = karst_subject_get_mosaic (get_subject (self));

  gtk_stack_set_visible_child_name (self->in_place,
                                    mosaic->bank >= KARST_BANK_FONT ? "scene" : "level");
  if (mosaic->bank == KARST_BANK_SCREENS)
    karst_scene_preview_show (self->scene, karst_scene_of_screen (karst_mosaic_first (mosaic)));
}

static GtkWidget *
make_choice (GType type, const char *action, GVariant *target)
{
  return g_object_new (type, "action-name", action, "action-target", target, "focus-on-click",
                       FALSE, "valign", GTK_ALIGN_CENTER, NULL);
}

static void
add_tool (KarstArtView *self, const KarstPixelTool *tool)
{
  GtkWidget *button =
      make_choice (GTK_TYPE_TOGGLE_BUTTON, "art.tool", g_variant_new_string (tool->id));
  g_autofree char *key = g_ascii_strup (tool->key, -1);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)", _ (tool->title), key);

  g_object_set (button, "icon-name", tool->icon, "tooltip-text", tooltip, NULL);
  gtk_box_append (self->tools, button);
}

static void
add_behaviour (KarstArtView *self, KarstBehaviour behaviour)
{
  GtkWidget *button = make_choice (GTK_TYPE_CHECK_BUTTON, "art.behaviour",
                                   g_variant_new_string (karst_behaviour_ids[behaviour]));
  GtkWidget *effect = g_object_new (GTK_TYPE_LABEL, "label", _ (behaviour_effects[behaviour]),
                                    "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_check_button_set_label (GTK_CHECK_BUTTON (button), karst_behaviour_title (behaviour));
  gtk_widget_add_css_class (effect, "dim-label");
  gtk_widget_add_css_class (effect, "caption");
  gtk_grid_attach (self->behaviours, button, 0, (int) behaviour, 1, 1);
  gtk_grid_attach (self->behaviours, effect, 1, (int) behaviour, 1, 1);
}

/* A dash marks each that only some of the chosen tiles have. */
static void
mark_mixed_behaviours (KarstArtView *self)
{
  const guint found = karst_mosaic_get_behaviours (karst_subject_get_mosaic (get_subject (self)),
                                                   karst_editor_get_art (get_editor (self)));

  for (int behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    gtk_check_button_set_inconsistent (
        GTK_CHECK_BUTTON (gtk_grid_get_child_at (self->behaviours, 0, behaviour)),
        (found & 1U << behaviour) && found != 1U << behaviour);
}

static gboolean
is_bank (KarstArtView *self, KarstBank bank, KarstBank wanted)
{
  return bank == wanted;
}

static char *
get_playing_icon (KarstArtView *self, gboolean playing)
{
  return g_strdup (playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static gboolean
karst_art_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KARST_ART_VIEW (widget)->pixels));
}

static void
karst_art_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KarstArtView *self = KARST_ART_VIEW (object);

  if (id == PROP_EASEL || self->easel == NULL)
    g_value_set_object (value, self->easel);
  else
    g_value_set_object (value, get_subject (self));
}

static void
karst_art_view_finalize (GObject *object)
{
  g_clear_object (&KARST_ART_VIEW (object)->easel);

  G_OBJECT_CLASS (karst_art_view_parent_class)->finalize (object);
}

static void
karst_art_view_class_init (KarstArtViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = karst_art_view_get_property;
  object_class->finalize = karst_art_view_finalize;
  widget_class->grab_focus = karst_art_view_grab_focus;

  properties[PROP_EASEL] = g_param_spec_object ("easel", NULL, NULL, KARST_TYPE_EASEL, flags);
  properties[PROP_SUBJECT] = g_param_spec_object ("subject", NULL, NULL, KARST_TYPE_SUBJECT, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (KARST_TYPE_BANK_CHOOSER);
  g_type_ensure (KARST_TYPE_COLOUR_BAR);
  g_type_ensure (KARST_TYPE_FONT_BAR);
  g_type_ensure (KARST_TYPE_FRAME_STRIP);
  g_type_ensure (KARST_TYPE_LEVEL_PREVIEW);
  g_type_ensure (KARST_TYPE_PIXEL_EDITOR);
  g_type_ensure (KARST_TYPE_RUNNING_PREVIEW);
  g_type_ensure (KARST_TYPE_SCENE_PREVIEW);
  g_type_ensure (KARST_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("art-view"));
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, tools);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, banks);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, chooser);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, behaviours);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, name);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, pixels);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, previews);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, in_place);
  gtk_widget_class_bind_template_child (widget_class, KarstArtView, scene);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, is_bank);
  gtk_widget_class_bind_template_callback (widget_class, get_playing_icon);
}

static void
karst_art_view_init (KarstArtView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const KarstPixelTool *tool = karst_pixel_tools; tool->id != NULL; tool++)
    add_tool (self, tool);
  for (KarstBehaviour behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    add_behaviour (self, behaviour);
  karst_arrangement_bind_panel (self->banks, "banks");
  karst_arrangement_bind_panel (self->previews, "previews");
  karst_shortcuts_install (GTK_WIDGET (self), KARST_KEYS_ART_VIEW);
}

static void
install_actions (KarstArtView *self, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { .name = "draw-slot", on_draw_slot, "i" },
    { .name = "show", on_show, "(ii)" },
    { .name = "zoom", on_zoom, "i" },
  };
  g_autoptr (GActionMap) actions = karst_art_actions_new (self->easel);
  g_autoptr (GPropertyAction) audit = g_property_action_new ("audit", self->chooser, "audit");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (actions, G_ACTION (audit));
  gtk_widget_insert_action_group (window, "art", G_ACTION_GROUP (actions));
}

GtkWidget *
karst_art_view_new (GtkWidget *window, KarstEditor *editor)
{
  KarstArtView *self = g_object_new (KARST_TYPE_ART_VIEW, NULL);
  g_autoptr (KarstSubject) subject = karst_subject_new (editor);

  self->easel = karst_easel_new (subject);
  follow_brush (self);
  g_object_set (self->chooser, "editor", editor, NULL);
  g_object_bind_property (subject, "mosaic", self->chooser, "mosaic", G_BINDING_SYNC_CREATE);
  g_object_bind_property (subject, "name", self->name, "text",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (karst_editor_get_layers (editor), "tint", self->chooser, "tint",
                          G_BINDING_SYNC_CREATE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EASEL]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUBJECT]);

  karst_follow (karst_editor_get_brush (editor), "notify", follow_brush, self);
  karst_follow (subject, "notify::mosaic", lend_to_brush, self);
  karst_follow (subject, "notify::mosaic", choose_preview, self);
  karst_follow (subject, "changed", mark_mixed_behaviours, self);
  mark_mixed_behaviours (self);
  karst_scene_preview_follow (self->scene, editor);
  karst_follow (gtk_scrollable_get_vadjustment (
                    GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self->chooser)))),
                "notify::upper", show_choice, self);
  karst_follow (self->chooser, "map", show_choice, self);
  install_actions (self, window);
  return GTK_WIDGET (self);
}
