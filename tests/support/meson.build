support_deps = [simulation_dep, formats_dep]

support_lib = static_library('support',
  'bbc.c',
  'big-game.c',
  'caves.c',
  'figure.c',
  'fixture.c',
  'fuse.c',
  'programs.c',
  'puzzles.c',
  'reading.c',
  'reference.c',
  'scratch.c',
  'spectrum.c',
  'tiny.c',
  'tunes.c',
  'viewer.c',
  c_args: '-DFIXTURE_PATH="@0@"'.format(meson.project_source_root() / 'tests/released/files/example.karst'),
  c_pch: gio_pch,
  dependencies: support_deps,
  include_directories: '..',
)

support_dep = declare_dependency(link_with: support_lib, dependencies: support_deps,
                                 include_directories: '..')
