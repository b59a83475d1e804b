models:
  - name: experiment_ablations
    description: One row for each effect and variant other than `base`, with what the variant's mechanism adds to the base mind's effect.
    columns:
      - name: run_id
        description: The run.
      - name: bench_id
        description: Shared by the runs that differ only in experiment and variant.
      - name: experiment
        description: The experiment.
      - name: variant
        description: The PSYA variant.
      - name: rank
        description: 1 is the main effect.
      - name: mechanism
        description: What the variant adds to the base mind.
      - name: base_run_id
        description: The run of the base mind.
      - name: base_effect
        description: Its mean effect in the repeats that both have.
      - name: added_effect
        description: This variant's effect less that.
      - name: ci_low
        description: The low end of its 95% interval, paired by repeat, as both have the same people.
      - name: ci_high
        description: The high end.
      - name: repeats
        description: The repeats that both have.
      - name: role
        description: carries or opposes the predicted effect, where the interval excludes zero; else unclear.
