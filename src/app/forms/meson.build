app_sources += files(
  'brushes-form.c',
  'export-form.c',
  'import-form.c',
  'manual.c',
  'preferences.c',
  'project-form.c',
)
