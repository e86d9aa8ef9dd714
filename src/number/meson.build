# FLINT 3 holds Arb and Calcium. Debian 12 has them as three libraries, unknown to pkg-config.
flint_deps = [dependency('flint', version: '>= 3.0', required: false, include_type: 'system')]
if not flint_deps[0].found()
  flint_deps = [
    cc.find_library('calcium', has_headers: 'calcium/ca.h'),
    cc.find_library('flint-arb'),
    cc.find_library('flint'),
  ]
endif
flint_deps += dependency('gmp', include_type: 'system')

number_dep = declare_dependency(
  link_with: static_library(
    'number',
    'glass-angles.c',
    'glass-arithmetic.c',
    'glass-bits.c',
    'glass-circular.c',
    'glass-compile.c',
    'glass-complex.c',
    'glass-counting.c',
    'glass-decimal.c',
    'glass-engine.c',
    'glass-exact.c',
    'glass-exponential.c',
    'glass-figures.c',
    'glass-flint.c',
    'glass-growth.c',
    'glass-hyperbolic.c',
    'glass-integers.c',
    'glass-lists.c',
    'glass-money.c',
    'glass-notation.c',
    'glass-outcome.c',
    'glass-pass.c',
    'glass-plane.c',
    'glass-powers.c',
    'glass-program.c',
    'glass-proof.c',
    'glass-quantity.c',
    'glass-rotation.c',
    'glass-scale.c',
    'glass-separation.c',
    'glass-spelling.c',
    'glass-summary.c',
    'glass-term.c',
    # GCC mistakes FLINT's one-element arrays for their first member.
    c_args: cc.get_supported_arguments('-Wno-stringop-overflow', '-Wno-stringop-overread'),
    dependencies: [syntax_dep, flint_deps, math_dep],
  ),
  include_directories: '.',
  dependencies: syntax_dep,
)
