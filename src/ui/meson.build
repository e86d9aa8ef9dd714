ui_deps = [
  rates_dep,
  sheet_store_dep,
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

# Each folder includes only from those before it.
ui_folders = include_directories('common', 'glass', 'calculator', 'history', 'sheet', 'dialogs', '.')

ui_dep = declare_dependency(
  # Whole, since nothing refers to the resources by name.
  link_whole: static_library(
    'ui',
    'common/glass-compat.c',
    'common/glass-toaster.c',
    'common/glass-widgets.c',
    'glass/glass-appearance.c',
    'glass/glass-backdrop.c',
    'glass/glass-canvas.c',
    'glass/glass-compositing.c',
    'glass/glass-flat.c',
    'glass/glass-readback.c',
    'glass/glass-splashes.c',
    'glass/glass-tilt-sensor.c',
    'calculator/glass-display.c',
    'calculator/glass-key-button.c',
    'calculator/glass-offers.c',
    'calculator/glass-reading-buttons.c',
    'calculator/glass-bit-panel.c',
    'calculator/glass-slab.c',
    'calculator/glass-stage.c',
    'calculator/glass-expression-line.c',
    'history/glass-history-actions.c',
    'history/glass-history-panel.c',
    'history/glass-row-view.c',
    'sheet/glass-result-column.c',
    'sheet/glass-sheet-actions.c',
    'sheet/glass-sheet-buffer.c',
    'sheet/glass-sheet-footer.c',
    'sheet/glass-sheet-page.c',
    'sheet/glass-sheet-view.c',
    'dialogs/glass-catalogue-window.c',
    'dialogs/glass-details-window.c',
    'dialogs/glass-help.c',
    'dialogs/glass-preferences.c',
    'dialogs/glass-tone-chooser.c',
    'dialogs/glass-tone-preview.c',
    'dialogs/glass-catalogue-row.c',
    'glass-clipboard.c',
    'glass-keyboard.c',
    'glass-rate-actions.c',
    'glass-window.c',
    gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'glass_ui'),
    include_directories: ui_folders,
    dependencies: ui_deps,
  ),
  include_directories: ui_folders,
  dependencies: ui_deps,
)
