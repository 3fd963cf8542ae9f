datadir = get_option('datadir')

# Compiled here too, for "meson devenv" and the tests.
schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('karst-cli.bash', rename: 'karst-cli', install_dir: datadir / 'bash-completion/completions')
install_man('karst.1', 'karst-cli.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
