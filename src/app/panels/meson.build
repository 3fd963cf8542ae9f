app_sources += files(
  'checker.c',
  'checks-page.c',
  'findings-paint.c',
  'verdicts.c',
)
