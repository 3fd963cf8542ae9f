simulation_deps = [analysis_dep, cc.find_library('m')]

simulation_lib = static_library('simulation',
  'findings.c',
  'habits.c',
  'heat-map.c',
  'hot-spots.c',
  'inquest.c',
  'itinerary.c',
  'memo.c',
  'mind.c',
  'navigator.c',
  'options.c',
  'peril.c',
  'player.c',
  'racket.c',
  'senses.c',
  'simulation.c',
  'skill.c',
  'tally.c',
  dependencies: simulation_deps,
)

simulation_dep = declare_dependency(link_with: simulation_lib, dependencies: simulation_deps)
