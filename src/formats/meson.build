example_resources = gnome.compile_resources('example-resources',
  '../../data/example.gresource.xml',
  source_dir: '../../data',
  c_name: 'karst_example',
)

formats_deps = [model_dep]

formats_lib = static_library('formats',
  'example.c',
  'project-file.c',
  'project-parse.c',
  'project-print.c',
  example_resources,
  dependencies: formats_deps,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
