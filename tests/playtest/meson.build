foreach name : ['banks', 'history', 'probes', 'rehearsal', 'session', 'symbols']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
       suite: 'playtest', kwargs: test_options)
endforeach
