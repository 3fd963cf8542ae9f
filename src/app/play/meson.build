app_sources += files(
  'flight-page.c',
  'gamepad.c',
  'ghost.c',
  'memory-page.c',
  'pane.c',
  'player.c',
  'replays.c',
  'screen.c',
  'speaker.c',
  'teletext-page.c',
  'watches-page.c',
)
