ui_deps = [
  model_dep,
  scene_dep,
  render_dep,
  adwaita_dep,
  # The oldest that the source builds on: newer ones then keep quiet about what these still need.
  declare_dependency(
    compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    ],
  ),
]
ui_dep = declare_dependency(
  # Whole, since nothing refers to the resources by name.
  link_whole: static_library(
    'ui',
    'glass-appearance.c',
    'glass-backdrop.c',
    'glass-canvas.c',
    'glass-compat.c',
    'glass-compositing.c',
    'glass-display.c',
    'glass-flat.c',
    'glass-key-button.c',
    'glass-keyboard.c',
    'glass-preferences.c',
    'glass-readback.c',
    'glass-slab.c',
    'glass-splashes.c',
    'glass-stage.c',
    'glass-text.c',
    'glass-tilt-sensor.c',
    'glass-toaster.c',
    'glass-tone-chooser.c',
    'glass-tone-preview.c',
    'glass-window.c',
    gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'glass_ui'),
    dependencies: ui_deps,
  ),
  include_directories: '.',
  dependencies: ui_deps,
)
