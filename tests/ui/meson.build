test_window = executable(
  'test-window',
  'test-window.c',
  dependencies: app_dep,
  link_depends: compiled_schemas,
)
lenses_only = ['-p', '/window/lenses-agree-with-buttons']

# Name, scale, GTK's renderer, display, which tests. With software GL the app picks Cairo, so the
# way that it draws on a GPU has to be asked for.
foreach run : [
  ['window', '1', 'cairo', [], []],
  ['window-x11-2x', '2', 'gl', [], lenses_only],
  ['window-wayland', '1', 'gl', ['--wayland'], lenses_only],
  ['window-wayland-2x', '2', 'cairo', ['--wayland'], lenses_only],
]
  window_env = test_env
  window_env.set('GDK_SCALE', run[1])
  window_env.set('GSK_RENDERER', run[2])
  test(
    run[0],
    headless,
    args: [run[3], test_window, run[4]],
    suite: 'ui',
    protocol: 'tap',
    env: window_env,
    timeout: 300,
    priority: 1,
  )
endforeach
