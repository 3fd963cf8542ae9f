test('level-picture', executable('test-level', 'test-level.c', dependencies: support_dep),
     suite: 'render', kwargs: test_options)
