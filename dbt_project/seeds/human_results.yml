seeds:
  - name: human_results
    description: >-
      What humans did in the original experiments, as PSYA (arXiv 2507.19495) cites it. Only the marts read
      these values: no twin and no experiment does.
    columns:
      - name: experiment
        description: The experiment.
      - name: condition
        description: The condition; for a standardised effect, the treated one.
      - name: measure
        description: What was measured.
      - name: value
        description: The human figure.
      - name: statistic
        description: mean, or cohens_d where no means are published.
      - name: citation
        description: Where the figure is from.
