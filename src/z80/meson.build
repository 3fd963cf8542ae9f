sdcc = find_program('sdcc')
sdar = find_program('sdar')
sdasz80 = find_program('sdasz80')

z80_sources = files(
  'actors.c',
  'animation.c',
  'bindings.c',
  'controls.c',
  'checkpoints.c',
  'court.c',
  'decor.c',
  'doors.c',
  'effects.c',
  'input.c',
  'jingle.c',
  'levels.c',
  'loader.c',
  'main.c',
  'melody.c',
  'minimap.c',
  'motor.c',
  'music.c',
  'noise.c',
  'overlay.c',
  'panel.c',
  'pickups.c',
  'pilot.c',
  'props.c',
  'show.c',
  'signs.c',
  'sound.c',
  'switches.c',
  'text.c',
  'things.c',
  'title.c',
  'view.c',
)
z80_headers = files('cards.h', 'cartridge.h', 'engine.h', 'memory.h', 'menu.h', 'tune.h')

# start comes first.
z80_routines = [
  'start',
  'animate',
  'banks',
  'beeper',
  'cover',
  'enemies',
  'glyph',
  'keyboard',
  'outline',
  'player',
  'paint',
  'pass',
  'rows',
  'scroll',
  'sprite',
  'tape',
  'tone',
  'unpack',
]

# The parts that a game may do without, each with its objects. All other objects are the core.
# The first get the fastest memory. target/modules.c says when a game needs each.
engine_modules = [
  ['--module', 'melody', 'tone', 'z80-melody'],
  ['--module', 'enemies', 'rules-bullets', 'rules-enemies', 'rules-roam', 'enemies'],
  ['--module', 'overlay', 'cover', 'rules-overlay', 'z80-overlay'],
  ['--module', 'animation', 'animate', 'z80-animation'],
  ['--module', 'steps', 'rules-steps'],
  ['--module', 'hazards', 'rules-hazards'],
  ['--module', 'pickups', 'rules-pickups', 'z80-pickups'],
  ['--module', 'decor', 'z80-decor'],
  ['--module', 'boss', 'rules-boss'],
  ['--module', 'pilot', 'rules-ladder', 'rules-pilot', 'rules-walk', 'z80-pilot'],
  ['--module', 'armour', 'rules-armour'],
  ['--module', 'doors', 'rules-doors', 'z80-doors'],
  ['--module', 'switches', 'rules-switches', 'z80-switches'],
  ['--module', 'checkpoints', 'rules-checkpoints', 'z80-checkpoints'],
  ['--module', 'signs', 'rules-signs', 'z80-signs'],
  ['--module', 'court', 'rules-ball', 'rules-court', 'z80-court'],
  ['--module', 'motor', 'z80-motor'],
  ['--module', 'noise', 'z80-noise'],
  ['--module', 'music', 'player', 'z80-music'],
  ['--module', 'loader', 'banks', 'tape', 'z80-loader'],
  ['--menu-module', 'title', 'z80-bindings', 'z80-jingle', 'z80-title'],
  ['--menu-module', 'controls', 'z80-controls'],
]

# This puts the front end's C before the host compiler and clang-tidy.
static_library('z80', z80_sources, include_directories: includes)

engine_files = ['engine-image.c', 'engine-image.h']

if get_option('engine_from') != ''
  built = get_option('engine_from') / 'src/z80'
  engine = custom_target(input: [built / engine_files[0], built / engine_files[1]],
                         output: engine_files, command: ['cp', '@INPUT@', '@OUTDIR@'])
  subdir_done()
endif

memory_inc = custom_target(
  output: 'memory.inc',
  capture: true,
  command: executable('print-memory', '../../build-aux/print-memory.c',
                      include_directories: includes, native: true),
)

engine_objects = []
foreach name : z80_routines
  engine_objects += custom_target(
    input: [name + '.s', 'common.inc', 'drawing.inc', memory_inc],
    output: name + '.rel',
    command: [sdasz80, '-g', '-I' + meson.current_source_dir(), '-I' + meson.current_build_dir(),
              '-o', '@OUTPUT@', '@INPUT0@'],
  )
endforeach
foreach layer, sources : {'rules': rules_sources, 'z80': z80_sources}
  foreach source : sources
    engine_objects += custom_target(
      input: source,
      output: [layer + '-@BASENAME@.rel', layer + '-@BASENAME@.asm'],
      depend_files: [rules_headers, z80_headers],
      command: [sdcc, '-mz80', '--std-c11', '--opt-code-size', '--max-allocs-per-node', '10000',
                '--Werror', '-I', meson.project_source_root() / 'src',
                '-c', '-o', '@OUTPUT0@', '@INPUT@'],
    )
  endforeach
endforeach

engine = custom_target(
  input: engine_objects,
  output: engine_files,
  command: [files('../../build-aux/link-engine'), '@OUTPUT@', '@INPUT@',
            '--sdcc', sdcc, '--sdar', sdar, '--sdas', sdasz80, engine_modules],
)
