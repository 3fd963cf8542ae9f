app_sources += files(
  'caption.c',
  'gallery.c',
  'object-shelf.c',
  'palette.c',
)
