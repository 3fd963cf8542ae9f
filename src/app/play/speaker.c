/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/speaker.h"

#include <glib/gi18n.h>
#include <pulse/simple.h>

#include "machine/machine.h"

#define FRAME_SIZE      (KARST_FRAME_SAMPLES * sizeof (int16_t))
#define BUFFERED_FRAMES 4

/* The thread and the caller share the queue. An empty item ends the thread. */
struct KarstSpeaker
{
  GAsyncQueue *frames;
};

static gpointer
run (gpointer data)
{
  g_autoptr (GAsyncQueue) frames = data;
  const pa_sample_spec format = { PA_SAMPLE_S16NE, karst_hardware (KARST_MODEL_48K)->sample_rate,
                                  1 };
  const pa_buffer_attr buffer = { -1, BUFFERED_FRAMES * FRAME_SIZE, -1, -1, -1 };
  pa_simple *stream = pa_simple_new (NULL, _ ("Karst"), PA_STREAM_PLAYBACK, NULL, _ ("Play-Test"),
                                     &format, NULL, &buffer, NULL);

  for (size_t size = 1; size > 0;)
    {
      g_autoptr (GBytes) frame = g_async_queue_pop (frames);
      const void *samples = g_bytes_get_data (frame, &size);

      if (stream != NULL && size > 0)
        pa_simple_write (stream, samples, size, NULL);
    }
  g_clear_pointer (&stream, pa_simple_free);
  return NULL;
}

KarstSpeaker *
karst_speaker_new (void)
{
  KarstSpeaker *speaker = g_new (KarstSpeaker, 1);

  speaker->frames = g_async_queue_new_full ((GDestroyNotify) g_bytes_unref);
  g_thread_unref (g_thread_new ("speaker", run, g_async_queue_ref (speaker->frames)));
  return speaker;
}

void
karst_speaker_free (KarstSpeaker *speaker)
{
  g_async_queue_push (speaker->frames, g_bytes_new (NULL, 0));
  g_async_queue_unref (speaker->frames);
  g_free (speaker);
}

void
karst_speaker_play (KarstSpeaker *speaker, const int16_t *samples)
{
  if (g_async_queue_length (speaker->frames) < BUFFERED_FRAMES)
    g_async_queue_push (speaker->frames, g_bytes_new (samples, FRAME_SIZE));
}
