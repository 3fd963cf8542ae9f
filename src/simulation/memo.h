/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Answers that are dear to work out, shared between threads. Each must follow from its key alone,
 * so that it makes no difference who asks first. */

#pragma once

#include <glib.h>

typedef struct KarstMemo KarstMemo;
typedef gpointer (*KarstMemoFunc) (gconstpointer key, gpointer data);

/* Keys are compared byte for byte. */
KarstMemo *karst_memo_new (size_t key_size, KarstMemoFunc work_out, gpointer data,
                           GDestroyNotify free_answer);
void karst_memo_free (KarstMemo *memo);

/* The answer, which may be NULL, lasts as long as @memo does. */
gpointer karst_memo_get (KarstMemo *memo, gconstpointer key);
