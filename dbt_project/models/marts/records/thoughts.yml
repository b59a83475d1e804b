models:
  - name: thoughts
    description: One row for each thought with no utterance, in any scenario.
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: The sitting or the stretch of the day; between dates, the date just ended.
      - name: agent_id
        description: The twin that thinks.
      - name: minute
        description: The time on the twin's own clock.
      - name: function
        description: reflection, simulation, self_cognition or wandering.
      - name: is_intrusion
        description: Whether it broke into a task.
      - name: text
        description: The thought.
