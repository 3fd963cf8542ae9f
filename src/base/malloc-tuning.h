/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

/* For a program that stays running, and needs the same large buffers for each frame or check. */
void karst_malloc_tune (void);
