foreach name, helpers : {
  'problems': [],
  'proof': ['known-caves.c'],
  'designs': [],
  'example': [],
  'verdicts': ['exhaustive.c', 'small-caves.c'],
}
  test(name, executable('test-' + name, 'test-' + name + '.c', helpers, dependencies: support_dep),
       suite: 'analysis', kwargs: test_options)
endforeach

benchmark('caves', executable('soak-caves', 'soak-caves.c', 'known-caves.c', dependencies: support_dep),
  suite: 'soak', env: test_env)
benchmark('puzzles', executable('soak-puzzles', 'soak-puzzles.c', dependencies: support_dep),
  suite: 'soak', env: test_env)
