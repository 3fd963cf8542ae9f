app_sources += files(
  'choice-row.c',
  'controls-page.c',
  'draw.c',
  'passage-row.c',
  'picture-row.c',
  'scene-page.c',
  'scene-preview.c',
  'screens-page.c',
  'words-page.c',
)
