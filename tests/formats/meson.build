foreach name : ['blobs', 'cassette', 'level-tiles', 'overwriting', 'pictures', 'project-file', 'sheets', 'teletext', 'tiled', 'tunes']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'formats', kwargs: test_options)
endforeach
