driver_deps = [app_dep, support_dep, dependency('x11'), dependency('xtst')]
driver_lib = static_library('driver',
  'brushwork.c',
  'desktop.c',
  'driver.c',
  'hands.c',
  'meter.c',
  c_args: '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
  dependencies: driver_deps,
)
driver_dep = declare_dependency(link_with: driver_lib, dependencies: driver_deps)

foreach name : [
  'art',
  'budget',
  'canvas',
  'colour',
  'enemies',
  'import',
  'judging',
  'keyboard',
  'palette',
  'pane',
  'panels',
  'play',
  'players',
  'properties',
  'rebuild',
  'scenes',
  'sound-page',
  'tile-sets',
  'tools',
  'views',
  'window',
]
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
       suite: 'app', kwargs: test_options)
endforeach

foreach name : ['crash', 'hour']
  benchmark(name, executable('soak-' + name, 'soak-' + name + '.c', dependencies: driver_dep),
            suite: 'soak', env: test_env)
endforeach

foreach name : ['job', 'view']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: app_dep),
       suite: 'app', kwargs: test_options)
endforeach
