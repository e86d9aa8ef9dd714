dbus_sources = gnome.gdbus_codegen(
  'glass-dbus',
  sources: dbus_interface,
  interface_prefix: 'com.example.',
  namespace: 'GlassDBus',
)
search_sources = gnome.gdbus_codegen(
  'glass-search-dbus',
  sources: 'search-provider.xml',
  interface_prefix: 'org.gnome.Shell.',
  namespace: 'GlassDBus',
)
# A library of its own, since generated code is not held to the project's warnings.
dbus_dep = declare_dependency(
  link_with: static_library('dbus', dbus_sources, search_sources, dependencies: gio_dep, c_args: '-w'),
  sources: [dbus_sources[1], search_sources[1]],
)

app_dep = declare_dependency(
  link_with: static_library(
    'app',
    'glass-actions.c',
    'glass-application.c',
    'glass-search-provider.c',
    'glass-service.c',
    'glass-workspace.c',
    dependencies: [ui_dep.partial_dependency(compile_args: true, includes: true), dbus_dep, json_dep],
  ),
  include_directories: '.',
  dependencies: ui_dep,
)

glass_calc = executable(
  'glass-calc',
  'main.c',
  icon_resources,
  dependencies: app_dep,
  link_depends: [compiled_schemas, downloader],
  install: true,
)
