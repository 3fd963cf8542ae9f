

# Compiled here too, for "meson devenv" and the tests.
schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
