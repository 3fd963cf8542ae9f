base_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0', version: '>= 1.6'),
]

base_lib = static_library('base',
  'error.c',
  'file.c',
  'i18n.c',
  'json.c',
  'json-write.c',
  'malloc-tuning.c',
  'number.c',
  'text.c',
  'wave.c',
  dependencies: base_deps,
  include_directories: includes,
)

base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps,
                              include_directories: includes)
