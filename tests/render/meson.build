headless_deps = [scene_dep, render_dep]
headless_dep = declare_dependency(
  link_with: static_library('headless', 'headless.c', dependencies: headless_deps),
  include_directories: '.',
  dependencies: headless_deps,
)
