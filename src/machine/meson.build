machine_deps = [
  base_dep,
  cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h'),
  dependency('libspectrum', version: '>= 1.5'),
]

machine_lib = static_library('machine',
  'ay.c',
  'beam.c',
  'bus.c',
  'deck.c',
  'devices.c',
  'hardware.c',
  'image.c',
  'keyboard.c',
  'machine.c',
  'memory.c',
  'mixer.c',
  'recording.c',
  'registers.c',
  'rom.c',
  'snapshot-pages.c',
  'snapshot.c',
  'spectrum-file.c',
  'state.c',
  'tape.c',
  dependencies: machine_deps,
)

machine_dep = declare_dependency(link_with: machine_lib, dependencies: machine_deps)
