test_env = environment({
  # ASan's own strstr() measures the whole of a file's text at each call.
  'ASAN_OPTIONS': 'intercept_strstr=0',
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

test_env.prepend('PATH', meson.project_build_root() / 'src/cli', meson.project_build_root() / 'src/app')

# The time-out is there for hangs, and is far above any test's real time.
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

subdir('support')
subdir('rules')
subdir('machine')
subdir('engine')
subdir('model')
subdir('render')
subdir('music')
subdir('formats')
subdir('playtest')
subdir('analysis')
subdir('simulation')
subdir('cli')
subdir('released')
subdir('app')
subdir('fuzz')
subdir('tree')
subdir('bench')

foreach name : ['bare', 'fuzz', 'gtk', 'install', 'verdicts']
  benchmark(name, find_program('trials' / name), suite: 'soak', env: test_env)
endforeach
