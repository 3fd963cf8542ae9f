test('analysis', executable('test-analysis', 'test-analysis.c', 'known-caves.c', dependencies: support_dep),
  suite: 'analysis', kwargs: test_options)

benchmark('caves', executable('soak-caves', 'soak-caves.c', 'known-caves.c', dependencies: support_dep),
  suite: 'soak', env: test_env)

test('verdicts', executable('test-verdicts', 'test-verdicts.c', 'exhaustive.c', 'small-caves.c',
                            dependencies: support_dep),
  suite: 'analysis', kwargs: test_options)
