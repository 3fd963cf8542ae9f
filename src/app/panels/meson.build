app_sources += files(
  'art-page.c',
  'bank-grid.c',
  'checker.c',
  'checks-page.c',
  'findings-paint.c',
  'pixel-editor.c',
)
