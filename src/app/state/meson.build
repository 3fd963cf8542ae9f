app_sources += files(
  'annotations.c',
  'brush.c',
  'engine.c',
  'layers.c',
  'notices.c',
  'pointer.c',
  'selection.c',
)
