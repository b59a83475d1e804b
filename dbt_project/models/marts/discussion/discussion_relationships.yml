models:
  - name: discussion_relationships
    description: Each person's regard for each contact, at the start and after every line heard from them.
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
        description: Who holds the regard.
      - name: other_id
        description: For whom.
      - name: regard
        description: From 0 to 1. Strangers begin at 0.5.
