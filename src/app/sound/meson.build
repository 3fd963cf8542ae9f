app_sources += files(
  'effect-editor.c',
  'jukebox.c',
  'notes-view.c',
  'sound-page.c',
  'tune-caption.c',
  'tune-chooser.c',
  'tune-editor.c',
)
