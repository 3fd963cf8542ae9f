foreach name : ['image', 'machine', 'registers', 'sound']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'machine', kwargs: test_options)
endforeach
