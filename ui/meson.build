ui_resources = gnome.compile_resources('ui-resources', 'karst.gresource.xml',
  c_name: 'karst_ui',
  source_dir: ['.', 'icons', '../data/icons', '../docs'],
  extra_args: '--manual-register',
)
