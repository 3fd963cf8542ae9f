app_sources += files(
  'canvas.c',
  'marks.c',
  'overview.c',
  'paint.c',
  'scene.c',
  'view.c',
)
