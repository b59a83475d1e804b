cognipair:
  target: build
  outputs:
    build:
      type: duckdb
      # Parsing needs no database, hence the default.
      path: "{{ env_var('COGNIPAIR_BUILD_DB', 'build.duckdb') }}"
      threads: 2
      # Reopening the file for each model costs seconds. The lock goes when dbt's own process ends.
      keep_open: true
      config_options:
        autoinstall_known_extensions: false
        # DuckDB spills to disk beyond this, so that many runs build in the same memory as one.
        memory_limit: "{{ env_var('COGNIPAIR_BUILD_MEMORY', '1GB') }}"
