render_dep = declare_dependency(
  link_with: static_library(
    'render',
    'glass-damage.c',
    'glass-programs.c',
    'glass-renderer.c',
    'glass-surface.c',
    'glass-target.c',
    'glass-uniforms.c',
    shader_resources,
    dependencies: [config_dep, frame_dep, shaders_dep, epoxy_dep, gio_dep],
  ),
  include_directories: '.',
  dependencies: [frame_dep, epoxy_dep, gio_dep],
)
