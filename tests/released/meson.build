test('released', executable('test-released', 'test-released.c', dependencies: support_dep),
     suite: 'released', kwargs: test_options)
