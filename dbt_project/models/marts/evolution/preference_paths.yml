models:
  - name: preference_paths
    description: One row for each twin, date held, measure and attribute.
    data_tests:
      - keeps_rules:
          name: preference_paths_keeps_its_rules
          arguments:
            rules:
              - expected between 0 and 100
    columns:
      - name: run_id
        description: The run.
      - name: wave
        description: The evening.
      - name: participant_id
        description: The person.
      - name: dates_held
        description: "0 is the start of the evening."
      - name: measure
        description: importance or self_rating.
      - name: attribute
        description: The attribute.
      - name: expected
        description: The twin's forecast answer by then.
