seeds:
  - name: twin_accuracy
    description: One row for each held-out score of survey-only twins that a match report quotes. They are
      copied from `leaderboard` after the command given, and a slow test holds them to it.
    columns:
      - name: metric
        description: As in `leaderboard`.
      - name: estimate
        description: The score.
      - name: cohort
        description: Whose real decisions were forecast.
      - name: engine
        description: The engine. The scores say nothing of another.
      - name: evidence
        description: What the twins knew.
      - name: dates
        description: The real dates scored.
      - name: command
        description: What measures it.
