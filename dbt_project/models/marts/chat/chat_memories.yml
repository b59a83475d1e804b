models:
  - name: chat_memories
    description: One row for each thing that the twin remembered of the user as a chat began.
    columns:
      - name: run_id
        description: The run.
      - name: encounter_id
        description: Joins utterances and cognitive_traces.
      - name: position
        description: From 1, the oldest first.
      - name: chat_number
        description: The chat in which it was said.
      - name: topic
        description: What it is about.
      - name: text
        description: The user's own words.
