foreach name : ['controls', 'loading', 'lockstep', 'music', 'pack', 'picture', 'tape']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'engine', kwargs: test_options)
endforeach
