foreach name : ['bank', 'project']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [model_dep, support_dep]),
       suite: 'model', kwargs: test_options)
endforeach
