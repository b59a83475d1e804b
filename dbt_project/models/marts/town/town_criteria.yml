models:
  - name: town_criteria
    description: One row for each run of the town, scope, rater and criterion of PSYA's Table 1.
    data_tests:
      - keeps_rules:
          name: town_criteria_keeps_its_rules
          arguments:
            key: [run_id, scope, source, rater, criterion]
            rules:
              - estimate between 0 and 5 + 1e-9
              - alpha <= 1 + 1e-9
    columns:
      - name: run_id
        description: The run.
      - name: bench_id
        description: Shared by the runs that differ only in variant and episode.
      - name: variant
        description: The PSYA variant.
      - name: episode
        description: The episode, if it was played alone.
      - name: scope
        description: day, or the name of an episode.
      - name: source
        description: computed, model-labelled or raters.
      - name: rater
        description: The model or the panel.
      - name: criterion
        description: The criterion.
      - name: estimate
        description: The mean, from 0 to 5.
      - name: ci_low
        description: The low end of its 95% interval over residents and days.
      - name: ci_high
        description: The high end.
      - name: n
        description: The scores or ratings behind it.
      - name: left_out
        description: Trajectories with nothing to judge, or for which the judge failed.
      - name: alpha
        description: The panel's Cronbach's alpha on this criterion, over its whole sheet.
