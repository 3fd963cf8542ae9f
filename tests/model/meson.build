foreach name : ['bank', 'drawing', 'mosaic', 'project', 'shelf', 'transfer', 'undo', 'words']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'model', kwargs: test_options)
endforeach
