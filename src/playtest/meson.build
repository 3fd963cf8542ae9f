playtest_lib = static_library('playtest', 'audition.c', 'condition.c', 'probes.c', 'profiler.c', 'rehearsal.c', 'session.c', dependencies: target_dep)

playtest_dep = declare_dependency(link_with: playtest_lib, dependencies: target_dep)
