app_env = test_env
app_env.set('GLASS_CALC', glass_calc.full_path())

foreach name : ['access', 'editing', 'equations', 'functions', 'glass', 'graph', 'layout', 'misreads', 'names-and-bases', 'rates', 'scripts', 'sheet', 'storage', 'sums', 'wayland']
  test(
    name,
    headless,
    args: [python.full_path(), files(f'test-@name@.py')],
    depends: [glass_calc, locales],
    suite: name == 'sums' ? 'app' : ['app', 'long'],
    protocol: 'tap',
    env: app_env,
    timeout: 400,
    priority: 1,
  )
endforeach

# The tests that depend most on the worker's answers. `meson test --setup late` runs any others so.
if get_option('b_sanitize') == 'none'
  late_app_env = late_env
  late_app_env.set('GLASS_CALC', glass_calc.full_path())
  test(
    'history-with-late-worker',
    headless,
    args: [python.full_path(), files('test-editing.py'), 'History'],
    depends: [glass_calc, preloads['late-worker']],
    suite: 'app',
    protocol: 'tap',
    env: late_app_env,
    timeout: 400,
    priority: 1,
  )
endif

foreach name : ['bus', 'history-start']
  benchmark(
    name,
    headless,
    args: [python.full_path(), files(f'bench-@name@.py')],
    depends: glass_calc,
    suite: 'app',
    env: app_env,
    timeout: 400,
  )
endforeach
