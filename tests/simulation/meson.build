test_simulation = executable('test-simulation', 'test-simulation.c', 'pairs.c', dependencies: support_dep)

test('simulation', test_simulation, suite: 'simulation', kwargs: test_options)
benchmark('players', test_simulation, args: ['-m', 'slow'], suite: 'soak', env: test_env)
