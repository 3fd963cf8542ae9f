render_deps = [machine_dep, model_dep, dependency('libpng', version: '>= 1.6.29')]

render_lib = static_library('render',
  'drawing.c',
  'level.c',
  'map.c',
  'pixels.c',
  'sample.c',
  'screen.c',
  'teletext.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
