foreach name : ['cost', 'enemies', 'engine', 'formats', 'machine', 'music', 'proofs', 'simulation', 'ticks', 'window', 'workbench']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c',
                             dependencies: name == 'window' ? driver_dep : support_dep),
            suite: 'bench', env: test_env)
endforeach
