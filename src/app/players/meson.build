app_sources += files(
  'difficulty-column.c',
  'difficulty-page.c',
  'figure.c',
  'heat.c',
  'hot-spot-row.c',
  'players-page.c',
  'run-bar.c',
  'simulator.c',
  'trial.c',
)
