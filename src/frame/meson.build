# All that scene and render share. They do not see each other.
frame_dep = declare_dependency(
  include_directories: '.',
  dependencies: [glib_dep, graphene_dep, math_dep],
)
