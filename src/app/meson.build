app_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  cc.find_library('m'),
  dependency('libpulse-simple'),
  dependency('manette-0.2'),
  dependency('md4c'),
  analysis_dep,
  formats_dep,
  simulation_dep,
]

app_sources = files(
  'application.c',
  'arrangement.c',
  'dialogs.c',
  'editor.c',
  'gentle.c',
  'icons.c',
  'job.c',
  'keyboard.c',
  'recent.c',
  'saved.c',
  'shortcuts.c',
  'split.c',
  'still.c',
  'store.c',
  'swatches.c',
  'throttle.c',
  'widgets.c',
)

subdir('state')
subdir('window')
subdir('budget')
subdir('canvas')
subdir('tools')
subdir('art')
subdir('palette')
subdir('properties')
subdir('enemies')
subdir('panels')
subdir('play')
subdir('players')
subdir('sound')
subdir('forms')
subdir('scenes')

app_lib = static_library('app', app_sources, ui_resources, c_pch: adwaita_pch, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps, sources: schemas)

karst = executable('karst', 'main.c', dependencies: app_dep, install: true)
