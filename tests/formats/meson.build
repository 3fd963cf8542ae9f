foreach name : ['project-file']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [formats_dep, support_dep]),
       suite: 'formats', kwargs: test_options)
endforeach
