model_lib = static_library('model',
  'art.c',
  'bitmap.c',
  'document.c',
  'key.c',
  'ladder.c',
  'level.c',
  'objects.c',
  'overlay.c',
  'patch.c',
  'project.c',
  'region.c',
  'script.c',
  'stamp.c',
  dependencies: base_dep,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: base_dep)
