# The oldest GCC that the core is said to build with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=13.4.0
