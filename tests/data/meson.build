data_env = test_env
data_env.set('GLASS_BUILD', meson.project_build_root())
data_env.set('GLASS_CALC', glass_calc.full_path())
data_env.append('PYTHONPATH', meson.current_source_dir() / '..' / 'app')

foreach name : ['files', 'launch', 'translations']
  test(
    name,
    headless,
    args: [python.full_path(), files(f'test-@name@.py')],
    depends: [locales, glass_calc, cli, desktop_file, metainfo_file],
    suite: 'data',
    protocol: 'tap',
    env: data_env,
    timeout: 200,
  )
endforeach
