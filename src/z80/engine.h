/* SPDX-License-Identifier: MIT */

/* What the files of the Spectrum front end share. The assembly routines take SDCC's register
 * arguments; where those run out they read the variables declared beside them.
 *
 * meson.build lists the modules. A call to one that the game lacks does nothing and gives 0, so a
 * function that is called from outside its module must take all its arguments in registers: one
 * argument, a byte and then a byte or a word, or two words. */

#pragma once

#include "rules/game.h"
#include "z80/memory.h"
#include "z80/tune.h"

#define BRIGHT  0x40
#define BLUE    1
#define RED     2
#define MAGENTA 3
#define GREEN   4
#define CYAN    5
#define YELLOW  6
#define WHITE   7
#define PAPER   0x38

#define PLAYFIELD_LINES (CAVE_ROWS * CELL_SIZE)

/* A cell of the screen, counted along the rows. */
#define CELL_AT(x, row) ((uint16_t) ((uint8_t) (row) *SCREEN_COLUMNS + (uint8_t) (x)))

/* Whether any of something two columns wide is on the screen. */
#define IS_SHOWN(column) ((uint8_t) ((column) -view_origin + 1) <= SCREEN_COLUMNS)

/* Animation moves on with each beat. */
#define BEAT_NOW ((uint8_t) ((uint8_t) ticks >> BEAT_BITS))

/* Flags to join SPRITE_SIZE(). */
#define SPRITE_OPAQUE (0x100u << SPRITE_OPAQUE_BIT) /* on whole cells, in place of the scenery */
#define SPRITE_LASER  (0x100u << SPRITE_LASER_BIT)  /* one line of a laser's beam, with no frame */

/* memory.h places these. */
extern uint8_t screen[6144];
extern uint8_t attributes[768];
extern CoverTables cover_tables;
extern Stage stage;
extern uint8_t view_chores[CAVE_ROWS], view_spare_row[SCREEN_COLUMNS + 2];

#ifndef __SDCC
extern Game game;
#endif

/* start.s */
extern uint16_t tick_spent;
void tick_wait (void);
void tick_rest (void);
const uint8_t *at_address (uint16_t address);

/* actors.c */
/* Gives what playfield_show() does. */
uint8_t actors_draw (void);

/* animate.s */
extern const uint8_t *animated_tiles;

/* animation.c */
void animation_set_frames (void);
void animation_update (void);

/* banks.s */
bool banks_exist (void);
const uint8_t *bank_fetch (uint8_t bank, uint16_t address);

/* beeper.s */
void beep (uint8_t pitch, uint16_t duration);

/* checkpoints.c */
void checkpoints_draw (void);

/* court.c */
void court_draw (void);
void court_draw_dock (void);
void court_clear_broken (void);

/* cover.s */
extern uint8_t dissolve_turn;
void dissolve_set_mask (uint8_t pixels, uint8_t line);
void dissolve_set_colour (bool takes_colour);
void dissolve_row (void);

/* decor.c */
void decor_draw (void);

/* doors.c: the first two keep the map in step with the doors. */
void doors_reset (void);
void doors_update (void);
void doors_draw (void);

/* effects.c */
void beams_draw (void);
void sparks_draw (void);

/* enemies.s */
void enemies_draw (void);

/* glyph.s */
void text_picture (const uint8_t *lines);
void text_character (char code);
void text_print (const char *codes);
const uint8_t *card_find (uint8_t card);
void card_show (uint8_t card);
void card_write (const uint8_t *card);

/* input.c. The steps are those of Cartridge.demo, or NULL. */
void input_follow (const uint8_t *steps);
bool input_is_following (void);
uint8_t input_read (void);

/* keyboard.s */
#define ALL_HALF_ROWS 0x00
#define COMMAND_PAUSE 0x01
#define COMMAND_QUIT  0x02

typedef struct
{
  uint8_t half_row, keys, control;
} Binding;

extern Binding bindings[];
uint8_t keyboard_read (void);
uint8_t keyboard_read_commands (void);
uint8_t keyboard_read_half_row (uint8_t half_row);
void keyboard_trust_stick (void);

/* levels.c */
extern const uint8_t *level_story; /* a card, which lasts until the level is drawn */
const Whereabouts *level_find (uint8_t level);
bool level_is_resident (uint8_t level);
void level_load (uint8_t level);
void level_request (uint8_t level);
void level_unpack (const uint8_t *packed);

/* loader.c */
void loader_fill_banks (void);
void loader_fetch (uint8_t level);
bool loader_needs_tape (uint8_t level);
const uint8_t *loader_get_picture (uint8_t which); /* packed, in the stage's place; or NULL */

/* main.c */
extern Cartridge cartridge;
extern Launch launch;
extern uint16_t ticks;
void play_game (void);

/* melody.c */
void melody_start (const MelodyNote *melody);
bool melody_continue (void); /* for a few frames; or it is over, gives false, and starts again */

/* minimap.c */
#define MINIMAP_ROW  20
#define MINIMAP_ROWS 4
void minimap_draw (void);
void minimap_draw_row (uint8_t row);
void minimap_toggle_markers (void);
void minimap_remove_markers (void);
void minimap_colour (void);
void minimap_update (void);

/* outline.s */
void outline_row (const uint8_t *tiles, uint8_t *line);

/* motor.c */
void motor_start (SoundEffect *playing);

/* music.c */
bool music_start (uint8_t cue); /* gives whether that place has a tune; if not, there is silence */
void music_stop (void);
void music_follow_level (void);
void music_introduce_level (void); /* on the beeper, once through or until a key is pressed */
void music_wait (void);            /* for a few frames, in which the beeper may play */
void music_end_game (void);
bool music_play_effect (const SoundEffect *effect); /* for a tick; false without an AY */

/* noise.c */
void noise_burst (const SoundEffect *effect, uint16_t duration);

/* overlay.c */
void overlay_dissolve (void);

/* panel.c */
void panel_draw (void);
void panel_update (void);

/* pass.s */
extern void (*view_job) (void); /* only the pass can call one */
extern bool view_has_chores;
void view_rest (void);
void view_take_changes (void);
uint8_t playfield_show (void);

/* pickups.c */
void pickups_draw (void);
void keys_draw (void);

/* pilot.c */
void pilot_draw (void);

/* player.s */
extern bool player_is_on;
extern uint8_t player_bank;
extern uint16_t player_effect_tone;
extern uint8_t player_effect_noise, player_effect_mutes, player_effect_volume, player_effect_frames;
void player_rewind (uint16_t tune);

/* props.c */
void props_draw (void);

/* rows.s */
const uint8_t *view_fetch_row (uint8_t row);
const uint8_t *view_find_row (uint8_t row);
void view_take_row (uint8_t row, const uint8_t *pictures);
void view_link_row (uint8_t row);
void view_link_cells (void);
const uint8_t *picture_set (uint8_t picture, const uint8_t *lines);

/* scroll.s */
void view_draw_changes (void);
void view_scroll (int8_t step);

/* show.c */
extern uint16_t high_score;
extern char quit_key_name[KEY_NAME_LENGTH + 1];
void engine_main (void);
void show_story (void);
void show_verdict (void);
bool show_interrupts (void); /* once a tick: pauses if asked, and gives whether play must end */

/* signs.c */
void signs_draw (void);
void signs_reset (void);
/* Gives whether a sign has the minimap's place. */
bool signs_update (void);

/* sound.c */
void sound_update (void);

/* sprite.s */
extern uint8_t sprite_y;
extern uint16_t sprite_size;  /* SPRITE_SIZE(), with any of its flags */
extern uint8_t sprite_colour; /* ink and brightness; if opaque, OWN_COLOUR may add paper */
extern bool sprite_hiding;    /* behind the overlay's cells, for a sprite up to 3 columns wide */
extern uint8_t sprite_shift_by;
void sprites_reset (void);
/* Lists a sprite behind those listed so far. The pass reads @frame. */
void sprite_draw (uint8_t column, const uint8_t *frame);
uint8_t *sprite_shift (const uint8_t *strip, uint8_t *to);
uint8_t frame_now (uint8_t n_frames);

/* switches.c */
void switches_draw (void);

/* tape.s */
extern TapeHeader tape_header;
bool tape_read_header (void);
bool tape_read_file (uint8_t bank);

/* text.c */
extern uint8_t text_colour;
extern uint16_t text_cell;
uint8_t *screen_line (uint8_t y);
void screen_clear (void);
void screen_hide_rows (uint8_t first, uint8_t count);
void text_number (uint16_t number, uint8_t digits);

/* things.c: each list is drawn from its end, which is foremost in the editor. */
#define THING_LOOKS        ((const ThingLooks *) at_address (cartridge.thing_looks))
#define IS_IN_VIEW(column) ((uint8_t) ((column) -view_origin) < SCREEN_COLUMNS)
void thing_put (const Cell *cell, const CellLook *look);
/* In sprite_colour. */
void berth_put (const Berth *berth, const uint8_t *frame);
void stations_draw (void);
void exit_draw (void);

/* title.c */
bool title_show (bool has_picture); /* gives whether the player wants to play */
void ending_show (bool has_picture);

/* tone.s */
extern uint16_t tone_half_wave, tone_wait;
extern uint8_t tone_mask;
int16_t tone_play (int16_t time, uint16_t first_wait);

/* unpack.s */
const uint8_t *unpack (const uint8_t *block, void *to);
const uint8_t *unpack_map (const uint8_t *block);

/* view.c */
extern uint8_t view_origin; /* the scroll that the next pass shows */
extern bool view_covered;
extern bool view_has_runs; /* or else the cells that last changed are linked */
/* Draws all the scenery at once, and no sprites. */
void view_draw (void);
/* The map has changed in this row. */
void view_touch (uint8_t row);
/* Plans a tick's scenery, and waits for the interrupt after which actors_draw() shows it. */
void view_update (void);
