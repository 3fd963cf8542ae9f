app_sources += files(
  'canvas.c',
  'marks.c',
  'overview.c',
  'paint.c',
  'ruler.c',
  'scene.c',
  'view.c',
)
