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
foreach name : [
  'bench-graph',
  'bench-sheet',
  'bench-window',
  'test-backdrop',
  'test-lifetime',
  'test-pacer',
  'test-soak',
  'test-window',
]
  window_programs += {
    name: executable(name, name + '.c', dependencies: window_support_dep, link_depends: compiled_schemas),
  }
endforeach
drawing = ['-p', '/window/drawing']

# Name, program, scale, whether Mesa poses as a GPU, display, which tests.
foreach run : [
  ['backdrop', 'test-backdrop', '1', false, [], ['-p', '/backdrop']],
  ['lifetime', 'test-lifetime', '1', false, [], []],
  ['pacer', 'test-pacer', '1', false, [], ['-p', '/pacer']],
  ['pacer-wayland', 'test-pacer', '1', false, ['--wayland'], ['-p', '/pacer']],
  ['soak', 'test-soak', '1', false, [], []],
  ['window', 'test-window', '1', false, [], []],
  ['window-gpu-2x', 'test-window', '2', true, [], drawing],
  ['window-gpu-wayland', 'test-window', '1', true, ['--wayland'], drawing],
  ['window-wayland-2x', 'test-window', '2', false, ['--wayland'], drawing],
]
  window_env = test_env
  window_env.set('GDK_SCALE', run[2])
  if run[3]
    window_env.set('force_gl_renderer', 'FakeGPU')
  endif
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
