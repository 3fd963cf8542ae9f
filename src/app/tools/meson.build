app_sources += files(
  'actions.c',
  'brushes.c',
  'hand.c',
  'placers.c',
  'selectors.c',
  'tool.c',
  'toolbar.c',
)
