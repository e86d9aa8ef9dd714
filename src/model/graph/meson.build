# The command line links this, so it does without GIO.
chart_deps = [write_dep, math_dep]
chart_dep = declare_dependency(
  link_with: static_library(
    'chart',
    'glass-outline.c',
    'glass-plot-svg.c',
    'glass-plot-words.c',
    'glass-ticks.c',
    dependencies: chart_deps,
  ),
  include_directories: '.',
  dependencies: chart_deps,
)

graph_deps = [chart_dep, model_dep]
graph_dep = declare_dependency(
  link_with: static_library(
    'graph',
    'glass-graph-source.c',
    'glass-graph.c',
    'glass-tracing.c',
    dependencies: graph_deps,
  ),
  dependencies: graph_deps,
)
