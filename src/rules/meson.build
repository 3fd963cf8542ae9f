# SDCC builds these for the Z80 too.
rules_sources = files(
  'armour.c',
  'ball.c',
  'body.c',
  'boss.c',
  'bullets.c',
  'cells.c',
  'checkpoints.c',
  'court.c',
  'doors.c',
  'enemies.c',
  'exit.c',
  'fuel.c',
  'game.c',
  'hazards.c',
  'hold.c',
  'ladder.c',
  'laser.c',
  'lives.c',
  'overlay.c',
  'pickups.c',
  'pilot.c',
  'random.c',
  'roam.c',
  'score.c',
  'shield.c',
  'ship.c',
  'signs.c',
  'steps.c',
  'switches.c',
  'view.c',
  'walk.c',
  'walls.c',
  'workers.c',
)
rules_headers = files('breed.h', 'cave.h', 'game.h', 'parts.h')
rules_host_sources = [rules_sources, 'ask.c', 'boxes.c', 'edits.c', 'host.c']

# The library only ever goes into programs, where a thread's own game then costs no call to reach.
# Proofs and simulated players spend most of their time here, so it is compiled as one file, and the
# many small functions that suit the Z80 can be inlined.
rules_lib = static_library('rules', rules_host_sources,
  include_directories: includes,
  c_args: '-ftls-model=local-exec',
  gnu_symbol_visibility: 'hidden',
  override_options: ['unity=on', 'unity_size=64'],
)

# This tells clang-tidy how to read each file alone.
static_library('rules-apart', rules_host_sources, include_directories: includes,
               build_by_default: false)

rules_dep = declare_dependency(link_with: rules_lib, include_directories: includes)
