/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A budget in the designer's words. Each gives a new string. */

#pragma once

#include "target/budget.h"

/* "1.2 KB" */
char *karst_size_print (int bytes);
/* "2:41" */
char *karst_duration_print (double seconds);

/* "35.7 of 40.2 KB" */
char *karst_room_print_use (const KarstRoom *room);
/* A sentence on whether the game fits, and how long it loads. */
char *karst_room_describe (const KarstRoom *room);
/* A sentence that names what takes most of it. */
char *karst_room_list_largest (const KarstRoom *room);
/* The use and the loading, as shortly as can be. */
char *karst_room_summarise (const KarstRoom *room);
