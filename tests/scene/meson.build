foreach name : ['budget', 'graph', 'layout', 'pane', 'scene', 'tank', 'tone']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: scene_dep),
    suite: 'scene',
    protocol: 'tap',
    env: test_env,
    timeout: 120,
  )
endforeach
