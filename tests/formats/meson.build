foreach name : ['blobs', 'cassette', 'colours', 'fonts', 'level-tiles', 'overwriting', 'pictures', 'project-file', 'round-trips', 'sheets', 'teletext', 'tiled', 'tilesets', 'tunes']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'formats', kwargs: test_options)
endforeach
