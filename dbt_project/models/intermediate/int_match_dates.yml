models:
  - name: int_match_dates
    description: One row for each replicate of a roster's date.
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: The date.
      - name: first_id
        description: The lower id of the two.
      - name: second_id
        description: The higher.
      - name: first_p_yes
        description: The first's chance of a yes.
      - name: second_p_yes
        description: The second's.
      - name: is_match
        description: Whether both drew a yes.
      - name: emotional_connection
        description: How pleasant the two twins felt during the date, from 0 to 1.
      - name: regard
        description: Their forecast ratings of each other for sincere, intelligent and ambitious, from 0 to
          1.
      - name: p_match
        description: The product of the two chances.
      - name: conversation_flow
        description: The share of replies that answered the question before them or, after a statement, kept
          to its topic.
