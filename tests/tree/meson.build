foreach name : ['tree']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'tree', kwargs: test_options)
endforeach
