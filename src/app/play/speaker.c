/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/speaker.h"

#include <glib/gi18n.h>
#include <pulse/simple.h>
#include <string.h>

#include "machine/hardware.h"

#define BUFFERED_FRAMES 4
#define RETRY_TIME      (G_TIME_SPAN_SECOND / 2)

typedef struct
{
  uint32_t rate; /* 0 ends the thread */
  int16_t samples[KARST_FRAME_SAMPLES];
} Frame;

/* The caller only pushes frames. The rest is the thread's, which frees it all as it ends. */
struct KarstSpeaker
{
  GAsyncQueue *frames;
  pa_simple *stream;
  uint32_t rate;
  gint64 next_try; /* at connecting, on the monotonic clock */
};

static void
try_to_connect (KarstSpeaker *speaker, const Frame *frame)
{
  const pa_sample_spec format = { PA_SAMPLE_S16NE, frame->rate, 1 };
  const pa_buffer_attr buffer = { -1, BUFFERED_FRAMES * sizeof frame->samples, -1, -1, -1 };

  speaker->stream = pa_simple_new (NULL, _ ("Karst"), PA_STREAM_PLAYBACK, NULL, _ ("Play-Test"),
                                   &format, NULL, &buffer, NULL);
  speaker->rate = frame->rate;
  speaker->next_try = g_get_monotonic_time () + RETRY_TIME;
}

static void
write_frame (KarstSpeaker *speaker, const Frame *frame)
{
  if (frame->rate != speaker->rate)
    g_clear_pointer (&speaker->stream, pa_simple_free);
  if (speaker->stream == NULL && g_get_monotonic_time () >= speaker->next_try)
    try_to_connect (speaker, frame);
  if (speaker->stream != NULL
      && pa_simple_write (speaker->stream, frame->samples, sizeof frame->samples, NULL) < 0)
    g_clear_pointer (&speaker->stream, pa_simple_free);
}

static gpointer
run (gpointer data)
{
  g_autofree KarstSpeaker *speaker = data;

  for (;;)
    {
      g_autofree Frame *frame = g_async_queue_pop (speaker->frames);

      if (frame->rate == 0)
        break;
      write_frame (speaker, frame);
    }
  g_clear_pointer (&speaker->stream, pa_simple_free);
  g_async_queue_unref (speaker->frames);
  return NULL;
}

KarstSpeaker *
karst_speaker_new (void)
{
  KarstSpeaker *speaker = g_new0 (KarstSpeaker, 1);

  speaker->frames = g_async_queue_new_full (g_free);
  g_thread_unref (g_thread_new ("speaker", run, speaker));
  return speaker;
}

void
karst_speaker_free (KarstSpeaker *speaker)
{
  g_autoptr (GAsyncQueue) frames = g_async_queue_ref (speaker->frames);

  g_async_queue_push (frames, g_new0 (Frame, 1));
}

void
karst_speaker_play (KarstSpeaker *speaker, const int16_t *samples, uint32_t rate)
{
  if (g_async_queue_length (speaker->frames) >= BUFFERED_FRAMES)
    return;

  Frame *frame = g_new (Frame, 1);

  frame->rate = rate;
  memcpy (frame->samples, samples, sizeof frame->samples);
  g_async_queue_push (speaker->frames, frame);
}
