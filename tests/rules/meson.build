foreach name : ['examples', 'game', 'routines', 'things']
  sources = ['test-' + name + '.c'] + (name == 'examples' ? [] : ['trial.c'])
  test(name, executable('test-' + name, sources, dependencies: support_dep),
       suite: 'rules', kwargs: test_options)
endforeach
