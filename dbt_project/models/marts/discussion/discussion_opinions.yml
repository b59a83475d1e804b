models:
  - name: discussion_opinions
    description: Each person's leaning to each option, at the start and after every line that moved the issue.
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: The meeting.
      - name: wave
        description: The number of the repeat.
      - name: lines
        description: The lines spoken so far.
      - name: agent_id
        description: The person.
      - name: issue
        description: The issue.
      - name: option
        description: The option.
      - name: place
        description: The option's place in its issue, from 1.
      - name: leaning
        description: From -1 (against) to 1 (for).
      - name: is_position
        description: Whether it is the option that they back.
