/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machine's sound, played on a thread. Without a sound server it is silent, and keeps trying
 * for one as long as it is given sound. */

#pragma once

#include <stdint.h>

typedef struct KarstSpeaker KarstSpeaker;

KarstSpeaker *karst_speaker_new (void);
void karst_speaker_free (KarstSpeaker *speaker);

/* Queues one frame's samples, or drops them if the device has fallen behind. */
void karst_speaker_play (KarstSpeaker *speaker, const int16_t *samples, uint32_t rate);
