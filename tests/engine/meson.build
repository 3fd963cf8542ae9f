foreach name : ['controls', 'loading', 'lockstep', 'menu', 'music', 'pack', 'picture', 'puzzles', 'screens', 'tape']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'engine', kwargs: test_options)
endforeach

benchmark('example', executable('soak-example', 'soak-example.c', dependencies: support_dep),
  suite: 'soak', env: test_env)
