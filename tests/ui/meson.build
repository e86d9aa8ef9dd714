window_support_dep = declare_dependency(
  link_with: static_library(
    'window-support',
    'census.c',
    'popups.c',
    'window-support.c',
    dependencies: app_dep.partial_dependency(compile_args: true, includes: true),
  ),
  dependencies: app_dep,
)
window_programs = {}
foreach name : ['bench-graph', 'bench-sheet', 'bench-window', 'test-lifetime', 'test-soak', 'test-window']
  window_programs += {
    name: executable(name, name + '.c', dependencies: window_support_dep, link_depends: compiled_schemas),
  }
endforeach
lenses_only = ['-p', '/window/lenses-agree-with-buttons']

# Name, program, scale, GTK's renderer, display, which tests.
# With software GL the app picks Cairo, so the way that it draws on a GPU has to be asked for.
foreach run : [
  ['lifetime', 'test-lifetime', '1', 'cairo', [], []],
  ['soak', 'test-soak', '1', 'cairo', [], []],
  ['window', 'test-window', '1', 'cairo', [], []],
  ['window-x11-2x', 'test-window', '2', 'gl', [], lenses_only],
  ['window-wayland', 'test-window', '1', 'gl', ['--wayland'], lenses_only],
  ['window-wayland-2x', 'test-window', '2', 'cairo', ['--wayland'], lenses_only],
]
  window_env = test_env
  window_env.set('GDK_SCALE', run[2])
  window_env.set('GSK_RENDERER', run[3])
  test(
    run[0],
    headless,
    args: [run[4], window_programs[run[1]], run[5]],
    suite: run[5] == [] ? ['ui', 'long'] : 'ui',
    protocol: 'tap',
    env: window_env,
    timeout: 300,
    priority: 1,
  )
endforeach

# This one needs no display.
test(
  'graph',
  executable('test-graph', 'test-graph.c', dependencies: ui_dep),
  suite: 'ui',
  protocol: 'tap',
  env: test_env,
  timeout: 120,
)
