models:
  - name: broadcasts_by_trait
    description: >-
      One row for each run, module and third of its trait. Runs with shuffled profiles are left out.
    data_tests:
      - keeps_rules:
          name: broadcasts_by_trait_keeps_its_rules
          arguments:
            key: [run_id, module, trait_level]
            rules:
              - estimate between 0 and 1
              - ci_low <= estimate and estimate <= ci_high
              - "(ci_low is null) = (reason is not null)"
    columns:
      - name: cohort_id
        description: A hash of the cohort's content.
      - name: run_id
        description: The run.
      - name: module
        description: The module of the mind.
      - name: trait
        description: The trait that drives the module.
      - name: trait_level
        description: The low, middle or high third of the cohort.
      - name: estimate
        description: The module's share of those twins' broadcasts.
      - name: ci_low
        description: The lower end of its 95% interval, from a bootstrap over waves.
      - name: ci_high
        description: The upper end of that interval.
      - name: n
        description: The observations behind it.
      - name: waves
        description: The waves behind it.
      - name: reason
        description: Why the estimate or its interval is null.
