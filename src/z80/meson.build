sdcc = find_program('sdcc')
sdasz80 = find_program('sdasz80')

z80_sources = files(
  'actors.c',
  'effects.c',
  'font.c',
  'main.c',
  'minimap.c',
  'panel.c',
  'props.c',
  'sound.c',
  'text.c',
  'title.c',
  'view.c',
)

# This puts the front end's C before the host compiler and clang-tidy. Only its font is linked.
z80_lib = static_library('z80', z80_sources, include_directories: includes)

engine_objects = []
foreach name : ['start', 'beam', 'beeper', 'glyph', 'keyboard', 'scroll', 'sprite', 'unpack']
  engine_objects += custom_target(
    input: name + '.s',
    output: name + '.rel',
    depend_files: 'memory.inc',
    command: [sdasz80, '-g', '-I' + meson.current_source_dir(), '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
foreach layer, sources : {'rules': rules_sources, 'z80': z80_sources}
  foreach source : sources
    engine_objects += custom_target(
      input: source,
      output: layer + '-@BASENAME@.rel',
      depend_files: [rules_headers, 'cartridge.h', 'engine.h', 'font.h'],
      command: [sdcc, '-mz80', '--std-c11', '--opt-code-speed', '--max-allocs-per-node', '10000',
                '--Werror', '-I', meson.project_source_root() / 'src',
                '-c', '-o', '@OUTPUT@', '@INPUT@'],
    )
  endforeach
endforeach

engine = custom_target(
  input: engine_objects,
  output: ['engine-image.c', 'engine-image.h'],
  command: [files('../../build-aux/link-engine'), '@OUTPUT@', '@INPUT@'],
)
