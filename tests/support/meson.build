support_lib = static_library('support',
  'figure.c',
  'scratch.c',
  dependencies: base_dep,
  include_directories: '..',
)

support_dep = declare_dependency(link_with: support_lib, dependencies: base_dep,
                                 include_directories: '..')
