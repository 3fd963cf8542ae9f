fuzz_lib = static_library('fuzz', 'targets.c', 'fuzzer.c', dependencies: [formats_dep, support_dep])

test('findings', executable('test-findings', 'test-findings.c', link_with: fuzz_lib, dependencies: support_dep),
  suite: 'fuzz', kwargs: test_options)

if cc.get_id() == 'clang'
  executable('fuzzer', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', build_by_default: false)
endif
