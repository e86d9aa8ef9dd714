scene_deps = [config_dep, frame_dep]
scene_dep = declare_dependency(
  link_with: static_library(
    'scene',
    'glass-budget.c',
    'glass-graph-liquid.c',
    'glass-keypad.c',
    'glass-layout.c',
    'glass-layout-mix.c',
    'glass-lens-state.c',
    'glass-pane.c',
    'glass-pose.c',
    'glass-scene.c',
    'glass-spring.c',
    'glass-tank.c',
    'glass-tone.c',
    dependencies: scene_deps,
  ),
  include_directories: '.',
  dependencies: scene_deps,
)
