app_sources += files(
  'brushes-form.c',
  'export-form.c',
  'exporter.c',
  'import-form.c',
  'import-preview.c',
  'manual.c',
  'markdown.c',
  'preferences.c',
)
