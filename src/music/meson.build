music_deps = [machine_dep, model_dep, cc.find_library('m')]

music_lib = static_library('music',
  'notation.c',
  'packed-tune.c',
  'performance.c',
  'phrases.c',
  'psg.c',
  'pt3-channel.c',
  'pt3-module.c',
  'pt3-tables.c',
  'pt3.c',
  'score.c',
  'streams.c',
  dependencies: music_deps,
)

music_dep = declare_dependency(link_with: music_lib, dependencies: music_deps)
