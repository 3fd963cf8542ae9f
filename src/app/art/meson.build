app_sources += files(
  'bank-chooser.c',
  'bank-grid.c',
  'fit.c',
)
