app_sources += files(
  'field-control.c',
  'level-page.c',
  'level-settings.c',
  'object-page.c',
  'record.c',
  'roster.c',
  'rules-page.c',
)
