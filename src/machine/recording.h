/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A machine's sound as a file: what the speaker plays (.wav), or what the AY is told (.psg). */

#pragma once

#include "machine/machine.h"

/* An hour, which as .wav is 323 MB. */
#define KARST_MAX_RECORDED_FRAMES 180000

typedef struct KarstRecording KarstRecording;

/* Takes the format from @path's extension, and touches no file. It may turn on @machine's sound.
 * @machine must outlive it. */
KarstRecording *karst_recording_new (KarstMachine *machine, const char *path, GError **error);
void karst_recording_free (KarstRecording *recording);

/* Call this after each frame. */
void karst_recording_add_frame (KarstRecording *recording);

/* The file. Nothing more can be added. */
GBytes *karst_recording_finish (KarstRecording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstRecording, karst_recording_free)
