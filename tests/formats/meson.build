foreach name : ['blobs', 'cassette', 'overwriting', 'pictures', 'project-file', 'teletext', 'tiled']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'formats', kwargs: test_options)
endforeach
