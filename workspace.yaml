load_from:
  - python_module:
      module_name: cognipair.defs.definitions
      location_name: cognipair
