foreach name : ['cli', 'run']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'cli', kwargs: test_options)
endforeach
