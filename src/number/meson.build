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

# GCC mistakes FLINT's one-element arrays for their first member.
flint_args = cc.get_supported_arguments('-Wno-stringop-overflow', '-Wno-stringop-overread')

# Each folder includes only from those before it.
number_folders = include_directories('core', 'rules', 'proof', 'calculus', 'compile', 'print', '.')

number_dep = declare_dependency(
  link_with: static_library(
    'number',
    'calculus/glass-derivative.c',
    'calculus/glass-loop.c',
    'calculus/glass-positive-roots.c',
    'calculus/glass-root-finder.c',
    'calculus/glass-routine.c',
    'calculus/glass-run.c',
    'calculus/glass-series-run.c',
    'compile/glass-binders.c',
    'compile/glass-bit-functions.c',
    'compile/glass-builder.c',
    'compile/glass-cash-flows.c',
    'compile/glass-compiler.c',
    'compile/glass-complex-functions.c',
    'compile/glass-conversion.c',
    'compile/glass-distributions.c',
    'compile/glass-exponents.c',
    'compile/glass-finance.c',
    'compile/glass-formulas.c',
    'compile/glass-kind-rules.c',
    'compile/glass-list-functions.c',
    'compile/glass-quantity.c',
    'compile/glass-real-functions.c',
    'compile/glass-rotation.c',
    'compile/glass-scale.c',
    'compile/glass-temperature.c',
    'core/glass-exact.c',
    'core/glass-flint.c',
    'core/glass-pass.c',
    'core/glass-program.c',
    'core/glass-series.c',
    'glass-engine.c',
    'print/glass-certify.c',
    'print/glass-complex-text.c',
    'print/glass-decimal.c',
    'print/glass-encoding.c',
    'print/glass-integer-text.c',
    'print/glass-notation.c',
    'print/glass-solution.c',
    'proof/glass-proof.c',
    'proof/glass-separation-bound.c',
    'rules/glass-arb-function.c',
    'rules/glass-arithmetic.c',
    'rules/glass-bits.c',
    'rules/glass-circular.c',
    'rules/glass-combinatorics.c',
    'rules/glass-complex-rules.c',
    'rules/glass-distribution.c',
    'rules/glass-exponential.c',
    'rules/glass-finance-rules.c',
    'rules/glass-float-bits.c',
    'rules/glass-guard.c',
    'rules/glass-hyperbolic.c',
    'rules/glass-integers.c',
    'rules/glass-number-theory.c',
    'rules/glass-plumbing.c',
    'rules/glass-powers.c',
    'rules/glass-residue.c',
    'rules/glass-skewed-distributions.c',
    'rules/glass-special-angles.c',
    'rules/glass-special-functions.c',
    'rules/glass-symmetric-distributions.c',
    'rules/glass-tails.c',
    include_directories: number_folders,
    c_args: flint_args,
    dependencies: [parse_dep, flint_deps, math_dep],
  ),
  include_directories: number_folders,
  dependencies: parse_dep,
)
