subdir('sheet')
subdir('history')
subdir('state')
subdir('calculator')
