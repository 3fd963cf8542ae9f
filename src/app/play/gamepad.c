/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/gamepad.h"

#include <libmanette.h>
#include <linux/input-event-codes.h>

#include "app/widgets.h"
#include "model/key.h"

#define DEAD_ZONE 0.5

struct _KarstGamepad
{
  GObject parent_instance;
  ManetteMonitor *monitor;
  uint8_t buttons;
  uint8_t stick;
};

G_DEFINE_FINAL_TYPE (KarstGamepad, karst_gamepad, G_TYPE_OBJECT)

uint8_t
karst_gamepad_get_keys (KarstGamepad *self)
{
  return self->buttons | self->stick;
}

void
karst_gamepad_set_button (KarstGamepad *self, int code, gboolean pressed)
{
  static const int codes[] = { BTN_DPAD_RIGHT, BTN_DPAD_LEFT, BTN_DPAD_DOWN, BTN_DPAD_UP,
                               BTN_SOUTH,      BTN_EAST,      BTN_WEST,      BTN_SELECT };

  G_STATIC_ASSERT (G_N_ELEMENTS (codes) == KARST_N_KEYS);
  for (int bit = 0; bit < KARST_N_KEYS; bit++)
    if (codes[bit] == code)
      self->buttons = (self->buttons & ~(1 << bit)) | (pressed ? 1 << bit : 0);
}

void
karst_gamepad_set_axis (KarstGamepad *self, int code, double value)
{
  const int more = code == ABS_X ? KARST_KEY_RIGHT : code == ABS_Y ? KARST_KEY_DOWN : 0;
  const int less = more << 1;

  self->stick = (self->stick & ~(more | less))
                | (value > DEAD_ZONE    ? more
                   : value < -DEAD_ZONE ? less
                                        : 0);
}

static void
on_event (KarstGamepad *self, ManetteEvent *event)
{
  guint16 code;
  double value;

  if (manette_event_get_button (event, &code))
    karst_gamepad_set_button (self, code,
                              manette_event_get_event_type (event) == MANETTE_EVENT_BUTTON_PRESS);
  else if (manette_event_get_absolute (event, &code, &value))
    karst_gamepad_set_axis (self, code, value);
}

static void
release_all (KarstGamepad *self)
{
  self->buttons = self->stick = 0;
}

static void
add_device (KarstGamepad *self, ManetteDevice *device)
{
  karst_follow (device, "button-press-event", on_event, self);
  karst_follow (device, "button-release-event", on_event, self);
  karst_follow (device, "absolute-axis-event", on_event, self);
  karst_follow (device, "disconnected", release_all, self);
}

static void
karst_gamepad_finalize (GObject *object)
{
  g_object_unref (KARST_GAMEPAD (object)->monitor);
  G_OBJECT_CLASS (karst_gamepad_parent_class)->finalize (object);
}

static void
karst_gamepad_class_init (KarstGamepadClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = karst_gamepad_finalize;
}

static void
karst_gamepad_init (KarstGamepad *self)
{
  self->monitor = manette_monitor_new ();

  ManetteMonitorIter *devices = manette_monitor_iterate (self->monitor);

  for (ManetteDevice *device; manette_monitor_iter_next (devices, &device);)
    add_device (self, device);
  manette_monitor_iter_free (devices);
  karst_follow (self->monitor, "device-connected", add_device, self);
}

KarstGamepad *
karst_gamepad_new (void)
{
  return g_object_new (KARST_TYPE_GAMEPAD, NULL);
}
