# Each folder is a static library that sees only the folders it depends on, so an include in the
# wrong direction does not build.
subdir('syntax')
subdir('number')
subdir('worker')
subdir('storage')
subdir('model')
subdir('cli')
subdir('frame')
subdir('scene')
subdir('render')
subdir('ui')
subdir('app')
