dbus_interface = files(app_id + '.xml')
install_data(dbus_interface, install_dir: get_option('datadir') / 'dbus-1' / 'interfaces')

configure_file(
  input: app_id + '.service.in',
  output: app_id + '.service',
  configuration: {'bindir': prefix / get_option('bindir')},
  install_dir: get_option('datadir') / 'dbus-1' / 'services',
)
install_data(
  app_id + '.search-provider.ini',
  install_dir: get_option('datadir') / 'gnome-shell' / 'search-providers',
)

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: '@BASENAME@',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

install_man('glass-calc.1', 'glass-calc-cli.1')

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
icon_resources = gnome.compile_resources(
  'icon-resources',
  'icons/icons.gresource.xml',
  source_dir: 'icons',
  c_name: 'glass_icons',
)

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)
