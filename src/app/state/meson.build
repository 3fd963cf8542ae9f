app_sources += files(
  'annotations.c',
  'brush.c',
  'build-watch.c',
  'engine.c',
  'layers.c',
  'notices.c',
  'pointer.c',
  'selection.c',
)
