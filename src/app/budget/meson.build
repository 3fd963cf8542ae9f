app_sources += files(
  'budget-panel.c',
  'room-map.c',
  'room-row.c',
  'words.c',
)
