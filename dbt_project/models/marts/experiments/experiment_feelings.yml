models:
  - name: experiment_feelings
    description: One row for each run of an experiment, condition, moment and feeling. These are the curves of PSYA's Figures A5 and A6.
    columns:
      - name: run_id
        description: The run.
      - name: condition
        description: The condition.
      - name: step
        description: The place of the moment, from 1.
      - name: moment
        description: The moment in words.
      - name: feeling
        description: One of the six emotions, or pleasure, arousal or dominance.
      - name: estimate
        description: The mean of those who reached the moment.
      - name: ci_low
        description: The low end of its 95% interval over repeats.
      - name: ci_high
        description: The high end.
      - name: n
        description: The participants behind it.
