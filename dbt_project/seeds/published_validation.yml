seeds:
  - name: published_validation
    description: CogniPair's Table 10.
    config:
      column_types: {estimate: double, spread: double}
    columns:
      - name: context
        description: speed_dating or job_interview.
      - name: metric
        description: The table's row.
      - name: estimate
        description: The published figure, with a percentage as a share.
      - name: spread
        description: What follows its ±. The text calls it an SD for behavioural fidelity, and defines no other.
      - name: n
        description: The study's participants.
