test_window = executable(
  'test-window',
  'test-window.c',
  dependencies: app_dep,
  link_depends: compiled_schemas,
)
lenses_only = ['-p', '/window/lenses-agree-with-buttons']

# Name, scale, display, which tests.
foreach run : [
  ['window', '1', [], []],
  ['window-x11-2x', '2', [], lenses_only],
  ['window-wayland', '1', ['--wayland'], lenses_only],
  ['window-wayland-2x', '2', ['--wayland'], lenses_only],
]
  window_env = test_env
  window_env.set('GDK_SCALE', run[1])
  test(
    run[0],
    headless,
    args: [run[2], test_window, run[3]],
    suite: 'ui',
    protocol: 'tap',
    env: window_env,
    timeout: 300,
    priority: 1,
  )
endforeach
