app_sources += files(
  'canvas.c',
  'marks.c',
  'overview.c',
  'paint.c',
  'patchwork.c',
  'ruler.c',
  'scene.c',
  'view.c',
)
