profile_resources = gnome.compile_resources('profile-resources',
  '../../data/profiles.gresource.xml',
  source_dir: '../../data',
  c_name: 'karst_profiles',
)

target_deps = [machine_dep, model_dep, rules_dep, dependency('liblz4')]

target_lib = static_library('target',
  'address.c',
  'budget.c',
  'builtin-profile.c',
  'builtin.c',
  'cargo.c',
  'cave.c',
  'files.c',
  'foreign.c',
  'frames.c',
  'layout-memory.c',
  'layout.c',
  'link.c',
  'modules.c',
  'native.c',
  'pack.c',
  'profile-parse.c',
  'profile.c',
  'records.c',
  'share.c',
  'squeeze.c',
  'stage.c',
  'start.c',
  'target.c',
  'watch.c',
  engine,
  profile_resources,
  dependencies: target_deps,
)

target_dep = declare_dependency(link_with: target_lib, dependencies: target_deps, sources: engine[1])
