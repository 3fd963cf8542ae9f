app_sources += files(
  'enemies-page.c',
  'enemy-preview.c',
  'routine-editor.c',
)
