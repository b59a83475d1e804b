models:
  - name: int_contrasts
    description: One row for each effect in each repeat, and one with a null repeat for all repeats together.
    columns:
      - name: run_id
        description: The run.
      - name: bench_id
        description: Shared by the runs that differ only in experiment and variant.
      - name: experiment
        description: The experiment.
      - name: variant
        description: The PSYA variant.
      - name: title
        description: The experiment's title.
      - name: influence
        description: self, one or group.
      - name: extends
        description: The experiment of which this is the extension.
      - name: rank
        description: 1 is the main effect.
      - name: measure
        description: What was measured.
      - name: treated
        description: The treated condition.
      - name: control
        description: The condition that it is compared with.
      - name: predicted_sign
        description: The direction of the human effect, or of the hypothesis; null for a condition that a user added.
      - name: repeat
        description: The repeat.
      - name: is_binary
        description: Whether the measure is a yes or a no.
      - name: is_published
        description: Whether both conditions are as the paper has them.
      - name: is_published_size
        description: Whether they have the paper's number of participants.
      - name: treated_n
        description: The participants in the treated condition.
      - name: treated_mean
        description: The mean in the treated condition.
      - name: treated_variance
        description: The variance in the treated condition.
      - name: control_n
        description: The participants in the control condition.
      - name: control_mean
        description: The mean in the control condition.
      - name: control_variance
        description: The variance in the control condition.
      - name: effect
        description: Treated less control.
      - name: cohens_d
        description: The effect in pooled standard deviations.
