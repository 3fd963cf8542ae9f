/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Targets that come as a tape or a snapshot. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "target/target-kind.h"
#include "target/target.h"

/* Time for BASIC to start and for LOAD "" to be typed. */
#define TYPING_FRAMES 150

/* A deck that has stood still for this long has been read as far as the program wants. */
#define LOADER_PATIENCE 250

static const char *
why_missing (const KarstTarget *target, KarstFeature feature)
{
  const KarstLayout *layout = &target->profile->layout;
  const uint16_t addresses[KARST_N_FEATURES] = {
    [KARST_FEATURE_REFUELLING] = layout->station.address,
    [KARST_FEATURE_TANK] = layout->tank.address,
    [KARST_FEATURE_COLOUR] = layout->colour.address,
    [KARST_FEATURE_WORKERS] = layout->workers.address,
    [KARST_FEATURE_ENEMIES] = layout->enemies.address,
    [KARST_FEATURE_DECOR] = layout->decor.address,
  };

  return addresses[feature] != 0 ? NULL : karst_feature_describe_lack (feature);
}

/* Without signatures, only its checksum shows that the project's own base is still the engine. */
static KarstImage *
recognise_base (const KarstTarget *target, const KarstImage *image, bool is_own, GError **error)
{
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, image->file);

  if (!is_own || target->profile->n_signatures > 0 || g_str_equal (sum, target->choice.base_sha256))
    return karst_profile_recognise (target->profile, image, error);
  g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
               _ ("the file has changed, and the profile has no signatures to know it by; add one, "
                  "or choose the base image again"));
  return NULL;
}

static KarstImage *
load_base (const KarstTarget *target, const char *base_path, GError **error)
{
  const char *path = base_path != NULL ? base_path : target->choice.base;
  g_autoptr (KarstImage) file = karst_image_load (path, error);

  if (file == NULL)
    return NULL;

  KarstImage *image = recognise_base (target, file, base_path == NULL, error);

  if (image == NULL)
    karst_file_prefix_error (error, path);
  return image;
}

gboolean
karst_target_check_base (const KarstTarget *target, GError **error)
{
  g_autoptr (KarstImage) image = load_base (target, NULL, error);

  return image != NULL;
}

GBytes *
karst_target_build (const KarstTarget *target, const KarstProject *project, const char *base_path,
                    GError **error)
{
  g_autoptr (KarstImage) image = load_base (target, base_path, error);

  if (image == NULL)
    return NULL;

  g_autofree uint8_t *memory = g_memdup2 (image->state.memory, KARST_N_LOCATIONS);

  if (!karst_layout_write (&target->profile->layout, project, memory, error))
    return NULL;
  return karst_image_patch (image, memory, error);
}

/* Runs until the tape has loaded, or @profile's level stop or tick is next. */
static void
load (KarstMachine *machine, const KarstImage *image, const KarstProfile *profile,
      GCancellable *cancellable)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const KarstLocation stops[] = { profile->tick, profile->level_stop };
  uint32_t pulse = 0, patience = TYPING_FRAMES + LOADER_PATIENCE;

  while (karst_image_attend (image, state) && patience-- > 0
         && !g_cancellable_is_cancelled (cancellable))
    {
      if (karst_machine_run (machine, stops, (stops[0] != 0) + (stops[1] != 0))
          && karst_profile_match (profile, state->memory, NULL))
        {
          state->cpu.stopped = false;
          return;
        }
      if (state->deck.pulse != pulse)
        patience = LOADER_PATIENCE;
      pulse = state->deck.pulse;
    }
}

static gboolean
reach_play (KarstMachine *machine, const KarstProfile *profile, int level,
            GCancellable *cancellable, GError **error)
{
  KarstMachineState *state = karst_machine_get_state (machine);
  const GArray *keys = profile->start_keys;
  const uint32_t first = state->frame;
  KarstLocation stop = profile->level_stop != 0 ? profile->level_stop : profile->tick;

  for (uint32_t frame = 0; frame < (uint32_t) profile->timeout; frame = state->frame - first)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      state->switches =
          keys != NULL && frame < keys->len ? g_array_index (keys, KarstSwitches, frame) : 0;
      if (!karst_machine_run (machine, &stop, 1))
        continue;
      if (stop == profile->level_stop && profile->level_address >= KARST_RAM_START)
        state->memory[profile->level_address] = level + profile->level_add;
      if (stop == profile->tick)
        return TRUE;
      stop = profile->tick;
    }

  g_autofree char *missed = karst_location_print (stop);

  if (state->missed_paging)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the program did not reach %s, and tried to page memory, which a 48K "
                          "cannot; run it as a 128K, or give the profile “machine”: 128"),
                       missed);
  return karst_fail (error, KARST_ERROR_INVALID,
                     _ ("the program did not reach %s within %d frames of loading; check the "
                        "profile’s “start” and “tick”"),
                     missed, profile->timeout);
}

static void
place (KarstMachine *machine, const KarstProfile *profile, const char *id, int value)
{
  const KarstWatch *watch = karst_profile_find_watch (profile, id);

  if (watch != NULL)
    karst_watch_write (watch, karst_machine_get_state (machine), value);
}

static KarstMachine *
boot_image (const KarstTarget *target, const KarstImage *image, const KarstStart *start,
            GCancellable *cancellable, GError **error)
{
  const KarstProfile *profile = target->profile;
  g_autoptr (KarstMachine) machine =
      karst_image_start (image, start->machine, target->rom_path, error);

  if (machine == NULL)
    return NULL;
  load (machine, image, profile, cancellable);
  if (profile->tick != 0 && !start->at_title
      && !reach_play (machine, profile, start->level, cancellable, error))
    return NULL;
  if (start->placed)
    {
      place (machine, profile, "scroll", start->scroll);
      place (machine, profile, "altitude", start->altitude);
    }
  return g_steal_pointer (&machine);
}

static KarstMachine *
boot_project (const KarstTarget *target, const KarstProject *project, const KarstStart *start,
              GCancellable *cancellable, GError **error)
{
  if (start->level > 0 && target->profile->level_stop == 0)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED,
                   _ ("the profile’s “start” has no “level”, so only level 1 can be played"));
      return NULL;
    }

  g_autoptr (GBytes) file = karst_target_build (target, project, NULL, error);
  g_autoptr (KarstImage) image = file != NULL ? karst_image_new (file, error) : NULL;

  if (image == NULL)
    return NULL;
  if (image->tape != NULL)
    image->state.model = target->profile->model;
  return boot_image (target, image, start, cancellable, error);
}

static KarstMachine *
boot_program (const KarstTarget *target, const KarstProject *project, const KarstStart *start,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (KarstImage) image = karst_image_load (target->choice.base, error);

  return image != NULL ? boot_image (target, image, start, cancellable, error) : NULL;
}

static bool
run (const KarstTarget *target, KarstMachine *machine, const KarstProject *project)
{
  const KarstLocation tick = target->profile->tick;

  return karst_machine_run (machine, &tick, tick != 0);
}

static gboolean
patch (const KarstTarget *target, KarstMachine *machine, const KarstProject *before,
       const KarstProject *after, GError **error)
{
  /* A running game changes its own records, so only bytes that the edit changes are written. */
  uint8_t *memory = karst_machine_get_state (machine)->memory;
  g_autofree uint8_t *old = g_memdup2 (memory, KARST_N_LOCATIONS);
  g_autofree uint8_t *new = g_memdup2 (memory, KARST_N_LOCATIONS);

  if (!karst_layout_write (&target->profile->layout, before, old, error)
      || !karst_layout_write (&target->profile->layout, after, new, error))
    return FALSE;
  for (KarstLocation location = KARST_RAM_START; karst_location_is_ram (location); location++)
    if (old[location] != new[location])
      memory[location] = new[location];
  return TRUE;
}

const KarstTargetKind karst_target_kind_foreign = {
  .has_project = true,
  .why_missing = why_missing,
  .boot = boot_project,
  .run = run,
  .patch = patch,
};

const KarstTargetKind karst_target_kind_program = {
  .why_missing = why_missing,
  .boot = boot_program,
  .run = run,
};
