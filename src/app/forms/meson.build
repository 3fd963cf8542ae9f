app_sources += files(
  'brushes-form.c',
  'export-form.c',
  'exporter.c',
  'import-form.c',
  'import-preview.c',
  'import-trial.c',
  'manual.c',
  'markdown.c',
  'preferences.c',
  'tile-set-row.c',
  'tile-sets-form.c',
)
