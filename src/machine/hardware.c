/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "machine/hardware.h"

#include <glib/gi18n.h>

#include "base/error.h"

#define BANK(number) (1 << (number))

static const KarstHardware models[] = {
  [KARST_MODEL_48K] = {
    .id = "48",
    .title = "48K",
    .clock_hz = KARST_CLOCK_HZ,
    .line_tstates = 224,
    .frame_tstates = KARST_FRAME_TSTATES,
    .interrupt_tstates = 32,
    .first_pixel_time = 14336,
    .sample_rate = 44872,
    .banks = BANK (5) | BANK (2) | BANK (0),
    .contended_banks = BANK (5),
    .ula = { 0x0001, 0x0000 },
    .kempston = { 0x00E0, 0x0000 },
  },
  [KARST_MODEL_128K] = {
    .id = "128",
    .title = "128K",
    .clock_hz = 3546900,
    .line_tstates = 228,
    .frame_tstates = 70908,
    .interrupt_tstates = 36,
    .first_pixel_time = 14362,
    .sample_rate = 44819,
    .banks = UINT8_MAX,
    .contended_banks = BANK (1) | BANK (3) | BANK (5) | BANK (7),
    .ula = { 0x0001, 0x0000 },
    .kempston = { 0x00E0, 0x0000 },
    .paging = { 0x8002, 0x0000 },
    .ay_select = { 0xC002, 0xC000 },
    .ay_write = { 0xC002, 0x8000 },
  },
};

G_STATIC_ASSERT (G_N_ELEMENTS (models) == KARST_N_MODELS);
G_STATIC_ASSERT (KARST_MACHINE_128K - KARST_MACHINE_48K + 1 == KARST_N_MODELS);

const KarstHardware *
karst_hardware (KarstModel model)
{
  return &models[model];
}

gboolean
karst_machine_choice_parse (const char *text, KarstMachineChoice *choice, GError **error)
{
  *choice = KARST_MACHINE_AUTO;
  for (int model = 0; text != NULL && model < KARST_N_MODELS; model++)
    if (g_str_equal (text, models[model].id) || g_ascii_strcasecmp (text, models[model].title) == 0)
      *choice = KARST_MACHINE_48K + model;
  return text == NULL || *choice != KARST_MACHINE_AUTO
         || karst_fail (error, KARST_ERROR_USAGE, _ ("the machine is 48 or 128, not “%s”"), text);
}

KarstModel
karst_machine_choose (KarstMachineChoice choice, KarstModel automatic)
{
  return choice == KARST_MACHINE_AUTO ? automatic : (KarstModel) (choice - KARST_MACHINE_48K);
}
