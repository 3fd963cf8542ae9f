machine_deps = [
  base_dep,
  cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h'),
  dependency('libspectrum', version: '>= 1.5'),
]

# These run for each of the Z80's cycles, at addresses that cannot be out of range. With sanitizers
# they would take most of the tests' time.
cycles_lib = static_library('cycles', 'bus.c', 'machine.c',
  c_args: '-fno-sanitize=address,undefined',
  dependencies: machine_deps,
)

machine_lib = static_library('machine',
  'ay.c',
  'beam.c',
  'deck.c',
  'devices.c',
  'hardware.c',
  'image.c',
  'keyboard.c',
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
  objects: cycles_lib.extract_all_objects(recursive: false),
  dependencies: machine_deps,
)

machine_dep = declare_dependency(link_with: machine_lib, dependencies: machine_deps)
