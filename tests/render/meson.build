headless_deps = [scene_dep, render_dep]
headless_dep = declare_dependency(
  link_with: static_library('headless', 'headless.c', dependencies: headless_deps),
  include_directories: '.',
  dependencies: headless_deps,
)

foreach name : ['contrast', 'optics', 'renderer']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: headless_dep),
    suite: 'render',
    protocol: 'tap',
    env: test_env,
    timeout: 180,
  )
endforeach

shader_env = test_env
foreach shader : shaders
  shader_env.append('SHADERS', shader.full_path())
endforeach
test(
  'shaders',
  python,
  args: files('test-shaders.py'),
  depends: shaders,
  suite: 'render',
  protocol: 'tap',
  env: shader_env,
)
