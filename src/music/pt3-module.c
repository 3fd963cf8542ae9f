/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "music/pt3-module.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

enum
{
  VERSION_AT = 13,
  CHIPS_AT = 98,
  NOTE_TABLE_AT = 99,
  TEMPO_AT = 100,
  LOOP_AT = 102,
  PATTERNS_AT = 103,
  SAMPLES_AT = 105,
  ORNAMENTS_AT = 169,
  ORDER_AT = 201,
};

#define N_SAMPLES      32
#define MAX_POSITIONS  256
#define ORDER_END      0xFF
#define ONE_CHIP       ' '
#define VORTEX_VERSION 6 /* of a header that has no digit */

static bool
has_text (const uint8_t *data, size_t size, size_t at, const char *text)
{
  return at + strlen (text) <= size && memcmp (data + at, text, strlen (text)) == 0;
}

bool
karst_pt3_recognise (const uint8_t *data, size_t size)
{
  return has_text (data, size, 0, "ProTracker 3.") || has_text (data, size, 0, "Vortex Tracker");
}

/* The second chip has patterns of its own in the one module, or else a module that follows. */
static bool
is_for_two_chips (const uint8_t *data, size_t size)
{
  for (size_t at = ORDER_AT; at < size; at++)
    if (karst_pt3_recognise (data + at, size - at))
      return true;
  return data[CHIPS_AT] != ONE_CHIP || has_text (data, size, size - strlen ("02TS"), "02TS");
}

static gboolean
read_order (KarstPt3Module *module, GError **error)
{
  const uint8_t *order = module->data + ORDER_AT;
  const uint8_t *end = memchr (order, ORDER_END, MIN (module->size - ORDER_AT, MAX_POSITIONS + 1));
  bool is_sound = end != NULL && module->loop_position < end - order;

  for (const uint8_t *pattern = order; is_sound && pattern < end; pattern++)
    is_sound = *pattern % KARST_AY_CHANNELS == 0;
  if (!is_sound)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the module is damaged: its order of patterns makes no sense"));
  module->n_positions = (int) (end - order);
  return TRUE;
}

gboolean
karst_pt3_module_open (KarstPt3Module *module, const uint8_t *data, size_t size, GError **error)
{
  if (!karst_pt3_recognise (data, size))
    return karst_fail (
        error, KARST_ERROR_INVALID,
        _ ("this is not a .pt3 module or a .psg recording, or its start is damaged"));
  if (size <= ORDER_AT)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the module is damaged: it ends within its header"));
  if (is_for_two_chips (data, size))
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the tune is for two AY chips (TurboSound), and a Spectrum has one"));
  if (data[NOTE_TABLE_AT] >= KARST_PT3_N_NOTE_TABLES)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the module is damaged, or has a note table (%d) that Pro Tracker lacks; "
                          "the tracker can save it as .psg"),
                       data[NOTE_TABLE_AT]);

  *module = (KarstPt3Module){
    .data = data,
    .size = size,
    .version = g_ascii_isdigit (data[VERSION_AT]) ? data[VERSION_AT] - '0' : VORTEX_VERSION,
    .tempo = data[TEMPO_AT],
    .loop_position = data[LOOP_AT],
  };
  karst_pt3_tune_notes (module->periods, data[NOTE_TABLE_AT], module->version);
  return read_order (module, error);
}

uint8_t
karst_pt3_read_byte (KarstPt3Module *module, size_t *at)
{
  if (*at < module->size)
    return module->data[(*at)++];
  module->overrun = true;
  return 0;
}

uint16_t
karst_pt3_read_word (KarstPt3Module *module, size_t *at)
{
  const uint8_t low = karst_pt3_read_byte (module, at);

  return low | karst_pt3_read_byte (module, at) << 8;
}

static size_t
look_up (KarstPt3Module *module, size_t table, int index)
{
  return karst_pt3_read_word (module, &(size_t){ table + index * sizeof (uint16_t) });
}

/* The order holds each pattern's first track. */
size_t
karst_pt3_find_track (KarstPt3Module *module, int position, int channel)
{
  return look_up (module, look_up (module, PATTERNS_AT, 0),
                  module->data[ORDER_AT + position] + channel);
}

size_t
karst_pt3_find_sample (KarstPt3Module *module, int number)
{
  return look_up (module, SAMPLES_AT, number % N_SAMPLES);
}

size_t
karst_pt3_find_ornament (KarstPt3Module *module, int number)
{
  return look_up (module, ORNAMENTS_AT, number);
}

void
karst_pt3_take_step (KarstPt3Module *module, KarstPt3Cursor *cursor, uint8_t *step,
                     size_t step_size)
{
  size_t at = cursor->start;

  memset (step, 0, step_size);
  if (at == 0)
    return;

  const uint8_t loop = karst_pt3_read_byte (module, &at);
  const uint8_t length = karst_pt3_read_byte (module, &at);

  at += cursor->step * step_size;
  for (size_t i = 0; i < step_size; i++)
    step[i] = karst_pt3_read_byte (module, &at);
  if (++cursor->step >= length)
    cursor->step = loop;
}
