foreach name : ['modules', 'notation']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'music', kwargs: test_options)
endforeach
