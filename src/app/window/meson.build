app_sources += files(
  'window.c',
  'workspace.c',
)
