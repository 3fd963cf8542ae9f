/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A player has three parts: player.c is the object and what it tells others, player-launch.c begins
 * and ends its sessions, and player-transport.c moves a session through time. */

#pragma once

#include "app/play/player.h"
#include "app/play/speaker.h"
#include "playtest/condition.h"

typedef enum
{
  KARST_PHASE_IDLE,
  KARST_PHASE_LOADING,
  KARST_PHASE_PAUSED,
  KARST_PHASE_RUNNING,
} KarstPhase;

struct _KarstPlayer
{
  GObject parent_instance;
  KarstEditor *editor;
  GSettings *preferences;
  KarstControls *controls;
  KarstPhase phase;
  KarstMachineChoice machine;
  double speed;
  bool shows_probes;
  bool is_profiling;

  /* How the latest session began. */
  KarstTarget *program; /* NULL when the project is played */
  KarstStart start;
  GBytes *script;
  int n_unseen;       /* its ticks that are played while booting */
  GCancellable *boot; /* while loading, or following a build */

  KarstSession *session;
  GSource *pacer; /* while running */
  KarstSpeaker *speaker;
  gint64 report_time; /* of the latest */
  guint n_reports;
  char *condition_text;
  KarstCondition condition;
  bool edit_due;
  guint edit_idle;
  bool edit_failed;
};

/* player.c */
double karst_player_get_frame_rate (KarstPlayer *self);
void karst_player_set_phase (KarstPlayer *self, KarstPhase phase);
void karst_player_emit_frame (KarstPlayer *self);
void karst_player_notify_position (KarstPlayer *self);
void karst_player_notify_seconds (KarstPlayer *self);
void karst_player_emit_readings (KarstPlayer *self);
/* All four of those. */
void karst_player_emit_all (KarstPlayer *self);
void karst_player_emit_started (KarstPlayer *self);

/* player-launch.c */
void karst_player_end_session (KarstPlayer *self);
/* Goes on from the same place in the engine's new build. The old one plays until that has loaded.
 */
void karst_player_follow_build (KarstPlayer *self);

/* player-transport.c */
/* Unlike karst_player_set_running(), this leaves the keyboard where it is. */
void karst_player_resume (KarstPlayer *self);
void karst_player_start_pacer (KarstPlayer *self);
void karst_player_stop_pacer (KarstPlayer *self);
void karst_player_queue_edit (KarstPlayer *self);
