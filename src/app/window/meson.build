app_sources += files(
  'file-actions.c',
  'level-chooser.c',
  'recovery.c',
  'start-window.c',
  'status-bar.c',
  'window.c',
)
