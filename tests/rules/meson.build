foreach name : ['examples', 'game']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'rules', kwargs: test_options)
endforeach
