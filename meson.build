project(
  'glass-calc',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'com.example.GlassCalc'
prefix = get_option('prefix')

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wcast-align',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their signal gives, and table rows leave out what does not apply.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

math_dep = cc.find_library('m')
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-unix-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
soup_dep = dependency('libsoup-3.0', include_type: 'system')
graphene_dep = dependency('graphene-1.0', include_type: 'system')
epoxy_dep = dependency('epoxy', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('shaders')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
