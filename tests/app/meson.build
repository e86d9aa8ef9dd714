app_env = test_env
app_env.set('GLASS_CALC', glass_calc.full_path())

foreach name : ['access', 'beyond', 'editing', 'glass', 'scripts', 'storage', 'sums']
  test(
    name,
    headless,
    args: [python.full_path(), files(f'test-@name@.py')],
    depends: glass_calc,
    suite: 'app',
    protocol: 'tap',
    env: app_env,
    timeout: 400,
    priority: 1,
  )
endforeach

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
