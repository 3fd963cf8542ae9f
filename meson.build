project('karst', 'c',
  version: '0.1.0',
  license: ['GPL-2.0-or-later', 'MIT'],
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.karst_editor.Karst'
prefix = get_option('prefix')

config = configuration_data()
config.set_quoted('KARST_APP_ID', app_id)
config.set_quoted('KARST_VERSION', meson.project_version())
config.set_quoted('KARST_LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('KARST_DATADIR', prefix / get_option('datadir'))
configure_file(output: 'config.h', configuration: config)

# Callbacks take parameters that they do not need, so that one warning is off.
add_project_arguments(
  '-DGETTEXT_PACKAGE="karst"',
  '-DG_LOG_DOMAIN="Karst"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-Wno-unused-parameter',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wvla',
  '-Wwrite-strings',
  language: 'c',
)

# The rules' state is copied for every tick that is tried. GCC's own way of doing so on x86 is far
# slower than the C library's.
add_project_arguments(cc.get_supported_arguments('-mstringop-strategy=libcall'), language: 'c')

includes = include_directories('.', 'src')

# Reading these headers is most of a build's work. The lint reads each file without them.
gio_pch = meson.project_source_root() / 'build-aux/pch/gio-pch.h'
adwaita_pch = meson.project_source_root() / 'build-aux/pch/adwaita-pch.h'

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
