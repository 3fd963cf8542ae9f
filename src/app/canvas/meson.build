app_sources += files(
  'canvas.c',
  'overview.c',
  'paint.c',
  'scene.c',
  'view.c',
)
