analysis_lib = static_library('analysis',
  'chart.c',
  'cost.c',
  'footpaths.c',
  'heap.c',
  'plan.c',
  'problems-foreign.c',
  'problems.c',
  'proof.c',
  'replay.c',
  'search-court.c',
  'search.c',
  'survey.c',
  dependencies: playtest_dep,
)

analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: playtest_dep)
