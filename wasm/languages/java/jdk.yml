# The JDK whose classes the page runs, and which the tests compare it with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - openjdk=21.0.10
