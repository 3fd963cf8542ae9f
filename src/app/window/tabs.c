/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/window/tabs.h"

#include <glib/gi18n.h>

#include "app/arrangement.h"
#include "app/resources.h"
#include "app/still.h"
#include "app/widgets.h"

struct _KarstTabs
{
  GtkBox parent_instance;
  const KarstWindowPage *pages;
  const KarstParts *parts;

  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (KarstTabs, karst_tabs, GTK_TYPE_BOX)

static GtkWidget *
ensure_visible_page (KarstTabs *self)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_stack_get_visible_child (self->stack));
  GtkViewport *viewport = GTK_VIEWPORT (gtk_scrolled_window_get_child (scroller));
  const KarstWindowPage *page = self->pages;

  while (!g_str_equal (page->name, gtk_stack_get_visible_child_name (self->stack)))
    page++;
  if (gtk_viewport_get_child (viewport) == NULL)
    gtk_viewport_set_child (viewport, karst_window_page_build (page, self->parts));
  return gtk_viewport_get_child (viewport);
}

static void
on_page_mapped (KarstTabs *self)
{
  ensure_visible_page (self);
}

void
karst_tabs_fill (KarstTabs *self, const KarstWindowPage *pages, const KarstParts *parts)
{
  self->pages = pages;
  self->parts = parts;
  for (const KarstWindowPage *page = pages; page->name != NULL; page++)
    {
      GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
      GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, NULL);

      gtk_stack_add_titled (self->stack, scroller, page->name, _ (page->title));
      karst_follow (scroller, "map", on_page_mapped, self);
    }
}

GtkWidget *
karst_tabs_show (KarstTabs *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  return ensure_visible_page (self);
}

bool
karst_tabs_is_showing (KarstTabs *self, const char *name)
{
  return g_str_equal (gtk_stack_get_visible_child_name (self->stack), name);
}

static gboolean
take_known_page (GValue *value, GVariant *name, gpointer stack)
{
  g_value_set_string (value, g_variant_get_string (name, NULL));
  return gtk_stack_get_child_by_name (stack, g_value_get_string (value)) != NULL;
}

/* A stack that is being destroyed ends with no page. */
static GVariant *
keep_page (const GValue *name, const GVariantType *type, gpointer stack)
{
  return gtk_widget_get_mapped (stack) ? g_variant_new_string (g_value_get_string (name)) : NULL;
}

void
karst_tabs_remember (KarstTabs *self, const char *key)
{
  g_autoptr (GSettings) arrangement = karst_arrangement_new ();

  g_settings_bind_with_mapping (arrangement, key, self->stack, "visible-child-name",
                                G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET
                                    | G_SETTINGS_BIND_GET_NO_CHANGES,
                                take_known_page, keep_page, self->stack, NULL);
}

static gboolean
karst_tabs_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ensure_visible_page (KARST_TABS (widget)));
}

static void
karst_tabs_class_init (KarstTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = karst_tabs_grab_focus;
  g_type_ensure (KARST_TYPE_STILL);
  gtk_widget_class_set_template_from_resource (widget_class, KARST_UI ("tabs"));
  gtk_widget_class_bind_template_child (widget_class, KarstTabs, stack);
}

static void
karst_tabs_init (KarstTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
